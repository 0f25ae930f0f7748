// What can be asked of a tree with its rows. A `stage` is one of the fit's own trees.
#include <cmath>
#include <utility>

#include "explain/arrivals.hpp"
#include "fit/stages.hpp"
#include "tree/relabel.hpp"
#include "wasm/reports.hpp"

namespace melontree::wasm {
namespace {

std::unique_ptr<TreeHandle> handle_of(const Fit& fit, std::shared_ptr<const Tree> tree) {
  return std::make_unique<TreeHandle>(std::move(tree), fit.problem.data.features);
}

std::unique_ptr<TreeHandle> final_tree(const Fit& fit) { return handle_of(fit, fit.tree); }

std::unique_ptr<TreeHandle> grown_tree(const Fit& fit) {
  return handle_of(fit, relabelled({fit.grown, &fit.grown->tree}, fit.problem.options.cutoff));
}

template <Tree (*kAfter)(const Fit&, std::size_t)>
std::unique_ptr<TreeHandle> tree_after(const Fit& fit, double steps) {
  const auto whole = static_cast<std::size_t>(std::fmin(std::fmax(steps, 0), kNoLimit));
  return handle_of(fit, std::make_shared<Tree>(kAfter(fit, whole)));
}

NodeId grown_node(const Fit& fit, const TreeHandle& stage, NodeId id) {
  return grown_node_of(fit.grown->tree, *stage.tree, id);
}

std::optional<double> alpha_used(const Fit& fit) { return fit.alpha; }

std::optional<OneStandardError> standard_error_rule(const Fit& fit) {
  return fit.one_standard_error;
}

std::vector<int> unused_choices(const Fit& fit) {
  std::vector<int> unused;
  for (int i = 0; std::cmp_less(i, fit.grown->applied.size()); ++i) {
    if (!fit.grown->applied[i]) unused.push_back(i);
  }
  return unused;
}

Scores stage_scores(const Fit& fit, const TreeHandle& stage) {
  const auto on = [&](RowSet set) { return fit.score(*stage.tree, set); };
  return {on(RowSet::Train), on(RowSet::Validation), on(RowSet::Test)};
}

Partition row_sets(const Fit& fit) { return fit.partition; }

NodeExplanation explain_node(const Fit& fit, const TreeHandle& stage, NodeId id) {
  return report(explain(*fit.grown, grown_node(fit, stage, id)), fit.tree->measure);
}

FeatureProfile profile_feature(const Fit& fit, const TreeHandle& stage, NodeId id, int feature) {
  return {profile(*fit.grown, grown_node(fit, stage, id), feature), fit.tree->measure};
}

std::optional<Arithmetic> score_test(const Fit& fit, const TreeHandle& stage, NodeId id,
                                     const Test& test) {
  return try_test(*fit.grown, grown_node(fit, stage, id), test);
}

Sample node_rows(const Fit& fit, const TreeHandle& stage, NodeId id, RowSet set) {
  return rows_at(fit, *stage.tree, id, set);
}

std::vector<Arrivals> leaf_arrivals(const Fit& fit, const TreeHandle& stage,
                                    const Wholes& or_missing) {
  return arrivals_of(fit, *stage.tree, read_numbers<std::int32_t>(or_missing.array));
}

Confusion confusion_matrix(const Fit& fit, RowSet set) {
  return confusion_of(*fit.tree, fit.problem.data, fit.partition[set]);
}

}  // namespace

EMSCRIPTEN_BINDINGS(fits) {
  emscripten::class_<Fit>("Fit")
      .function("tree", guarded<final_tree>())
      .function("grown", guarded<grown_tree>())
      .function("afterSplits", guarded<tree_after<after_splits>>())
      .function("afterDecisions", guarded<tree_after<after_decisions>>())
      .function("alpha", guarded<alpha_used>())
      .function("oneStandardError", guarded<standard_error_rule>())
      .function("unusedChoices", guarded<unused_choices>())
      .function("scores", guarded<stage_scores>())
      .function("partition", guarded<row_sets>())
      .function("explain", guarded<explain_node>())
      .function("profile", guarded<profile_feature>())
      .function("tryTest", guarded<score_test>())
      .function("rowsAt", guarded<node_rows>())
      .function("arrivals", guarded<leaf_arrivals>())
      .function("confusion", guarded<confusion_matrix>())
      .function("sizeCurve", guarded<size_curve>());
}

}  // namespace melontree::wasm
