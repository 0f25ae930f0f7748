#pragma once

#include <memory>
#include <optional>

#include "tree/tree.hpp"

namespace melontree {

// A class's share of a node's training rows; for a node without rows, of its parent's.
double rate_at(const Tree& tree, NodeId id, int label);

// With every node answering by the cut-off. The splits, and what pruning decided, stay as they are.
std::shared_ptr<const Tree> relabelled(std::shared_ptr<const Tree> tree,
                                       const std::optional<Cutoff>& cutoff);

}  // namespace melontree
