#include "prune/validation.hpp"

#include <cmath>

#include "assess/score.hpp"
#include "prune/loss_tracker.hpp"

namespace melontree {
namespace {

class Judge {
 public:
  Judge(Tree& tree, const Dataset& data, const Sample& validation, const PruneOptions& options)
      : tracker(tree, data, validation),
        tree_(tree),
        rows_(scaled_weight_of(tree, data, validation)),
        noise_(tree.classes > 0 ? kRoundingNoise * rows_ : 0),
        smaller_on_equal_(options.smaller_on_equal) {}

  // Tries the node both ways, and leaves it the better way. True if that is as a subtree.
  bool decide(NodeId id, DecisionKind kind) {
    constexpr double kEqualShare = 1e-10;
    const bool was_cut = tree_.nodes[id].cut;
    const double before = tracker.loss();
    tracker.set_cut(id, !was_cut);
    const double as_leaf = was_cut ? before : tracker.loss();
    const double as_subtree = was_cut ? tracker.loss() : before;

    const bool equal =
        std::abs(as_leaf - as_subtree) <= std::max(kEqualShare * std::abs(before), noise_);
    const bool cut = equal ? smaller_on_equal_ : as_leaf < as_subtree;
    if (cut == was_cut) tracker.set_cut(id, cut);
    tree_.decisions.push_back({.node = id,
                               .kind = kind,
                               .verdict = cut ? Verdict::Cut : Verdict::Keep,
                               .as_leaf = evidence(as_leaf),
                               .as_subtree = evidence(as_subtree),
                               .rows = rows_,
                               .leaves = tracker.leaves()});
    return !cut;
  }

  LossTracker tracker;

 private:
  static constexpr double kRoundingNoise = 1e-14;

  // The weight that is right, scaled by any class costs; or the RMSE.
  double evidence(double loss) const {
    return tree_.classes > 0 ? rows_ - loss : error_of(loss, rows_, true);
  }

  Tree& tree_;
  double rows_;
  // Fractional losses that are taken away again leave this much.
  double noise_;
  bool smaller_on_equal_;
};

}  // namespace

void pre_prune(Tree& tree, const Dataset& data, const Sample& validation,
               const PruneOptions& options) {
  Judge judge(tree, data, validation, options);
  const std::vector<std::vector<NodeId>> levels = inner_levels(tree);
  for (const auto& level : levels | std::views::reverse) {
    for (const NodeId id : level) judge.tracker.set_cut(id, true);
  }

  std::vector<bool> opened(tree.nodes.size());
  std::vector<NodeId> never_asked;
  for (const NodeId id : levels | std::views::join) {
    if (id == kRoot || opened[tree.nodes[id].parent]) {
      opened[id] = judge.decide(id, DecisionKind::Pre);
    } else {
      never_asked.push_back(id);
    }
  }
  for (const NodeId id : never_asked) tree.nodes[id].cut = false;
}

void prune_reduced_error(Tree& tree, const Dataset& data, const Sample& validation,
                         const PruneOptions& options) {
  Judge judge(tree, data, validation, options);
  const std::vector<std::vector<NodeId>> levels = inner_levels(tree);
  for (const auto& level : levels | std::views::reverse) {
    for (const NodeId id : level) judge.decide(id, DecisionKind::ReducedError);
  }
}

}  // namespace melontree
