#pragma once

#include <vector>

#include "tree/tree.hpp"

namespace melontree {

// What a picture of the tree shows of a node, beyond what the node holds.
struct NodeFigures {
  int depth = 0;
  // Ghosts are not counted, but by a ghost.
  int leaves = 1;
  int descendants = 0;
  // It lies beneath a cut, or is not in the tree at all.
  bool ghost = true;
  // The last decision about it, or -1.
  int decision = -1;
  // Its share of the root's weight.
  double coverage = 0;
  double entropy = 0;
  double gini = 0;
  // The standard deviation.
  double spread = 0;
};

// For one class at one node.
struct ClassFigures {
  double rate = 0;
  // The rate over that at the root.
  double lift = 0;
  bool heaviest = false;
};

struct TreeFigures {
  // These run alongside the tree's `nodes` and `counts`.
  std::vector<NodeFigures> nodes;
  std::vector<ClassFigures> counts;
};

TreeFigures figures_of(const Tree& tree);

}  // namespace melontree
