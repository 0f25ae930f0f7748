#pragma once

#include <span>
#include <vector>

#include "split/oblique/axes.hpp"

namespace melontree::oblique {

// What a direction is fitted to.
struct Goal {
  // For each row, the sum that it should have: a number, or ±1 for its side.
  std::vector<double> values;
  // A row of weight 0 is ignored.
  std::vector<double> weights;
  // The values are sides, and a sum beyond its row's ±1 is no error.
  bool sides = true;
};

// Least squares, by Newton's method, over the axes whose `mask` is not 0. For
// sides this is the squared hinge loss, whose minimum separates them widely if any plane does. A
// missing value counts as its axis's mean.
std::vector<double> fit_direction(const Axes& axes, const Goal& goal, std::span<const double> mask);

}  // namespace melontree::oblique
