#include "wasm/session.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "fit/leakage.hpp"
#include "refusal.hpp"
#include "tree/importance.hpp"
#include "wasm/codec.hpp"
#include "wasm/reports.hpp"

namespace melontree::wasm {
namespace {

// From `{ values, levels }`, where numbers have no levels. One value stands for all the `rows`.
ColumnPtr read_column(const val& column, std::size_t rows = 1) {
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

Features read_columns(const val& columns, std::size_t rows) {
  Features features;
  for (const val& column : emscripten::vecFromJSArray<val>(columns)) {
    features.push_back(read_column(column, rows));
  }
  return features;
}

}  // namespace

val Session::add_column(const val& column) {
  columns_[next_id_] = read_column(column);
  return val(next_id_++);
}

val Session::drop_column(int id) { return val(columns_.erase(id) > 0); }

val Session::start_fit(const val& features, int target, const val& rows, const Options& options,
                       const val& choices) {
  Problem problem{{{}, columns_.at(target)},
                  to_vector<Row>(rows),
                  options,
                  Reader(to_vector<double>(choices)).choices()};
  for (const int id : to_vector<int>(features)) problem.data.features.push_back(columns_.at(id));
  return val(
      add_job(std::make_unique<Fitting>(std::move(problem), current_.grown ? &current_ : nullptr)));
}

val Session::start_cross_validation(const val& fold_of_row) {
  return val(
      add_job(std::make_unique<CrossValidation>(fit(), to_vector<std::int32_t>(fold_of_row))));
}

val Session::start_giveaways() { return val(add_job(std::make_unique<LeakageSearch>(fit()))); }

val Session::advance(int job, double budget) {
  Job& running = *jobs_.at(job);
  if (running.advance(static_cast<std::size_t>(budget))) return val(1);
  return val(std::min(running.progress(), std::nextafter(1.0, 0.0)));
}

val Session::finish_fit(int job, bool make_current) {
  Fit done = dynamic_cast<Fitting&>(*jobs_.at(job)).take();
  val result = object({{"tree", report(*done.tree)},
                       {"scores", report_scores(done, *done.tree)},
                       {"alpha", done.alpha},
                       {"applied", array_of(done.grown->applied, [](bool one) { return one; })}});
  if (make_current) {
    current_ = std::move(done);
    staged_.reset();
  }
  return result;
}

val Session::finish_cross_validation(int job) {
  return report(dynamic_cast<CrossValidation&>(*jobs_.at(job)).result());
}

val Session::finish_giveaways(int job) {
  return typed_array(dynamic_cast<LeakageSearch&>(*jobs_.at(job)).found());
}

val Session::drop_job(int job) { return val(jobs_.erase(job) > 0); }

val Session::open(const val& features, int classes, int measure, bool blend, const val& fills,
                  const val& outline, const Options& options) {
  Fit opened{{{read_columns(features, 0), nullptr}, {}, options}};
  opened.tree = std::make_shared<Tree>(assemble({.measure = static_cast<Measure>(measure),
                                                 .classes = classes,
                                                 .tolerance = options.grow.tolerance,
                                                 .blend = blend,
                                                 .fills = to_vector<double>(fills)},
                                                Reader(to_vector<double>(outline)).outline(),
                                                opened.problem.data.features));
  current_ = std::move(opened);
  staged_.reset();
  return report(*current_.tree);
}

val Session::unpruned() {
  const Tree& grown = fit().grown->tree;
  return object({{"leaves", leaf_counts(grown)[kRoot]}, {"scores", report_scores(fit(), grown)}});
}

val Session::partition() {
  const auto rows = [&](const Rows& set) {
    return set.empty() ? val::undefined() : typed_array(set);
  };
  const auto& [train, validation, test] = fit().partition;
  return object({{"train", rows(train)}, {"validation", rows(validation)}, {"test", rows(test)}});
}

val Session::stage(const Stage& stage) {
  const Tree& tree = tree_at(stage);
  return object({{"tree", report(tree)}, {"scores", report_scores(fit(), tree)}});
}

val Session::explain(NodeId id, const Stage& stage) {
  const Tree& tree = *current_.tree;
  if (current_.grown) {
    return report(melontree::explain(*current_.grown, grown_node(id, stage)), tree.measure);
  }
  return report(explain_from_counts(tree, id, current_.problem.options.grow.criterion),
                tree.measure);
}

val Session::profile(NodeId id, int feature, const Stage& stage) {
  const Grown& grown = *fit().grown;
  return report(melontree::profile(grown, grown_node(id, stage), feature), grown.tree.measure);
}

val Session::try_test(NodeId id, const val& test) {
  const std::optional<Arithmetic> sum =
      melontree::try_test(*fit().grown, grown_node(id, {}), Reader(to_vector<double>(test)).test());
  return sum ? report(*sum) : val::undefined();
}

val Session::rows_at(NodeId id, int set, const Stage& stage) {
  return report(melontree::rows_at(fit(), tree_at(stage), id, static_cast<RowSet>(set)));
}

val Session::predict(const val& features, int rows, const Stage& stage, bool probabilities) {
  const Tree& tree = tree_at(stage);
  Predictor predictor(tree, features_to_predict(features, rows));
  std::vector<Prediction> predictions(rows);
  for (int row = 0; row < rows; ++row) predictions[row] = predictor.predict(row);
  val result = object({{"values", column_of<double>(predictions, &Prediction::value)},
                       {"leaves", column_of<NodeId>(predictions, &Prediction::node)}});
  if (!probabilities || tree.classes == 0) return result;

  const std::size_t classes = tree.classes;
  std::vector<double> shares(predictions.size() * classes);
  for (int row = 0; row < rows; ++row) {
    predictor.mix(row, kRoot, 1, std::span(shares).subspan(row * classes, classes));
  }
  result.set("probabilities", typed_array(shares));
  return result;
}

val Session::route(const val& features) {
  return report(Predictor(tree_at({}), features_to_predict(features, 1)).route(0));
}

val Session::confusion(int set) {
  const Fit& whole = fit();
  return report(
      confusion_of(*whole.tree, whole.problem.data, whole.partition[static_cast<RowSet>(set)]));
}

val Session::importance() {
  return number_array(melontree::importance(tree_at({}), current_.problem.data.feature_count()));
}

val Session::size_curve() { return report(melontree::size_curve(fit())); }

const Fit& Session::fit() const {
  if (!current_.grown) throw Refusal("needsRows");
  return current_;
}

const Tree& Session::tree_at(const Stage& stage) {
  const auto kind = static_cast<StageKind>(stage.kind);
  if (kind == StageKind::Final) return *current_.tree;
  if (staged_ && staged_->first == stage) return staged_->second;
  const auto steps = static_cast<std::size_t>(std::fmin(std::fmax(stage.amount, 0), kNoLimit));
  const auto after = kind == StageKind::Splits ? after_splits : after_decisions;
  return staged_.emplace(stage, after(fit(), steps)).second;
}

NodeId Session::grown_node(NodeId id, const Stage& stage) {
  return grown_node_of(fit().grown->tree, tree_at(stage), id);
}

Features Session::features_to_predict(const val& features, int rows) const {
  const auto alike = [&](const ColumnPtr& given, const ColumnPtr& own) {
    return given->numeric() == own->numeric() && std::cmp_greater_equal(given->size(), rows);
  };
  Features given = read_columns(features, rows);
  if (!std::ranges::equal(given, current_.problem.data.features, alike))
    throw Refusal("badColumns");
  return given;
}

int Session::add_job(std::unique_ptr<Job> job) {
  jobs_[next_id_] = std::move(job);
  return next_id_++;
}

}  // namespace melontree::wasm
