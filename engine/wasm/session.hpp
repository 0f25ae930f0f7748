#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>

#include "fit/fitting.hpp"
#include "job.hpp"
#include "wasm/values.hpp"

namespace melontree::wasm {

enum class StageKind : std::uint8_t { Final, Splits, Decisions };

struct Stage {
  // A StageKind.
  int kind = 0;
  double amount = 0;

  bool operator==(const Stage&) const = default;
};

// What one JavaScript caller has in the engine: columns and running jobs, which it names by number,
// and the current tree, which every question is about.
class Session {
 public:
  val add_column(const val& column);
  val drop_column(int id);

  val start_fit(const val& features, int target, const val& rows, const Options& options,
                const val& choices);
  val start_cross_validation(const val& fold_of_row);
  val start_giveaways();
  // The job's progress; 1 only once it is done.
  val advance(int job, double budget);
  val finish_fit(int job, bool make_current);
  val finish_cross_validation(int job);
  val finish_giveaways(int job);
  val drop_job(int job);
  val open(const val& features, int classes, int measure, bool blend, const val& fills,
           const val& outline, const Options& options);

  val unpruned();
  val partition();
  val stage(const Stage& stage);
  val explain(NodeId id, const Stage& stage);
  val profile(NodeId id, int feature, const Stage& stage);
  val try_test(NodeId id, const val& test);
  val rows_at(NodeId id, int set, const Stage& stage);
  val predict(const val& features, int rows, const Stage& stage, bool probabilities);
  val route(const val& features);
  val confusion(int set);
  val importance();
  val size_curve();

 private:
  // Refuses while the current tree is one that was opened without its table.
  const Fit& fit() const;
  const Tree& tree_at(const Stage& stage);
  NodeId grown_node(NodeId id, const Stage& stage);
  Features features_to_predict(const val& features, int rows) const;
  int add_job(std::unique_ptr<Job> job);

  int next_id_ = 0;
  std::map<int, ColumnPtr> columns_;
  std::map<int, std::unique_ptr<Job>> jobs_;
  // An opened tree has no `grown`, and features without rows.
  Fit current_;
  // The last one asked for, as views ask again and again.
  std::optional<std::pair<Stage, Tree>> staged_;
};

}  // namespace melontree::wasm
