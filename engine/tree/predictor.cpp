#include "tree/predictor.hpp"

#include <algorithm>
#include <cmath>

#include "tree/threshold_walk.hpp"

namespace melontree {

Predictor::Predictor(const Tree& tree, Features features)
    : tree_(tree), given_(std::move(features)), filled_(given_), mixture_(mixture_size()) {
  for (std::size_t feature = 0; feature < tree.fills.size(); ++feature) {
    if (!given_[feature]->has_missing() || std::isnan(tree.fills[feature])) continue;
    filled_[feature] = given_[feature]->filled(tree.fills[feature]);
  }
}

RouteStep Predictor::step(NodeId id, Row row) const {
  const Split& split = tree_.split(id);
  if (const int branch = branch_of(split.test, filled_, row); branch != kNoBranch) {
    return {.node = id, .branch = branch};
  }
  for (int index = 0; std::cmp_less(index, split.surrogates.size()); ++index) {
    const int branch = split.surrogates[index].branch(filled_, row);
    if (branch != kNoBranch) return {id, branch, RouteKind::Surrogate, index};
  }
  // Branches are blended by weight, so the heaviest must have some.
  const bool blends = tree_.blend && split.fallback != kNoBranch &&
                      tree_.nodes[tree_.nodes[id].first_child + split.fallback].weight > 0;
  return {id, split.fallback, blends ? RouteKind::Blend : RouteKind::Fallback};
}

std::vector<RouteStep> Predictor::route(Row row) const {
  std::vector<RouteStep> steps;
  for (NodeId id = kRoot; !tree_.nodes[id].leaf();) {
    RouteStep next = step(id, row);
    if (next.branch == kNoBranch) break;
    if (next.by == RouteKind::Test && branch_of(tree_.split(id).test, given_, row) == kNoBranch) {
      next.by = RouteKind::Fill;
    }
    steps.push_back(next);
    id = tree_.nodes[id].first_child + next.branch;
  }
  return steps;
}

Prediction Predictor::predict(Row row) {
  NodeId id = kRoot;
  NodeId first_blend = kNoNode;
  while (!tree_.nodes[id].leaf()) {
    const RouteStep next = step(id, row);
    if (next.branch == kNoBranch) break;
    if (next.by == RouteKind::Blend && first_blend == kNoNode) first_blend = id;
    id = tree_.nodes[id].first_child + next.branch;
  }
  if (first_blend == kNoNode) return {.value = tree_.nodes[id].value, .node = id};
  return {.value = blend(row, first_blend), .node = id, .blended = true};
}

std::vector<double> Predictor::answers(const Rows& rows) {
  // Copying the tree pays unless the rows are few.
  constexpr std::size_t kNodesForARow = 8;
  if (tree_.nodes.size() <= kNodesForARow * rows.size()) {
    if (auto walked = walk_thresholds(tree_, filled_, rows)) return std::move(*walked);
  }
  std::vector<double> by_row(rows.empty() ? 0 : rows.back() + 1);
  std::vector<std::pair<NodeId, Sample>> stack{{kRoot, {rows}}};
  while (!stack.empty()) {
    const auto [id, sample] = std::move(stack.back());
    stack.pop_back();
    const Node& node = tree_.nodes[id];
    if (node.leaf() || sample.empty()) {
      for (const Row row : sample.rows) by_row[row] = node.value;
      continue;
    }
    Routing routing = route_by_test(tree_.split(id).test, filled_, sample);
    for (std::size_t i = routing.places_all() ? sample.size() : 0; i < sample.size(); ++i) {
      if (routing.branches[i] != kNoBranch) continue;
      const Row row = sample.rows[i];
      const RouteStep next = step(id, row);
      if (next.by == RouteKind::Blend) {
        by_row[row] = blend(row, id);
      } else if (next.branch == kNoBranch) {
        by_row[row] = node.value;
      } else {
        routing.branches[i] = next.branch;
      }
    }
    NodeId child = node.first_child;
    for (Sample& part : divide(sample, routing)) stack.emplace_back(child++, std::move(part));
  }
  std::vector<double> values(rows.size());
  std::ranges::transform(rows, values.begin(), [&](Row row) { return by_row[row]; });
  return values;
}

double Predictor::blend(Row row, NodeId from) {
  std::ranges::fill(mixture_, 0);
  mix(row, from, 1, mixture_);
  return answer(mixture_);
}

void Predictor::mix(Row row, NodeId from, double share, std::span<double> mixture) {
  follow(row, from, [&](NodeId id, double reached, bool ends) {
    if (!ends) return;
    if (tree_.classes == 0) {
      mixture[0] += share * reached * tree_.nodes[id].value;
      return;
    }
    while (tree_.nodes[id].weight <= 0 && id != kRoot) id = tree_.nodes[id].parent;
    for (const auto [label, weight] : tree_.class_weights(id)) {
      mixture[label] += share * reached * (weight / tree_.nodes[id].weight);
    }
  });
}

double Predictor::answer(std::span<const double> mixture) const {
  constexpr double kEqualProbability = 1e-9;
  if (tree_.classes == 0) return mixture[0];
  if (tree_.cutoff) return tree_.cutoff->answer(mixture[tree_.cutoff->positive]);
  int best = 0;
  const auto scaled = [&](int label) { return tree_.scaled({label, mixture[label]}); };
  for (int label = 1; label < tree_.classes; ++label) {
    if (scaled(label) > scaled(best) + kEqualProbability) best = label;
  }
  return best;
}

void Predictor::spread(const Node& node, double share) {
  double total = 0;
  for (const NodeId child : node.children()) total += tree_.nodes[child].weight;
  for (const NodeId child : node.children()) {
    const double weight = tree_.nodes[child].weight;
    if (weight > 0) pending_.emplace_back(child, share * weight / total);
  }
}

}  // namespace melontree
