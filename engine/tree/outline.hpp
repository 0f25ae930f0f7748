#pragma once

#include <optional>
#include <vector>

#include "tree/tree.hpp"

namespace melontree {

// A node as a file or a link holds it.
struct NodeOutline {
  // An inner node without one is the sum of its children.
  std::optional<Tally> tally{};
  // The predicted class, or -1 for the first of the heaviest.
  int label = -1;
  std::optional<Split> split{};
  // Indexes into the outline, each above the node's own.
  std::vector<int> children{};
  bool cut = false;
  Stop stop = Stop::None;
  int ties = 0;
  Origin origin = Origin::Greedy;
  bool raised = false;
  std::optional<Decision> decision{};
};

// Adds the nodes to `tree`, which has none yet. They must make a tree: saved ones are checked once,
// where their parts still have names, in web/core/document/check.ts.
Tree assemble(Tree tree, std::vector<NodeOutline> outline);

}  // namespace melontree
