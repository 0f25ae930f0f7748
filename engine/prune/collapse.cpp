#include "prune/collapse.hpp"

#include <vector>

namespace melontree {

void collapse(Tree& tree) {
  // Saving less than this much of a row's weight does not count. Squared errors have no such unit.
  const double least_saving = tree.classes > 0 ? 1e-3 * tree.scaled_row_weight() : 0;
  const std::vector<NodeId> order = preorder(tree);
  const std::vector<int> leaves = leaf_counts(tree);
  std::vector<double> beneath(tree.nodes.size());
  for (const NodeId id : order | std::views::reverse) {
    if (tree.nodes[id].leaf()) beneath[id] = tree.cost(id);
    if (id != kRoot) beneath[tree.nodes[id].parent] += beneath[id];
  }

  int leaves_left = leaves[kRoot];
  std::vector<bool> gone(tree.nodes.size());
  for (const NodeId id : order) {
    Node& node = tree.nodes[id];
    gone[id] = id != kRoot && (gone[node.parent] || tree.nodes[node.parent].cut);
    if (gone[id] || node.leaf() || beneath[id] < tree.cost(id) - least_saving) continue;
    node.cut = true;
    leaves_left -= leaves[id] - 1;
    tree.decisions.push_back({.node = id,
                              .kind = DecisionKind::Collapse,
                              .verdict = Verdict::Cut,
                              .as_leaf = tree.cost(id),
                              .as_subtree = beneath[id],
                              .leaves = leaves_left});
  }
}

}  // namespace melontree
