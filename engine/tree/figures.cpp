#include "tree/figures.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace melontree {
namespace {

void add_class_figures(TreeFigures& figures, const Tree& tree, NodeId id, const Tally& root,
                       std::vector<double>& weights) {
  const Node& node = tree.nodes[id];
  weights.clear();
  for (const ClassWeight& present : tree.class_weights(id)) weights.push_back(present.weight);
  if (weights.empty()) return;
  figures.nodes[id].entropy = entropy(weights, node.weight);
  figures.nodes[id].gini = gini(weights, node.weight);
  const double heaviest = std::ranges::max(weights);
  for (int at = node.counts_begin; at < node.counts_end; ++at) {
    const auto [label, weight] = tree.counts[at];
    const double rate = weight / node.weight;
    const double lift = root.counts[label] > 0 ? rate / (root.counts[label] / root.weight) : 0;
    figures.counts[at] = {rate, lift, weight + tree.tolerance >= heaviest};
  }
}

}  // namespace

TreeFigures figures_of(const Tree& tree) {
  TreeFigures figures{std::vector<NodeFigures>(tree.nodes.size()),
                      std::vector<ClassFigures>(tree.counts.size())};
  const Tally root = tree.tally(kRoot);
  const std::vector<int> leaves = leaf_counts(tree);
  const std::vector<NodeId> order = preorder(tree, kRoot, Ghosts::Include);
  std::vector<double> scratch;
  for (const NodeId id : order) {
    const Node& node = tree.nodes[id];
    NodeFigures& own = figures.nodes[id];
    own.depth = id == kRoot ? 0 : figures.nodes[node.parent].depth + 1;
    own.ghost = id != kRoot && (figures.nodes[node.parent].ghost || tree.nodes[node.parent].cut);
    own.leaves = leaves[id];
    own.coverage = node.weight / root.weight;
    own.spread = std::sqrt(node.variance);
    add_class_figures(figures, tree, id, root, scratch);
  }
  for (const NodeId id : order | std::views::reverse) {
    const NodeId parent = tree.nodes[id].parent;
    if (id == kRoot || tree.nodes[parent].cut) continue;
    figures.nodes[parent].descendants += figures.nodes[id].descendants + 1;
  }
  for (int index = 0; std::cmp_less(index, tree.decisions.size()); ++index) {
    figures.nodes[tree.decisions[index].node].decision = index;
  }
  return figures;
}

}  // namespace melontree
