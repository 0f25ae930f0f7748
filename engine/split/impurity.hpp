#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "numeric/logarithm.hpp"
#include "table/tally.hpp"

namespace melontree {

enum class Measure : std::uint8_t { Entropy, Gini, Variance };

// In bits. `counts` are class weights and `weight` is their sum.
inline double entropy(std::span<const double> counts, double weight) {
  double bits = 0;
  for (const double count : counts) {
    if (count > 0) bits -= x_log_x(count / weight);
  }
  return std::max(0.0, bits);
}

inline double gini(std::span<const double> counts, double weight) {
  if (weight <= 0) return 0;
  double squares = 0;
  for (const double count : counts) squares += (count / weight) * (count / weight);
  return std::max(0.0, 1 - squares);
}

inline double impurity(Measure measure, const Tally& tally) {
  if (measure == Measure::Variance) return tally.variance;
  return (measure == Measure::Gini ? gini : entropy)(tally.counts, tally.weight);
}

// The search's form of impurity: weight × impurity, negated, less a term that no split changes.
// So weight × gain is the branches' purities less that of their union. `sums` are class weights
// or, for variance, the one weighted sum of the targets (centred, for precision).
inline double purity(Measure measure, std::span<const double> sums, double weight) {
  double total = 0;
  if (measure == Measure::Entropy) {
    for (const double sum : sums) total += x_log_x(sum);
    return total - x_log_x(weight);
  }
  for (const double sum : sums) total += sum * sum;
  return weight > 0 ? total / weight : 0;
}

}  // namespace melontree
