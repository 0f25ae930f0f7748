#include "split/oblique/equation.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace melontree::oblique {
namespace {

using Terms = std::vector<Term>;

constexpr int kMostDigits = 15;
constexpr double kInfinity = std::numeric_limits<double>::infinity();

// Powers of ten up to 10²² are exact, so the result is the double nearest to a short decimal.
double round_to_digits(double value, int digits) {
  if (!std::isnormal(value)) return value;
  double limit = 1;
  for (int digit = 0; digit < digits; ++digit) limit *= 10;
  double power = 1;
  if (std::abs(value) < limit) {
    while (std::abs(value) * power * 10 < limit) power *= 10;
    return std::isfinite(power) ? std::round(value * power) / power : value;
  }
  while (std::abs(value) / power >= limit) power *= 10;
  return std::round(value / power) * power;
}

// The greatest sum on the first side, and the least on the second.
struct Gap {
  double below = -kInfinity;
  double above = kInfinity;

  double width() const { return above - below; }

  // The shortest number in the gap's middle half.
  double threshold() const {
    const double middle = below + width() / 2;
    const auto central = [&](double value) { return std::abs(value - middle) <= width() / 4; };
    if (central(0)) return 0;
    for (int digits = 1; digits <= kMostDigits; ++digits) {
      if (const double rounded = round_to_digits(middle, digits); central(rounded)) return rounded;
    }
    return middle < above ? middle : below;
  }
};

double sum_of(const Terms& terms, const Features& features, Row row) {
  return weighted_sum(terms, [&](int feature) { return features[feature]->numbers()[row]; });
}

// Rows with the side that each must keep.
struct Routing {
  const Features& features;
  std::vector<std::pair<Row, bool>> second_side{};

  // Gives up, with a narrower gap, as soon as it is narrower than `least`.
  Gap gap(const Terms& terms, double least = 0) const {
    Gap gap;
    for (const auto& [row, second] : second_side) {
      const double sum = sum_of(terms, features, row);
      if (!std::isfinite(sum)) return {.below = 0, .above = 0};
      if (second) {
        gap.above = std::min(gap.above, sum);
      } else {
        gap.below = std::max(gap.below, sum);
      }
      if (gap.width() < least) break;
    }
    return gap;
  }

  bool keeps(const Terms& terms, double least) const { return gap(terms, least).width() >= least; }

  // Dividing by a negative coefficient swaps the sides.
  void divide(Terms& terms, double divisor) {
    for (Term& term : terms) term.coefficient /= divisor;
    for (auto& [row, second] : second_side) second = second != (divisor < 0);
  }
};

Terms without_idle_terms(Terms terms, const Routing& routing) {
  const double least = routing.gap(terms).width() / 2;
  for (auto index = std::ssize(terms) - 1; index >= 0; --index) {
    Terms fewer = terms;
    fewer.erase(fewer.begin() + index);
    if (least > 0 && routing.keeps(fewer, least)) terms = std::move(fewer);
  }
  return terms;
}

Terms with_few_digits(const Terms& terms, const Routing& routing) {
  const double least = routing.gap(terms).width() / 2;
  for (int digits = 1; digits <= kMostDigits; ++digits) {
    Terms rounded = terms;
    for (Term& term : rounded) term.coefficient = round_to_digits(term.coefficient, digits);
    if (routing.keeps(rounded, least)) return rounded;
  }
  return terms;
}

}  // namespace

std::optional<ObliqueTest> write_equation(const Terms& terms, const Features& features,
                                          const Rows& rows, const Targets& targets) {
  // Measured from one of them, the sums are back on the standardised scale.
  std::vector<double> sums;
  for (const Row row : rows) sums.push_back(sum_of(terms, features, row));
  const auto known = std::ranges::find_if(sums, [](double sum) { return !std::isnan(sum); });
  if (known == sums.end()) return std::nullopt;
  for (const double origin = *known; double& sum : sums) sum -= origin;
  if (std::ranges::any_of(sums, [](double sum) { return std::isinf(sum); })) return std::nullopt;

  const Step cut = best_threshold(targets, sums);
  if (cut.gain == 0) return std::nullopt;
  Routing routing{.features = features};
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (!std::isnan(sums[i])) routing.second_side.emplace_back(rows[i], sums[i] > cut.at);
  }

  Terms shortest = without_idle_terms(terms, routing);
  if (shortest.size() == 1 && shortest.front().second == kNoFeature) return std::nullopt;
  routing.divide(shortest, shortest.front().coefficient);
  shortest = with_few_digits(shortest, routing);
  const Gap gap = routing.gap(shortest);
  if (gap.width() <= 0) return std::nullopt;
  return ObliqueTest{.terms = std::move(shortest), .threshold = gap.threshold()};
}

}  // namespace melontree::oblique
