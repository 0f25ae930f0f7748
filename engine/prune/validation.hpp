// The two methods that ask held-out rows whether a split is worth having.
#pragma once

#include "options.hpp"
#include "table/dataset.hpp"
#include "tree/tree.hpp"

namespace melontree {

// From the root down, level by level: a node splits only if the split alone helps. Running it on
// the grown tree gives the same result as refusing splits during growth, and leaves ghosts to show.
void pre_prune(Tree& tree, const Dataset& data, const Sample& validation,
               const PruneOptions& options);

// Deepest nodes first: a subtree stays only if it does better than a leaf.
void prune_reduced_error(Tree& tree, const Dataset& data, const Sample& validation,
                         const PruneOptions& options);

}  // namespace melontree
