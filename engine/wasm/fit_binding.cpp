// What can be asked of a tree with its rows. A `stage` is one of the fit's own trees.
#include <emscripten/bind.h>

#include <utility>

#include "wasm/codec.hpp"
#include "wasm/guarded.hpp"
#include "wasm/handles.hpp"
#include "wasm/reports.hpp"

namespace melontree::wasm {
namespace {

std::unique_ptr<TreeHandle> final_tree(const Fit& fit) {
  return std::make_unique<TreeHandle>(fit.tree, fit.problem.data.features);
}

template <Tree (*kAfter)(const Fit&, std::size_t)>
std::unique_ptr<TreeHandle> tree_after(const Fit& fit, double steps) {
  const auto whole = static_cast<std::size_t>(std::fmin(std::fmax(steps, 0), kNoLimit));
  return std::make_unique<TreeHandle>(std::make_shared<Tree>(kAfter(fit, whole)),
                                      fit.problem.data.features);
}

NodeId grown_node(const Fit& fit, const TreeHandle& stage, NodeId id) {
  return grown_node_of(fit.grown->tree, *stage.tree, id);
}

val fit_outcome(const Fit& fit) {
  return object({{"alpha", fit.alpha},
                 {"applied", array_of(fit.grown->applied, [](bool one) { return one; })}});
}

val stage_scores(const Fit& fit, const TreeHandle& stage) {
  return report_scores(fit, *stage.tree);
}

val unpruned_figures(const Fit& fit) {
  const Tree& grown = fit.grown->tree;
  return object({{"leaves", leaf_counts(grown)[kRoot]}, {"scores", report_scores(fit, grown)}});
}

val row_sets(const Fit& fit) {
  const auto rows = [&](const Rows& set) {
    return set.empty() ? val::undefined() : typed_array(set);
  };
  const auto& [train, validation, test] = fit.partition;
  return object({{"train", rows(train)}, {"validation", rows(validation)}, {"test", rows(test)}});
}

val explain_node(const Fit& fit, const TreeHandle& stage, NodeId id) {
  return report(explain(*fit.grown, grown_node(fit, stage, id)), fit.tree->measure);
}

val profile_feature(const Fit& fit, const TreeHandle& stage, NodeId id, int feature) {
  return report(profile(*fit.grown, grown_node(fit, stage, id), feature), fit.tree->measure);
}

val score_test(const Fit& fit, const TreeHandle& stage, NodeId id, const val& test) {
  const std::optional<Arithmetic> sum =
      try_test(*fit.grown, grown_node(fit, stage, id), Reader(to_vector<double>(test)).test());
  return sum ? report(*sum) : val::undefined();
}

val node_rows(const Fit& fit, const TreeHandle& stage, NodeId id, int set) {
  return report(rows_at(fit, *stage.tree, id, static_cast<RowSet>(set)));
}

val confusion_matrix(const Fit& fit, int set) {
  return report(confusion_of(*fit.tree, fit.problem.data, fit.partition[static_cast<RowSet>(set)]));
}

val sizes(const Fit& fit) { return report(size_curve(fit)); }

}  // namespace

EMSCRIPTEN_BINDINGS(fits) {
  emscripten::class_<Fit>("Fit")
      .function("tree", guarded<final_tree>)
      .function("afterSplits", guarded<tree_after<after_splits>>)
      .function("afterDecisions", guarded<tree_after<after_decisions>>)
      .function("outcome", guarded<fit_outcome>)
      .function("scores", guarded<stage_scores>)
      .function("unpruned", guarded<unpruned_figures>)
      .function("partition", guarded<row_sets>)
      .function("explain", guarded<explain_node>)
      .function("profile", guarded<profile_feature>)
      .function("tryTest", guarded<score_test>)
      .function("rowsAt", guarded<node_rows>)
      .function("confusion", guarded<confusion_matrix>)
      .function("sizeCurve", guarded<sizes>);
}

}  // namespace melontree::wasm
