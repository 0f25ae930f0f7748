#include "tree/tree.hpp"

#include <algorithm>
#include <utility>

#include "refusal.hpp"

namespace melontree {

std::span<const ClassWeight> Tree::class_weights(NodeId id) const {
  const Node& node = nodes[id];
  return std::span(counts).subspan(node.counts_begin, node.counts_end - node.counts_begin);
}

Tally Tree::tally(NodeId id) const {
  const Node& node = nodes[id];
  if (classes == 0) return {.weight = node.weight, .mean = node.value, .variance = node.variance};
  Tally tally{.weight = node.weight, .counts = std::vector<double>(classes)};
  for (const auto [label, weight] : class_weights(id)) tally.counts[label] = weight;
  return tally;
}

double Tree::errors(NodeId id) const {
  if (classes == 0) return nodes[id].weight * nodes[id].variance;
  double wrong = 0;
  for (const auto [label, weight] : class_weights(id)) {
    if (label != nodes[id].value) wrong += weight;
  }
  return wrong;
}

double Tree::cost(NodeId id) const {
  if (class_costs.empty()) return errors(id);
  double wrong = 0;
  for (const ClassWeight count : class_weights(id)) {
    if (count.label != nodes[id].value) wrong += scaled(count);
  }
  return wrong;
}

double Tree::scaled_row_weight() const {
  if (class_costs.empty()) return row_weight;
  return row_weight * scaled_tally(kRoot).weight / nodes[kRoot].weight;
}

bool Tree::among_heaviest(NodeId id, int label) const {
  const auto present = class_weights(id);
  const auto own = std::ranges::find(present, label, &ClassWeight::label);
  return own != present.end() && std::ranges::none_of(present, [&](const ClassWeight& other) {
           return scaled(other) > scaled(*own) + tolerance;
         });
}

void Tree::set_tally(NodeId id, const Tally& tally) {
  Node& node = nodes[id];
  node.weight = tally.weight;
  node.variance = tally.variance;
  node.value = tally.mean;
  node.counts_begin = static_cast<int>(counts.size());
  double heaviest = -1;
  for (int label = 0; label < classes; ++label) {
    const double weight = tally.counts[label];
    if (weight <= 0) continue;
    counts.push_back({label, weight});
    if (scaled(counts.back()) <= heaviest + tolerance) continue;
    heaviest = scaled(counts.back());
    node.value = label;
  }
  node.counts_end = static_cast<int>(counts.size());
  if (tally.weight <= 0 && node.parent != kNoNode) node.value = nodes[node.parent].value;
}

void Tree::attach(NodeId id, Split split) {
  const int branches = branch_count(split.test);
  nodes[id].first_child = static_cast<NodeId>(nodes.size());
  nodes[id].child_count = branches;
  nodes[id].split = static_cast<int>(splits.size());
  nodes.resize(nodes.size() + branches, {.parent = id});
  splits.push_back(std::move(split));
  split_order.push_back(id);
}

std::vector<NodeId> preorder(const Tree& tree, NodeId from, Ghosts ghosts) {
  std::vector<NodeId> order;
  std::vector<NodeId> stack{from};
  while (!stack.empty()) {
    order.push_back(stack.back());
    stack.pop_back();
    const Node& node = tree.nodes[order.back()];
    if (node.cut && ghosts == Ghosts::Skip) continue;
    for (const NodeId child : node.children() | std::views::reverse) stack.push_back(child);
  }
  return order;
}

std::vector<std::vector<NodeId>> inner_levels(const Tree& tree) {
  std::vector<std::vector<NodeId>> levels;
  std::vector<NodeId> level;
  if (!tree.nodes[kRoot].leaf()) level.push_back(kRoot);
  while (!level.empty()) {
    levels.push_back(std::exchange(level, {}));
    for (const NodeId id : levels.back()) {
      for (const NodeId child : tree.nodes[id].children()) {
        if (!tree.nodes[child].leaf()) level.push_back(child);
      }
    }
  }
  return levels;
}

std::vector<NodeId> lineage(const Tree& tree, NodeId id) {
  if (id < 0 || std::cmp_greater_equal(id, tree.nodes.size())) throw Refusal("noSuchNode");
  std::vector<NodeId> ids{id};
  while (ids.back() != kRoot) {
    const NodeId parent = tree.nodes[ids.back()].parent;
    const int branch = ids.back() - tree.nodes[parent].first_child;
    if (branch < 0 || branch >= tree.nodes[parent].child_count) throw Refusal("noSuchNode");
    ids.push_back(parent);
  }
  std::ranges::reverse(ids);
  return ids;
}

std::vector<int> leaf_counts(const Tree& tree) {
  std::vector<int> leaves(tree.nodes.size(), 1);
  for (auto id = static_cast<NodeId>(tree.nodes.size()) - 1; id >= kRoot; --id) {
    if (tree.nodes[id].leaf()) continue;
    leaves[id] = 0;
    for (const NodeId child : tree.nodes[id].children()) leaves[id] += leaves[child];
  }
  return leaves;
}

}  // namespace melontree
