// Judging a tree on rows that it was not trained on.
#include <algorithm>

#include "assess/other_counts.hpp"
#include "assess/roc.hpp"
#include "fit/fitting.hpp"
#include "refusal.hpp"
#include "table/weights.hpp"
#include "wasm/forest_handle.hpp"
#include "wasm/handles.hpp"

namespace melontree::wasm {
namespace {

struct Assessment {
  Score score;
  Confusion confusion;
  std::optional<double> auc;
};

// For rows whose target may have classes after the tree's own.
Tree widened(const TreeHandle& handle, const Dataset& data, const Rows& rows) {
  const auto numeric = [](const ColumnPtr& column) { return column->numeric(); };
  if (!std::ranges::equal(data.features, handle.features, {}, numeric, numeric) ||
      data.classes() < handle.tree->classes) {
    throw Refusal("badColumns");
  }
  check_rows(data, rows);
  Tree tree = *handle.tree;
  tree.classes = data.classes();
  if (!tree.class_costs.empty()) tree.class_costs.resize(tree.classes, 1);
  return tree;
}

Assessment assess(const TreeHandle& handle, const Dataset& data, const Rows& rows) {
  const Tree tree = widened(handle, data, rows);
  const Sample sample = sample_of(data, rows);
  Assessment result{score_rows(tree, data, sample), confusion_of(tree, data, sample), {}};
  if (tree.classes != 2) return result;
  if (const std::optional<Roc> roc = roc_of(tree, data, sample, 0)) result.auc = roc->auc;
  return result;
}

Assessment assess_forest(const ForestHandle& forest, int members, const Dataset& data,
                         const Rows& rows) {
  const Tree stump = widened(forest.stump, data, rows);
  const Sample sample = sample_of(data, rows);
  const Ballot ballot = vote(forest.first(members), stump, data.features, sample.rows);
  const std::vector<double> answers = ballot.answers();
  return {score_answers(stump, data, sample, answers), confusion_of(data, sample, answers),
          stump.classes == 2 ? auc_of(ballot, *data.target, sample) : std::nullopt};
}

std::optional<Roc> roc_curve(const Fit& fit, RowSet set, int positive) {
  return roc_of(*fit.tree, fit.problem.data, fit.partition[set], positive, set == RowSet::Train);
}

std::unique_ptr<TreeHandle> counted_on(const Fit& fit, RowSet set) {
  const Dataset& data = fit.problem.data;
  return std::make_unique<TreeHandle>(
      std::make_shared<Tree>(with_counts_of(*fit.tree, data, fit.partition[set])), data.features);
}

}  // namespace

EMSCRIPTEN_BINDINGS(assessing) {
  Record<Cutoff>().field("positive", &Cutoff::positive).field("rate", &Cutoff::rate);
  Record<Assessment>()
      .field("score", &Assessment::score)
      .field("confusion", &Assessment::confusion)
      .field("auc", &Assessment::auc);
  Record<RocPoint>()
      .field("rate", &RocPoint::rate)
      .field("cutoff", &RocPoint::cutoff)
      .field("leaves", &RocPoint::leaves)
      .field("truePositiveRate", &RocPoint::true_positive_rate)
      .field("falsePositiveRate", &RocPoint::false_positive_rate)
      .field("coverage", &RocPoint::coverage)
      .field("precision", &RocPoint::precision);
  Record<Roc>()
      .field("points", &Roc::points)
      .field("answered", &Roc::answered)
      .field("auc", &Roc::auc);
  emscripten::function("assess", guarded<assess>());
  emscripten::function("assessForest", guarded<assess_forest>());
  emscripten::function("roc", guarded<roc_curve>());
  emscripten::function("countedOn", guarded<counted_on>());
}

}  // namespace melontree::wasm
