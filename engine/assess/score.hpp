#pragma once

#include <optional>
#include <vector>

#include "table/dataset.hpp"
#include "table/tally.hpp"
#include "tree/tree.hpp"

namespace melontree {

// One wrong class, or the squared error.
inline double loss_of(const Column& target, Row row, double predicted) {
  const double error = target.value(row) - predicted;
  return target.numeric() ? error * error : static_cast<double>(error != 0);
}

// A total loss as people read it: the error rate, or the RMSE.
double error_of(double loss, double rows, bool regression);

// How a tree did on some rows.
struct Score {
  // Their targets.
  Tally actual{};
  double loss = 0;
  // Of always answering as the root does.
  double baseline_loss = 0;

  void add(const Score& other);
  bool regression() const { return actual.counts.empty(); }
  // Accuracy, or RMSE.
  double headline() const { return headline_of(loss); }
  double baseline() const { return headline_of(baseline_loss); }
  // None where the targets do not vary.
  std::optional<double> r2() const;

 private:
  double headline_of(double total_loss) const;
};

Score score_rows(const Tree& tree, const Dataset& data, const Rows& rows);

// The same for the rows that the tree was grown on, from its counts where they tell.
Score score_training_rows(const Tree& tree, const Dataset& data, const Rows& rows);

struct Confusion {
  // By actual class, then by predicted class.
  std::vector<std::vector<double>> matrix;
  // NaN where nothing was predicted as the class, or no row is of it.
  std::vector<double> precision;
  std::vector<double> recall;
};

Confusion confusion_of(const Tree& tree, const Dataset& data, const Rows& rows);

}  // namespace melontree
