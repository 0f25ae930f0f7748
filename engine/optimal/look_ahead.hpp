#pragma once

#include <optional>

#include "fit/fitting.hpp"

namespace melontree {

// A subtree beside the one that greedy growth gives the same rows, with the depth that is left and
// no more leaves.
struct LookAhead {
  // Absent where greedy growth makes a leaf.
  std::optional<Test> greedy_test{};
  double greedy_errors = 0;
  double errors = 0;
  int leaves = 1;
};

// The training weight, or cost, that the leaves at or beneath a node get wrong.
double errors_beneath(const Tree& tree, NodeId from);

LookAhead look_ahead(const Fit& fit, NodeId id);

}  // namespace melontree
