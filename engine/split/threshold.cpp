#include "split/threshold.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace melontree {
namespace {

// The middle of 0.36 and 0.403 comes out as 0.38150000000000006. Rounding to the 15 digits that
// doubles hold gives the 0.3815 that is printed, so a value typed as 0.3815 is on the threshold.
double without_noise(double middle, double magnitude) {
  constexpr double kFifteenDigits = 1e15;
  constexpr double kLastExactPower = 1e22;
  constexpr double kNoise = 1e-14;
  double scale = 1;
  while (scale < kLastExactPower && magnitude * scale * 10 < kFifteenDigits) scale *= 10;
  const double rounded = std::round(middle * scale) / scale + 0.0;
  return std::abs(rounded - middle) <= magnitude * kNoise ? rounded : middle;
}

}  // namespace

ThresholdTest threshold_between(int feature, double below, double above,
                                const TrainingSet& training, const GrowOptions& options) {
  ThresholdTest test{.feature = feature, .threshold = below, .below = below, .above = above};
  if (std::isinf(above)) return test;
  test.strict = options.strict_thresholds;

  double middle = std::midpoint(below, above);
  if (options.threshold_at != ThresholdAt::RawMidpoint) {
    const double clean = without_noise(middle, std::max(std::abs(below), std::abs(above)));
    if (below < clean && clean < above) middle = clean;
  }
  // For neighbouring doubles the middle rounds onto one of them, which may be the wrong one.
  if (test.strict) {
    test.threshold = middle > below ? middle : above;
    return test;
  }
  if (middle < above) test.threshold = middle;
  if (options.threshold_at == ThresholdAt::LowerValue) {
    const double reach = test.threshold + options.tolerance;
    test.threshold = training.greatest_up_to(feature, reach < above ? reach : test.threshold);
  }
  return test;
}

}  // namespace melontree
