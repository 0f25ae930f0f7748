#pragma once

#include <span>
#include <vector>

#include "table/dataset.hpp"
#include "table/sample.hpp"

namespace melontree {

// The targets of some rows, summed up.
struct Tally {
  double weight = 0;
  // By class; none in regression.
  std::vector<double> counts{};
  double mean = 0;
  double variance = 0;

  // Takes in another tally's rows.
  void add(const Tally& other);
  // The weight outside the heaviest class, or the sum of squared deviations.
  double errors() const;
};

// Of any column: its values must be known on these rows.
Tally tally_of(const Column& column, const Sample& sample);

// By class: what an error on one of its rows costs. None if all cost 1.
using ClassCosts = std::vector<double>;

inline double cost_of_class(const ClassCosts& costs, int label) {
  return costs.empty() ? 1 : costs[label];
}

// With each class's weight multiplied by its cost.
Tally scaled_by(const ClassCosts& costs, Tally tally);

Tally pooled(std::span<const Tally> tallies);

}  // namespace melontree
