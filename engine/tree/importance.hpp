#pragma once

#include <vector>

#include "tree/tree.hpp"

namespace melontree {

// Each feature's share of the impurity that the tree's splits remove; all zero if they remove
// none. The features of an oblique split share its part equally.
std::vector<double> importance(const Tree& tree, int features);

}  // namespace melontree
