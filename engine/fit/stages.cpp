#include "fit/stages.hpp"

#include <algorithm>

#include "grow/distribute.hpp"
#include "prune/error_based.hpp"
#include "tree/relabel.hpp"

namespace melontree {
namespace {

void unsplit(Node& node) {
  node.child_count = 0;
  node.split = -1;
  node.ties = 0;
  node.stop = Stop::Undecided;
}

}  // namespace

Tree after_splits(const Fit& fit, std::size_t splits) {
  Tree tree = fit.grown->tree;
  while (tree.split_order.size() > splits) {
    unsplit(tree.nodes[tree.split_order.back()]);
    tree.split_order.pop_back();
  }
  return tree;
}

Tree after_decisions(const Fit& fit, std::size_t decisions) {
  const std::span<const Decision> all = fit.tree->decisions;
  const std::size_t made = std::min(decisions, all.size());
  const Grown& grown = *fit.grown;
  Tree tree = grown.tree;
  bool raised = false;
  for (const Decision& decision : all.first(made)) {
    if (decision.verdict == Verdict::Cut) tree.nodes[decision.node].cut = true;
    if (decision.verdict == Verdict::Raise) raise_child(tree, decision.node, decision.raised_child);
    raised = raised || decision.verdict == Verdict::Raise;
    tree.decisions.push_back(decision);
  }
  if (raised) recount(tree, kRoot, grown.training.sample(), grown.training.data(), grown.options);
  if (made < all.size() && all[made].kind == DecisionKind::Pre) {
    for (const Decision& later : all.subspan(made)) unsplit(tree.nodes[later.node]);
  }
  return tree;
}

std::vector<SizePoint> size_curve(const Fit& fit) {
  const Dataset& data = fit.problem.data;
  const Tree tree = fit.unpruned();
  const CostPath path(tree, fit.problem.options.prune.cost);
  const auto weight_of = [&](const Sample& rows) { return scaled_weight_of(tree, data, rows); };
  const auto& [train, validation, test, out_of_bag] = fit.partition;
  const std::array weights{weight_of(train), weight_of(validation), weight_of(test)};
  const auto error = [&](double loss, RowSet set) {
    return error_of(loss, weights.at(static_cast<std::size_t>(set)), data.regression());
  };

  const auto answering = relabelled(std::make_shared<Tree>(tree), fit.problem.options.cutoff);
  std::vector<SizePoint> curve;
  for (const PathPoint& point : path.points()) {
    curve.push_back({point, point.alpha > 0 ? point.alpha / path.root_cost() : 0});
  }
  for (const RowSet set : {RowSet::Train, RowSet::Validation, RowSet::Test}) {
    if (fit.partition[set].empty()) continue;
    const std::vector<double> losses = set == RowSet::Train
                                           ? path.training_losses(*answering, data, train)
                                           : path.losses(*answering, data, fit.partition[set]);
    for (std::size_t i = 0; i < curve.size(); ++i) {
      curve[i].errors.at(static_cast<std::size_t>(set)) = error(losses[i], set);
    }
  }
  for (std::size_t i = 0; i < fit.path_losses.size(); ++i) {
    curve[i].cross_validated = error(fit.path_losses[i], RowSet::Train);
  }
  return curve;
}

}  // namespace melontree
