#include "split/fast/few_rows.hpp"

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
  const std::uint32_t all = 2 * half_ - 1;
  figures_[all] = kNoCut;
  for (std::uint32_t subset = 1; subset < half_; ++subset) {
    const int added = std::countr_zero(subset);
    auto& left = sums_[subset] = sums_[subset & (subset - 1)];
    left[0] += sample.weight(added);
    left[1 + rows.slots[added]] += rows.whole() ? 1 : rows.amounts[added];
    const bool allowed = ((subset ^ (subset >> 1)) & copied) == 0 && left[0] >= bounds.least_side &&
                         total[0] - left[0] >= bounds.least_side;
    figures_[subset] = figures_[all - subset] =
        allowed ? figure_of(before - targets.weighted_impurity_of_sides(left.data(), total))
                : kNoCut;
  }
  return true;
}

FewRows::Reach FewRows::of_ranks(const Keys& keys) const {
  const Rows& rows = context_.targets.rows().sample->rows;
  Figure best = kNoCut;
  for (const Row greatest : rows) {
    std::uint32_t left = 0;
    for (std::size_t i = 0; i < rows.size(); ++i) {
      left |= static_cast<std::uint32_t>(keys[rows[i]] <= keys[greatest]) << i;
    }
    best = std::max(best, figures_[left]);
  }
  return {.sure = context_.options.min_gap > 0 ? kNoCut : best, .possible = best};
}

bool FewRows::stands_clear(double improvement) const {
  int near = 0;
  for (std::uint32_t subset = 1; subset < half_; ++subset) {
    // kNoCut is not a number, and so is near none.
    const double gap = std::abs(std::bit_cast<double>(figures_[subset]) - improvement);
    near += static_cast<int>(gap > rounding()) & static_cast<int>(gap < 4 * margin_);
  }
  return near == 0;
}

}  // namespace melontree
