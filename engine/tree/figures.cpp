#include "tree/figures.hpp"

#include <algorithm>
#include <utility>

namespace melontree {

std::vector<Place> places_of(const Tree& tree) {
  std::vector<Place> places(tree.nodes.size());
  const std::vector<NodeId> order = preorder(tree, kRoot, Ghosts::Include);
  places[kRoot].ghost = false;
  for (const NodeId id : order | std::views::drop(1)) {
    const NodeId parent = tree.nodes[id].parent;
    places[id].depth = places[parent].depth + 1;
    places[id].ghost = places[parent].ghost || tree.nodes[parent].cut;
  }
  for (const NodeId id : order | std::views::drop(1) | std::views::reverse) {
    const NodeId parent = tree.nodes[id].parent;
    if (!tree.nodes[parent].cut) places[parent].descendants += places[id].descendants + 1;
  }
  for (int index = 0; std::cmp_less(index, tree.decisions.size()); ++index) {
    places[tree.decisions[index].node].decision = index;
  }
  return places;
}

std::vector<double> impurities_of(const Tree& tree, Measure measure) {
  std::vector<double> impurities(tree.nodes.size());
  Tally tally;
  for (NodeId id = kRoot; std::cmp_less(id, tree.nodes.size()); ++id) {
    tally.weight = 0;
    tally.counts.clear();
    for (const ClassWeight& present : tree.class_weights(id)) {
      tally.weight += tally.counts.emplace_back(tree.scaled(present));
    }
    if (tally.counts.size() > 1) impurities[id] = impurity(measure, tally);
  }
  return impurities;
}

std::vector<int> fill_branches_of(const Tree& tree) {
  std::vector<int> branches(tree.splits.size(), kNoBranch);
  for (std::size_t i = 0; i < branches.size() && !tree.fills.empty(); ++i) {
    const Test& test = tree.splits[i].test;
    if (const auto* cut = std::get_if<ThresholdTest>(&test)) {
      branches[i] = cut->branch(tree.fills[cut->feature]);
    } else if (const auto* groups = std::get_if<CategoryTest>(&test)) {
      const double fill = tree.fills[groups->feature];
      if (fill >= 0 && fill < kMaxRows)
        branches[i] = groups->branch(static_cast<std::int32_t>(fill));
    }
  }
  return branches;
}

std::vector<ClassFigures> class_figures_of(const Tree& tree) {
  std::vector<ClassFigures> figures(tree.counts.size());
  const Tally root = tree.tally(kRoot);
  for (NodeId id = kRoot; std::cmp_less(id, tree.nodes.size()); ++id) {
    const Node& node = tree.nodes[id];
    if (node.counts_begin == node.counts_end) continue;
    double heaviest = 0;
    for (const ClassWeight& present : tree.class_weights(id)) {
      heaviest = std::max(heaviest, tree.scaled(present));
    }
    for (int at = node.counts_begin; at < node.counts_end; ++at) {
      const auto [label, weight] = tree.counts[at];
      const double rate = weight / node.weight;
      const double lift = root.counts[label] > 0 ? rate / (root.counts[label] / root.weight) : 0;
      figures[at] = {rate, lift, tree.scaled(tree.counts[at]) + tree.tolerance >= heaviest};
    }
  }
  return figures;
}

}  // namespace melontree
