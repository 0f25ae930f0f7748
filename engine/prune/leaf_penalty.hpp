#pragma once

#include "tree/tree.hpp"

namespace melontree {

// Tan, Steinbach and Kumar's pruning. A subtree's estimated error is (training errors + penalty ×
// leaves) / rows. Deepest nodes first, it stays only if that is less than a single leaf's.
void prune_by_leaf_penalty(Tree& tree, double errors_for_a_leaf);

}  // namespace melontree
