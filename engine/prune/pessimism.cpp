#include "prune/pessimism.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "numeric/logarithm.hpp"

namespace melontree {
namespace {

// Φ(z) - ½ = φ(z) (z + z³/3 + z⁵/(3·5) + …)
double normal_upper_tail(double z) {
  constexpr int kSeriesTerms = 150;
  double term = z;
  double series = 0;
  for (int odd = 3; odd < 2 * kSeriesTerms; odd += 2) {
    series += term;
    term *= z * z / odd;
  }
  const double density =
      binary_exp(-z * z / 2 * std::numbers::log2e) / std::sqrt(2 * std::numbers::pi);
  return 0.5 - density * series;
}

double upper_quantile(double tail) {
  constexpr int kHalvings = 56;
  constexpr double kFarOut = 8;
  double low = 0;
  double high = kFarOut;
  for (int step = 0; step < kHalvings; ++step) {
    const double middle = (low + high) / 2;
    (normal_upper_tail(middle) > tail ? low : high) = middle;
  }
  return low;
}

}  // namespace

Pessimism::Pessimism(double confidence)
    : log_confidence_(binary_log(confidence)), z_(upper_quantile(confidence)) {}

double Pessimism::errors(double weight, double training_errors) const {
  if (weight <= 0) return 0;
  // With a continuity correction, the upper Wilson bound.
  const auto with_errors = [&](double wrong) {
    if (wrong + 0.5 >= weight) return std::max(weight, wrong);
    const double rate = (wrong + 0.5) / weight;
    const double zz = z_ * z_ / weight;
    const double reach = z_ * std::sqrt((rate * (1 - rate) + zz / 4) / weight);
    return weight * (rate + zz / 2 + reach) / (1 + zz);
  };
  if (training_errors >= 1) return with_errors(training_errors);
  const double with_none = weight * (1 - binary_exp(log_confidence_ / weight));
  return with_none + training_errors * (with_errors(1) - with_none);
}

}  // namespace melontree
