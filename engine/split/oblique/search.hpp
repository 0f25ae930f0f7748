#pragma once

#include <vector>

#include "numeric/random.hpp"
#include "split/oblique/axes.hpp"

namespace melontree::oblique {

// A weight for each axis, most of them 0 if few will do. Empty if no plane gains anything.
std::vector<double> best_direction(const Axes& axes, const Targets& targets, Random& random);

}  // namespace melontree::oblique
