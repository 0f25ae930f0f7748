#include "numeric/chi_square.hpp"

#include <cmath>
#include <numbers>

#include "numeric/logarithm.hpp"

namespace melontree {
namespace {

constexpr double kConverged = 1e-15;

// 1/a + x/(a(a+1)) + x²/(a(a+1)(a+2)) + …, which converges quickly for x < a + 1.
double lower_gamma_series(double a, double x) {
  double term = 1 / a;
  double sum = term;
  for (int n = 1; term > sum * kConverged; ++n) {
    term *= x / (a + n);
    sum += term;
  }
  return sum;
}

// Legendre's 1/(x+1-a - 1(1-a)/(x+3-a - 2(2-a)/(x+5-a - …))), for larger x, by Lentz's method.
double upper_gamma_fraction(double a, double x) {
  constexpr int kMostTerms = 100'000;
  double value = x + 1 - a;
  double numerators = value;
  double denominators = 0;
  for (int n = 1; n < kMostTerms; ++n) {
    const double above = n * (a - n);
    const double beside = x + 2 * n + 1 - a;
    denominators = 1 / (beside + above * denominators);
    numerators = beside + above / numerators;
    value *= numerators * denominators;
    if (std::abs(numerators * denominators - 1) < kConverged) break;
  }
  return 1 / value;
}

}  // namespace

// Γ(1) = 1, Γ(½) = √π, and Γ(a + 1) = a Γ(a).
ChiSquareDistribution::ChiSquareDistribution(int degrees)
    : shape_(degrees / 2.0), log_gamma_(degrees % 2 == 0 ? 0 : binary_log(std::numbers::pi) / 2) {
  for (int fewer = degrees - 2; fewer > 0; fewer -= 2) log_gamma_ += binary_log(fewer / 2.0);
}

double ChiSquareDistribution::upper_tail(double statistic) const {
  constexpr double kNegligible = 1e-300;
  const double x = statistic / 2;
  if (x < kNegligible) return 1;
  const double factor = binary_exp(shape_ * binary_log(x) - x * std::numbers::log2e - log_gamma_);
  return x < shape_ + 1 ? 1 - factor * lower_gamma_series(shape_, x)
                        : factor * upper_gamma_fraction(shape_, x);
}

double ChiSquareDistribution::critical_value(double significance) const {
  constexpr int kHalvings = 64;
  double low = 0;
  double high = 2 * shape_;
  while (upper_tail(high) > significance) high *= 2;
  for (int step = 0; step < kHalvings; ++step) {
    const double middle = (low + high) / 2;
    (upper_tail(middle) > significance ? low : high) = middle;
  }
  return high;
}

}  // namespace melontree
