// The criteria. A new one is a formula, its enumerators and their two cases below: the plain search
// (plain_search.hpp) then grows, explains and prunes by it. A formula must be concave in the
// shares.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "numeric/logarithm.hpp"
#include "table/tally.hpp"

namespace melontree {

enum class Criterion : std::uint8_t { Gini, Entropy, GainRatio, Variance, Error };
// The impurity by which a criterion judges a node.
enum class Measure : std::uint8_t { Entropy, Gini, Variance, Error };

// In bits. `counts` are the classes' weights and `weight`, which is positive, is their sum.
inline double entropy(std::span<const double> counts, double weight) {
  double bits = 0;
  for (const double count : counts) {
    if (count > 0) bits -= x_log_x(count / weight);
  }
  return std::max(0.0, bits);
}

inline double gini(std::span<const double> counts, double weight) {
  double squares = 0;
  for (const double count : counts) squares += (count / weight) * (count / weight);
  return std::max(0.0, 1 - squares);
}

inline double classification_error(std::span<const double> counts, double weight) {
  return std::max(0.0, 1 - std::ranges::max(counts) / weight);
}

inline Measure measure_of(Criterion criterion) {
  switch (criterion) {
    case Criterion::Gini:
      return Measure::Gini;
    case Criterion::Entropy:
    case Criterion::GainRatio:
      return Measure::Entropy;
    case Criterion::Error:
      return Measure::Error;
    case Criterion::Variance:
      break;
  }
  return Measure::Variance;
}

inline double class_impurity(Measure measure, std::span<const double> counts, double weight) {
  if (weight <= 0) return 0;
  switch (measure) {
    case Measure::Entropy:
      return entropy(counts, weight);
    case Measure::Gini:
      return gini(counts, weight);
    case Measure::Error:
      return classification_error(counts, weight);
    case Measure::Variance:
      break;
  }
  return 0;
}

inline double impurity(Measure measure, const Tally& tally) {
  if (measure == Measure::Variance) return tally.variance;
  return class_impurity(measure, tally.counts, tally.weight);
}

// Weight × impurity. For variance, `sums` is the one weighted sum of the targets, and the sum of
// their squares is left out: no split changes it.
inline double weighted_impurity(Measure measure, std::span<const double> sums, double weight) {
  if (measure != Measure::Variance) return weight * class_impurity(measure, sums, weight);
  return weight > 0 ? -(sums[0] * sums[0] / weight) : 0;
}

}  // namespace melontree
