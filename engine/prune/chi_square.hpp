// Russell and Norvig's pruning: a split stays only if its branches differ in their classes by more
// than chance would explain.
#pragma once

#include <vector>

#include "tree/tree.hpp"

namespace melontree {

// One branch's rows of one class.
struct ContingencyCell {
  int branch = 0;
  int label = 0;
  double observed = 0;
  // Were the classes spread alike over all branches.
  double expected = 0;
};

// Of a node's branches against its classes, counting only those that have rows.
struct ChiSquareTest {
  // Branch by branch.
  std::vector<ContingencyCell> cells{};
  int branches = 0;
  int classes = 0;
  int degrees = 0;
  // With no continuity correction.
  double statistic = 0;
  double p_value = 1;
};

// The node may be cut, as long as it has its ghosts.
ChiSquareTest chi_square_test(const Tree& tree, NodeId id);

// Deepest nodes first: one whose children are all leaves is cut unless its test is significant.
void prune_chi_square(Tree& tree, double significance);

}  // namespace melontree
