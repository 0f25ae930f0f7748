#include "split/fast/few_rows.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace melontree {

bool FewRows::load(const Bounds& bounds) {
  // With less, rounding could pass for a difference.
  constexpr double kLeastTolerance = 1e-11;
  constexpr double kLeastMargin = 1e-200;
  const NodeTargets& targets = context_.targets;
  const GrowOptions& options = context_.options;
  const Contributions& rows = targets.rows();
  const Sample& sample = *rows.sample;
  if (sample.size() > kMostRows || options.threshold_charge || options.scaled_min_leaf ||
      options.tolerance < kLeastTolerance || bounds.margin < kLeastMargin) {
    return false;
  }
  margin_ = bounds.margin;
  half_ = 1U << (sample.size() - 1);

  // No cut parts two copies of a row.
  std::uint32_t copied = 0;
  for (std::size_t i = 0; i + 1 < sample.size(); ++i) {
    copied |= static_cast<std::uint32_t>(sample.rows[i] == sample.rows[i + 1]) << i;
  }
  const Sums total = targets.sums();
  const double before = targets.weighted_impurity(total);
  for (std::uint32_t subset = 1; subset < half_; ++subset) {
    const int added = std::countr_zero(subset);
    auto& left = sums_[subset] = sums_[subset & (subset - 1)];
    left[0] += sample.weight(added);
    left[1 + rows.slots[added]] += rows.whole() ? 1 : rows.amounts[added];
    const bool allowed = ((subset ^ (subset >> 1)) & copied) == 0 && left[0] >= bounds.least_side &&
                         total[0] - left[0] >= bounds.least_side;
    improvements_[subset] =
        allowed ? before - targets.weighted_impurity_of_sides(left.data(), total) : kNotAllowed;
  }
  return true;
}

FewRows::Cuts FewRows::cuts_of(const Keys& keys) const {
  const Rows& rows = context_.targets.rows().sample->rows;
  std::array<std::uint8_t, kMostRows> own{};
  for (std::size_t i = 0; i < rows.size(); ++i) own[i] = keys[rows[i]];
  const std::uint32_t all = 2 * half_ - 1;
  Subsets cuts = 0;
  for (const std::uint8_t greatest : std::span(own).first(rows.size())) {
    std::uint32_t left = 0;
    for (std::size_t i = 0; i < kMostRows; ++i)
      left |= static_cast<std::uint32_t>(own[i] <= greatest) << i;
    cuts |= Subsets{1} << (left & all);
  }
  return {.sure = context_.options.min_gap > 0 ? 0 : cuts, .possible = cuts};
}

FewRows::Rivals FewRows::rivals_of(Subsets subsets) const {
  constexpr double kRoundingsInMargin = 128;
  const auto either_side = [all = 2 * half_ - 1](std::uint32_t subset) {
    return (Subsets{1} << subset) | (Subsets{1} << (all - subset));
  };
  // Doubles above 0 are in the order of their bits, which compare without a branch.
  std::int64_t bits = 0;
  for (std::uint32_t subset = 1; subset < half_; ++subset) {
    const auto among = -static_cast<std::int64_t>((subsets & either_side(subset)) != 0);
    bits = std::max(bits, std::bit_cast<std::int64_t>(improvements_[subset]) & among);
  }
  if (bits == 0) return {};

  const double rounding = margin_ / kRoundingsInMargin;
  Rivals rivals;
  Subsets near = 0;
  for (std::uint32_t subset = 1; subset < half_; ++subset) {
    const double lead = improvements_[subset] - std::bit_cast<double>(bits);
    const auto where = [&](bool holds) {
      return either_side(subset) & -static_cast<Subsets>(holds);
    };
    rivals.equal |= where(std::abs(lead) <= rounding);
    rivals.better |= where(lead > rounding);
    near |= where(std::abs(lead) < 4 * margin_);
  }
  return near == rivals.equal ? rivals : Rivals{};
}

}  // namespace melontree
