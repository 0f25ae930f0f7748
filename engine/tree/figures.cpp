#include "tree/figures.hpp"

#include <algorithm>
#include <utility>

namespace melontree {

std::vector<Place> places_of(const Tree& tree) {
  std::vector<Place> places(tree.nodes.size());
  const auto in_tree = [&](NodeId id) { return id == kRoot || places[id].depth > 0; };
  const auto count = static_cast<NodeId>(places.size());
  places[kRoot].ghost = false;
  for (NodeId id = kRoot; id < count; ++id) {
    if (!in_tree(id)) continue;
    for (const NodeId child : tree.nodes[id].children()) {
      places[child].depth = places[id].depth + 1;
      places[child].ghost = places[id].ghost || tree.nodes[id].cut;
    }
  }
  for (NodeId id = count - 1; id > kRoot; --id) {
    const NodeId parent = tree.nodes[id].parent;
    if (in_tree(id) && !tree.nodes[parent].cut)
      places[parent].descendants += places[id].descendants + 1;
  }
  for (int index = 0; std::cmp_less(index, tree.decisions.size()); ++index) {
    places[tree.decisions[index].node].decision = index;
  }
  return places;
}

std::vector<double> impurities_of(const Tree& tree, Measure measure) {
  std::vector<double> impurities(tree.nodes.size());
  Tally tally;
  for (NodeId id = kRoot; tree.classes > 1 && std::cmp_less(id, tree.nodes.size()); ++id) {
    if (tree.nodes[id].counts_end - tree.nodes[id].counts_begin < 2) continue;
    tally.weight = 0;
    tally.counts.clear();
    for (const ClassWeight& present : tree.class_weights(id)) {
      tally.weight += tally.counts.emplace_back(tree.scaled(present));
    }
    impurities[id] = impurity(measure, tally);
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
  if (figures.empty()) return figures;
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
