// The one exact step on which the oblique search is built: move a cut along a line, past each row
// in turn, and stop where it gains most.
#pragma once

#include <span>
#include <vector>

#include "split/oblique.hpp"

namespace melontree::oblique {

// Gains, and places on a standardised scale, that are this close are equal.
constexpr double kTolerance = 1e-9;

// What a cut is scored against. Row i adds amounts[i] to sum number slots[i] of its side.
struct Targets {
  Measure measure = Measure::Gini;
  double least_side = 0;
  // In rows; and the same, scaled by any class costs.
  std::vector<double> sizes{};
  std::vector<double> weights{};
  std::vector<int> slots{};
  std::vector<double> amounts{};
  // The sums over all rows: one for each class present, or one in regression.
  std::vector<double> totals{};
  // Weight × impurity of all the rows.
  double disorder = 0;

  std::size_t size() const { return weights.size(); }
};

Targets targets_of(const Dataset& data, const Sample& sample, const ObliqueOptions& options);

struct Step {
  double at = 0;
  // The share of the impurity removed; 0 if no cut helps.
  double gain = 0;
};

// Row i takes the first side when starts[i] + at × slopes[i] ≤ 0, and neither if that is NaN.
Step best_step(const Targets& targets, std::span<const double> starts,
               std::span<const double> slopes);

// Row i takes the first side when values[i] ≤ at.
Step best_threshold(const Targets& targets, std::span<const double> values);

}  // namespace melontree::oblique
