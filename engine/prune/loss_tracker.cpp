#include "prune/loss_tracker.hpp"

#include <utility>

#include "assess/score.hpp"

namespace melontree {

LossTracker::LossTracker(Tree& tree, const Dataset& data, const Sample& rows, LossPower power)
    : tree_(tree),
      target_(*data.target),
      power_(power),
      predictor_(tree, data.features),
      as_leaf_(tree.nodes.size()),
      ending_(tree.nodes.size()),
      beneath_(tree.nodes.size()),
      leaves_(tree.nodes.size()) {
  for (std::size_t i = 0; i < rows.size(); ++i) take_in(rows.rows[i], rows.weight(i));
  for (auto id = static_cast<NodeId>(tree.nodes.size()) - 1; id >= kRoot; --id) refresh(id);
}

LossTracker::LossTracker(Tree& tree, const Dataset& data) : LossTracker(tree, data, Sample{}) {
  for (auto id = static_cast<NodeId>(tree.nodes.size()) - 1; id >= kRoot; --id) {
    as_leaf_[id] = tree.cost(id);
    refresh(id);
  }
}

void LossTracker::set_cut(NodeId id, bool cut) {
  remix(id, -1);
  tree_.nodes[id].cut = cut;
  remix(id, 1);

  const double loss_before = beneath_[id];
  const int leaves_before = leaves_[id];
  refresh(id);
  for (NodeId above = tree_.nodes[id].parent; above != kNoNode && !tree_.nodes[above].cut;
       above = tree_.nodes[above].parent) {
    beneath_[above] += beneath_[id] - loss_before;
    leaves_[above] += leaves_[id] - leaves_before;
  }
}

double LossTracker::row_loss(Row row, double weight, double predicted) const {
  const double loss = loss_of(target_, row, predicted) * cost_of_row(tree_, target_, row);
  return weight * (power_ == LossPower::Squared ? loss * loss : loss);
}

void LossTracker::take_in(Row row, double weight) {
  const Prediction prediction = predictor_.predict(row);
  if (!prediction.blended) {
    ending_[prediction.node] += row_loss(row, weight, prediction.value);
    for (NodeId id = prediction.node; id != kNoNode; id = tree_.nodes[id].parent) {
      as_leaf_[id] += row_loss(row, weight, tree_.nodes[id].value);
    }
    return;
  }
  arrivals_.resize(tree_.nodes.size());
  predictor_.follow(row, kRoot, [&](NodeId id, double share, bool ends) {
    if (!ends) arrivals_[id].push_back({blended_.size(), share});
  });
  blended_.push_back({row, weight, std::vector<double>(predictor_.mixture_size())});
  predictor_.mix(row, kRoot, 1, blended_.back().mixture);
  blended_loss_ += row_loss(row, weight, predictor_.answer(blended_.back().mixture));
}

void LossTracker::refresh(NodeId id) {
  const Node& node = tree_.nodes[id];
  beneath_[id] = node.leaf() ? as_leaf_[id] : ending_[id];
  leaves_[id] = node.leaf() ? 1 : 0;
  if (node.leaf()) return;
  for (const NodeId child : node.children()) {
    beneath_[id] += beneath_[child];
    leaves_[id] += leaves_[child];
  }
}

// Takes the subtree's part out of each blended row that reaches it, or puts that part in.
void LossTracker::remix(NodeId id, double sign) {
  if (arrivals_.empty()) return;
  for (const auto [index, share] : arrivals_[id]) {
    auto& [row, weight, mixture] = blended_[index];
    if (sign < 0) blended_loss_ -= row_loss(row, weight, predictor_.answer(mixture));
    predictor_.mix(row, id, sign * share, mixture);
    if (sign > 0) blended_loss_ += row_loss(row, weight, predictor_.answer(mixture));
  }
}

}  // namespace melontree
