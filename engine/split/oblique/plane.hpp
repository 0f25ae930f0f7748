#pragma once

#include <cstddef>
#include <vector>

#include "numeric/random.hpp"
#include "split/oblique/axes.hpp"

namespace melontree::oblique {

// A direction, with its best threshold. One that gains nothing stands for no plane.
struct Plane {
  // For each axis; of length 1 as a vector.
  std::vector<double> weights{};
  Step cut{};

  bool perfect() const { return cut.gain > 1 - kTolerance; }
};

// The weights that are not 0.
std::size_t terms_in(const std::vector<double>& weights);

// The rows of a node, as points to be cut by planes.
struct Space {
  const Axes& axes;
  const Targets& targets;

  Plane plane_along(std::vector<double> weights) const;

  // Planes compete on the impurity that they leave, raised by a price for each term.
  bool cheaper(const Plane& one, const Plane& than) const;

  // Exact: the best of all lines through any two of the first `features` axes.
  Plane best_line(std::size_t features) const;

  // Turns a plane towards each axis in turn, about a random row, for as long as that helps.
  Plane refined(Plane plane, Random& random) const;
};

}  // namespace melontree::oblique
