// What can be asked of a tree without its rows.
#include <emscripten/bind.h>

#include <algorithm>
#include <utility>

#include "refusal.hpp"
#include "tree/importance.hpp"
#include "wasm/codec.hpp"
#include "wasm/guarded.hpp"
#include "wasm/handles.hpp"
#include "wasm/reports.hpp"

namespace melontree::wasm {
namespace {

Features read_columns(const val& columns, std::size_t rows) {
  Features features;
  for (const val& column : emscripten::vecFromJSArray<val>(columns)) {
    features.push_back(read_column(column, rows));
  }
  return features;
}

Predictor predictor_for(const TreeHandle& handle, const val& columns, int rows) {
  const auto alike = [&](const ColumnPtr& given, const ColumnPtr& own) {
    return given->numeric() == own->numeric() && std::cmp_greater_equal(given->size(), rows);
  };
  Features given = read_columns(columns, rows);
  if (!std::ranges::equal(given, handle.features, alike)) throw Refusal("badColumns");
  return {*handle.tree, std::move(given)};
}

std::unique_ptr<TreeHandle> open_tree(const val& columns, int classes, int measure, bool blend,
                                      const val& fills, const val& outline, double tolerance) {
  Features features = read_columns(columns, 0);
  auto tree =
      std::make_shared<Tree>(assemble({.measure = static_cast<Measure>(measure),
                                       .classes = classes,
                                       .tolerance = tolerance,
                                       .blend = blend,
                                       .fills = to_vector<double>(fills)},
                                      Reader(to_vector<double>(outline)).outline(), features));
  return std::make_unique<TreeHandle>(std::move(tree), std::move(features));
}

val tree_arrays(const TreeHandle& handle) { return report(*handle.tree); }

val explain_counts(const TreeHandle& handle, NodeId id, int criterion) {
  return report(explain_from_counts(*handle.tree, id, static_cast<Criterion>(criterion)),
                handle.tree->measure);
}

val predict_rows(const TreeHandle& handle, const val& columns, int rows, bool probabilities) {
  Predictor predictor = predictor_for(handle, columns, rows);
  std::vector<Prediction> predictions(rows);
  for (int row = 0; row < rows; ++row) predictions[row] = predictor.predict(row);
  val result = object({{"values", column_of<double>(predictions, &Prediction::value)},
                       {"leaves", column_of<NodeId>(predictions, &Prediction::node)}});
  const std::size_t classes = handle.tree->classes;
  if (!probabilities || classes == 0) return result;

  std::vector<double> shares(predictions.size() * classes);
  for (int row = 0; row < rows; ++row) {
    predictor.mix(row, kRoot, 1, std::span(shares).subspan(row * classes, classes));
  }
  result.set("probabilities", typed_array(shares));
  return result;
}

val route_row(const TreeHandle& handle, const val& columns) {
  return report(predictor_for(handle, columns, 1).route(0));
}

val feature_importance(const TreeHandle& handle) {
  return number_array(importance(*handle.tree, static_cast<int>(handle.features.size())));
}

}  // namespace

ColumnPtr read_column(const val& column, std::size_t rows) {
  const auto stretched = [&](auto values) {
    if (values.size() == 1) values.assign(rows, +values.front());
    return values;
  };
  const val levels = column["levels"];
  if (levels.isUndefined())
    return Column::of_numbers(stretched(to_vector<double>(column["values"])));
  return Column::of_categories(stretched(to_vector<std::int32_t>(column["values"])),
                               levels.as<int>());
}

EMSCRIPTEN_BINDINGS(trees) {
  emscripten::class_<TreeHandle>("Tree")
      .function("arrays", guarded<tree_arrays>)
      .function("explainFromCounts", guarded<explain_counts>)
      .function("predict", guarded<predict_rows>)
      .function("route", guarded<route_row>)
      .function("importance", guarded<feature_importance>);
  emscripten::function("openTree", guarded<open_tree>);
}

}  // namespace melontree::wasm
