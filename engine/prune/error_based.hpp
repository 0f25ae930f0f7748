#pragma once

#include "grow/grower.hpp"
#include "options.hpp"
#include "tree/tree.hpp"

namespace melontree {

// C4.5's pruning, from the leaves up. Each node becomes whichever has the fewest pessimistic
// errors: a leaf, its subtree, or its heaviest child's subtree raised into its place.
// `tree` starts as the grown one, perhaps collapsed.
void prune_error_based(Tree& tree, const Grown& grown, const PruneOptions& options);

// Puts the split and the children of one of the node's children in the place of its own. The counts
// beneath it are then out of date.
void raise_child(Tree& tree, NodeId id, NodeId child);

}  // namespace melontree
