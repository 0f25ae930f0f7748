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

// The multiple of the largest power of ten that the test can have as its threshold, and of several
// the nearest to the middle. The test's own threshold, where doubles hold no rounder one.
double roundest(ThresholdTest test) {
  constexpr int kLastExactPower = 22;
  const double middle = test.threshold;
  const auto separates = [&](double threshold) {
    test.threshold = threshold;
    return test.branch(test.below) == 0 && test.branch(test.above) == 1;
  };
  if (separates(0)) return 0;
  for (int exponent = kLastExactPower; exponent >= -kLastExactPower; --exponent) {
    double power = 1;
    for (int zeros = std::abs(exponent); zeros > 0; --zeros) power *= 10;
    // Dividing by a whole power gives the very double that the decimal is read as.
    const auto multiple = [&](double count) {
      return exponent < 0 ? count / power : count * power;
    };
    const double steps = exponent < 0 ? middle * power : middle / power;
    const double nearest = std::round(steps);
    for (const double count : {nearest, nearest - 1, nearest + 1}) {
      if (separates(multiple(count))) return multiple(count);
    }
  }
  return middle;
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
  } else if (middle < above) {
    test.threshold = middle;
  }
  if (options.threshold_at == ThresholdAt::Round) test.threshold = roundest(test);
  if (options.threshold_at == ThresholdAt::LowerValue && !test.strict) {
    const double reach = test.threshold + options.tolerance;
    test.threshold = training.greatest_up_to(feature, reach < above ? reach : test.threshold);
  }
  return test;
}

ThresholdTest surrogate_threshold(const ThresholdTest& found, const TrainingSet& training,
                                  const GrowOptions& options) {
  const GrowOptions midway{.strict_thresholds = options.strict_thresholds};
  return threshold_between(found.feature, found.below, found.above, training,
                           options.threshold_at == ThresholdAt::Round ? midway : options);
}

}  // namespace melontree
