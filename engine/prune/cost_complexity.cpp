#include "prune/cost_complexity.hpp"

#include <algorithm>
#include <functional>
#include <queue>
#include <utility>

#include "assess/score.hpp"

namespace melontree {
namespace {

double total_cost(const Tree& tree, NodeId id, Cost cost) {
  if (cost == Cost::Errors) return tree.cost(id);
  const Tally tally = tree.scaled_tally(id);
  return tally.weight * impurity(tree.measure, tally);
}

}  // namespace

CostPath::CostPath(const Tree& tree, Cost cost) {
  const double weight = tree.scaled_tally(kRoot).weight;
  root_cost_ = total_cost(tree, kRoot, cost) / weight;
  std::vector<int> leaves = leaf_counts(tree);
  std::vector<double> own(tree.nodes.size());
  std::vector<double> beneath(tree.nodes.size());
  const auto alpha_of = [&](NodeId id) { return (own[id] - beneath[id]) / (leaves[id] - 1); };
  using Link = std::pair<double, NodeId>;
  std::priority_queue<Link, std::vector<Link>, std::greater<>> weakest;
  const std::vector<NodeId> order = preorder(tree);
  for (const NodeId id : order | std::views::reverse) {
    own[id] = total_cost(tree, id, cost) / weight;
    if (tree.nodes[id].leaf()) {
      beneath[id] = own[id];
    } else {
      weakest.emplace(alpha_of(id), id);
    }
    if (id != kRoot) beneath[tree.nodes[id].parent] += beneath[id];
  }
  points_.push_back({.leaves = leaves[kRoot], .cost = beneath[kRoot]});

  // A cut only raises the alphas above it, so a queued alpha is a lower bound, checked on its turn.
  std::vector<NodeId> above;
  while (leaves[kRoot] > 1) {
    const auto [queued, id] = weakest.top();
    weakest.pop();
    above.clear();
    for (NodeId at = tree.nodes[id].parent; at != kNoNode; at = tree.nodes[at].parent) {
      above.push_back(at);
    }
    if (std::ranges::any_of(above, [&](NodeId at) { return leaves[at] == 1; })) continue;
    if (alpha_of(id) > queued) {
      weakest.emplace(alpha_of(id), id);
      continue;
    }
    record({.node = id,
            .kind = DecisionKind::CostComplexity,
            .verdict = Verdict::Cut,
            .as_leaf = own[id],
            .as_subtree = beneath[id],
            .alpha = alpha_of(id),
            .leaves = leaves[kRoot] - (leaves[id] - 1)});
    for (const NodeId at : above) {
      beneath[at] += own[id] - beneath[id];
      leaves[at] -= leaves[id] - 1;
    }
    leaves[id] = 1;
  }
}

bool CostPath::within(double alpha, double limit) const {
  constexpr double kEqualShare = 1e-9;
  constexpr double kRoundingNoise = 1e-14;
  return alpha <= limit * (1 + kEqualShare) + kRoundingNoise * root_cost_;
}

// Cuts of equal alpha make one point.
void CostPath::record(Decision cut) {
  if (!within(cut.alpha, points_.back().alpha)) {
    points_.push_back({.alpha = cut.alpha, .cost = points_.back().cost});
  }
  PathPoint& point = points_.back();
  cut.alpha = point.alpha;
  cuts_.push_back(cut);
  point.cuts = cuts_.size();
  point.leaves = cut.leaves;
  point.cost += std::max(0.0, cut.as_leaf - cut.as_subtree);
}

std::size_t CostPath::point_at(double alpha) const {
  const auto beyond =
      std::partition_point(points_.begin() + 1, points_.end(),
                           [&](const PathPoint& point) { return within(point.alpha, alpha); });
  return beyond - points_.begin() - 1;
}

void CostPath::prune(Tree& tree, double alpha) const {
  const PathPoint& point = points_[point_at(alpha)];
  for (const Decision& cut : std::span(cuts_).first(point.cuts)) {
    tree.nodes[cut.node].cut = true;
    tree.decisions.push_back(cut);
  }
  if (point.cuts == cuts_.size()) return;
  Decision& kept = tree.decisions.emplace_back(cuts_[point.cuts]);
  kept.verdict = Verdict::Keep;
  kept.leaves = point.leaves;
}

std::vector<double> CostPath::losses(Tree tree, const Dataset& data, const Sample& rows,
                                     LossPower power) const {
  return losses(LossTracker(tree, data, rows, power));
}

std::vector<double> CostPath::training_losses(Tree tree, const Dataset& data,
                                              const Sample& rows) const {
  return losses(counts_tell(tree) ? LossTracker(tree, data) : LossTracker(tree, data, rows));
}

std::vector<double> CostPath::losses(LossTracker tracker) const {
  std::vector<double> totals;
  std::size_t made = 0;
  for (const PathPoint& point : points_) {
    for (; made < point.cuts; ++made) tracker.set_cut(cuts_[made].node, true);
    totals.push_back(tracker.loss());
  }
  return totals;
}

}  // namespace melontree
