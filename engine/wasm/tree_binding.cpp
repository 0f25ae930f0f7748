// What can be asked of a tree without its rows.
#include <algorithm>
#include <utility>

#include "prune/chi_square.hpp"
#include "refusal.hpp"
#include "tree/importance.hpp"
#include "tree/outline.hpp"
#include "tree/predictor.hpp"
#include "tree/relabel.hpp"
#include "wasm/reports.hpp"
#include "wasm/tree_arrays.hpp"

namespace melontree::wasm {
namespace {

struct Predictions {
  Reals values;
  Wholes leaves;
  std::optional<Reals> probabilities;
};

Features features_for(const TreeHandle& handle, const Columns& columns, int rows) {
  return columns_like(handle.features, columns, rows);
}

std::unique_ptr<TreeHandle> open_tree(const Tree& empty, std::vector<NodeOutline> nodes,
                                      const Columns& columns) {
  // Under a cut-off, the labels that were saved are its own.
  for (NodeOutline& node : nodes) node.label = empty.cutoff ? -1 : node.label;
  auto own = std::make_shared<Tree>(assemble(empty, std::move(nodes)));
  own->cutoff.reset();
  auto tree = relabelled(std::move(own), empty.cutoff);
  return std::make_unique<TreeHandle>(std::move(tree), read_columns(columns, 0));
}

Tree without_nodes(const TreeHandle& handle) {
  const Tree& tree = *handle.tree;
  return {.measure = tree.measure,
          .classes = tree.classes,
          .tolerance = tree.tolerance,
          .blend = tree.blend,
          .fills = tree.fills,
          .class_costs = tree.class_costs,
          .row_weight = tree.row_weight,
          .cutoff = tree.cutoff};
}

TreeArrays tree_arrays(const TreeHandle& handle) { return arrays_of(*handle.tree); }

TreeArrays arrays_before_cutoff(const TreeHandle& handle) {
  return arrays_of(handle.tree->without_cutoff());
}

NodeExplanation explain_counts(const TreeHandle& handle, NodeId id, Criterion criterion) {
  return report(explain_from_counts(*handle.tree, id, criterion), handle.tree->measure);
}

Predictions predict_rows(const TreeHandle& handle, const Columns& columns, int rows,
                         bool probabilities) {
  Predictor predictor(*handle.tree, features_for(handle, columns, rows));
  std::vector<Prediction> each(rows);
  for (int row = 0; row < rows; ++row) each[row] = predictor.predict(row);
  Predictions all{Reals::of(each, &Prediction::value), Wholes::of(each, &Prediction::node), {}};
  const std::size_t classes = handle.tree->classes;
  if (!probabilities || classes == 0) return all;

  std::vector<double> shares(each.size() * classes);
  for (int row = 0; row < rows; ++row) {
    predictor.mix(row, kRoot, 1, std::span(shares).subspan(row * classes, classes));
  }
  all.probabilities = Reals(shares);
  return all;
}

std::vector<RouteStep> route_row(const TreeHandle& handle, const Columns& columns) {
  return Predictor(*handle.tree, features_for(handle, columns, 1)).route(0);
}

ChiSquareTest test_branches(const TreeHandle& handle, NodeId id) {
  lineage(*handle.tree, id);
  return chi_square_test(*handle.tree, id);
}

int leaf_count(const TreeHandle& handle) { return leaf_counts(*handle.tree)[kRoot]; }

std::vector<double> feature_importance(const TreeHandle& handle) {
  return importance(*handle.tree, static_cast<int>(handle.features.size()));
}

}  // namespace

EMSCRIPTEN_BINDINGS(trees) {
  Record<Predictions>()
      .field("values", &Predictions::values)
      .field("leaves", &Predictions::leaves)
      .field("probabilities", &Predictions::probabilities);
  emscripten::class_<TreeHandle>("TreeHandle")
      .function("withoutNodes", guarded<without_nodes>())
      .function("arrays", guarded<tree_arrays>())
      .function("arraysBeforeCutoff", guarded<arrays_before_cutoff>())
      .function("leaves", guarded<leaf_count>())
      .function("explainFromCounts", guarded<explain_counts>())
      .function("chiSquareTest", guarded<test_branches>())
      .function("predict", guarded<predict_rows>())
      .function("route", guarded<route_row>())
      .function("importance", guarded<feature_importance>());
  emscripten::function("openTree", guarded<open_tree>());
}

}  // namespace melontree::wasm
