#include "fit/leakage.hpp"

#include <algorithm>

namespace melontree {

LeakageSearch::LeakageSearch(const Fit& fit) : data_(fit.problem.data) {
  // With fewer rows, a perfect feature is as likely to be luck.
  constexpr double kLeastRows = 30;
  constexpr double kRowsSampled = 4000;
  Sample rows = fit.partition.train;
  if (observations_in(rows) < kLeastRows) return;
  if (observations_in(rows) > kRowsSampled) {
    rows = partition_rows(*data_.target, rows, {.test = kRowsSampled}).test;
  }
  halves_ = partition_rows(*data_.target, rows, {.test = 0.5});
}

bool LeakageSearch::advance(std::size_t /*budget*/) {
  constexpr int kMostLeaves = 32;
  constexpr double kShareOfBaseline = 0.05;
  if (halves_.train.empty() || next_ == data_.feature_count()) return true;
  const Dataset alone{{data_.features[next_]}, data_.target, data_.weights};
  Grower grower(alone, halves_.train,
                {.criterion = data_.regression() ? Criterion::Variance : Criterion::Gini,
                 .missing = Missing::BestSide,
                 .max_leaves = std::max(kMostLeaves, data_.classes())});
  grower.finish();
  const Score score = score_rows(grower.grown()->tree, alone, halves_.test);
  if (score.baseline_loss > 0 && score.loss <= kShareOfBaseline * score.baseline_loss) {
    found_.push_back(next_);
  }
  ++next_;
  return false;
}

double LeakageSearch::progress() const {
  return static_cast<double>(next_) / std::max(data_.feature_count(), 1);
}

}  // namespace melontree
