#include "prune/leaf_penalty.hpp"

#include <vector>

namespace melontree {

void prune_by_leaf_penalty(Tree& tree, double errors_for_a_leaf) {
  const double penalty = errors_for_a_leaf * tree.row_weight;
  std::vector<int> leaves = leaf_counts(tree);
  int all_leaves = leaves[kRoot];
  // By inner node, once it is decided: the training errors of the leaves beneath it.
  std::vector<double> errors(tree.nodes.size());
  const std::vector<std::vector<NodeId>> levels = inner_levels(tree);
  for (const NodeId id : levels | std::views::reverse | std::views::join) {
    Node& node = tree.nodes[id];
    leaves[id] = 0;
    for (const NodeId child : node.children()) {
      errors[id] += tree.nodes[child].leaf() ? tree.cost(child) : errors[child];
      leaves[id] += leaves[child];
    }
    const double as_leaf = tree.cost(id) + penalty;
    const double as_subtree = errors[id] + penalty * leaves[id];
    node.cut = as_leaf <= as_subtree + tree.tolerance;
    if (node.cut) {
      all_leaves -= leaves[id] - 1;
      leaves[id] = 1;
    }
    tree.decisions.push_back({.node = id,
                              .kind = DecisionKind::Penalty,
                              .verdict = node.cut ? Verdict::Cut : Verdict::Keep,
                              .as_leaf = as_leaf / node.weight,
                              .as_subtree = as_subtree / node.weight,
                              .leaves = all_leaves});
  }
}

}  // namespace melontree
