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

Tally pooled(std::span<const Tally> tallies);

}  // namespace melontree
