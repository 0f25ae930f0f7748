// The standard library's logarithms differ in their last bits between native and wasm builds.
// These use only arithmetic that IEEE 754 fixes, so a tree is the same everywhere.
#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace melontree {

// For positive, normal numbers. Exact at powers of two.
inline double binary_log(double x) {
  constexpr int kMantissaBits = 52;
  constexpr int kSeriesTerms = 10;
  const auto bits = std::bit_cast<std::int64_t>(x);
  const std::int64_t exponent =
      (bits - std::bit_cast<std::int64_t>(std::numbers::sqrt2 / 2)) >> kMantissaBits;
  const auto near_one = std::bit_cast<double>(bits - (exponent << kMantissaBits));

  // ln m = 2 (s + s³/3 + s⁵/5 + …), where s = (m - 1) / (m + 1).
  const double s = (near_one - 1) / (near_one + 1);
  double series = 0;
  for (int term = kSeriesTerms - 1; term >= 0; --term) {
    series = series * (s * s) + 1.0 / (2 * term + 1);
  }
  return static_cast<double>(exponent) + 2 * std::numbers::log2e * s * series;
}

inline double x_log_x(double x) {
  constexpr double kNegligible = 1e-300;
  return x > kNegligible ? x * binary_log(x) : 0;
}

inline double binary_exp(double x) {
  constexpr double kUnderflow = -1100;
  constexpr int kSeriesTerms = 16;
  if (x < kUnderflow) return 0;
  const double whole = std::round(x);
  const double rest = (x - whole) * std::numbers::ln2;
  double series = 1;
  for (int term = kSeriesTerms; term > 0; --term) series = 1 + series * rest / term;
  return std::ldexp(series, static_cast<int>(whole));
}

}  // namespace melontree
