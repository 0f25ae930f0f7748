#pragma once

#include <algorithm>
#include <optional>
#include <span>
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

// What an error on the row costs.
inline double cost_of_row(const Tree& tree, const Column& target, Row row) {
  return tree.class_costs.empty() ? 1 : tree.class_costs[target.codes()[row]];
}

// A total loss as people read it: the error rate, or the RMSE.
double error_of(double loss, double weight, bool regression);

// The weight of some rows, scaled by the tree's class costs.
double scaled_weight_of(const Tree& tree, const Dataset& data, const Sample& sample);

// How a tree did on some rows.
struct Score {
  // Their targets.
  Tally actual{};
  double loss = 0;
  // Of always answering with the training rows' commonest class, or their mean.
  double baseline_loss = 0;
  // Only where rows have weights: how many rows of the table these are.
  std::optional<double> table_rows{};
  // The loss, scaled by any class costs.
  double cost = 0;
  // Only under class costs: by class, what always answering so would cost.
  std::vector<double> constant_costs{};

  void add(const Score& other);
  bool regression() const { return actual.counts.empty(); }
  double correct() const { return std::max(0.0, actual.weight - loss); }
  // Accuracy, or RMSE.
  double headline() const { return headline_of(loss); }
  double baseline() const { return headline_of(baseline_loss); }
  // None where the targets do not vary.
  std::optional<double> r2() const;

 private:
  double headline_of(double total_loss) const;
};

Score score_rows(const Tree& tree, const Dataset& data, const Sample& sample);
// Of any answers, one for each row. The tree gives only the baseline and the costs.
Score score_answers(const Tree& tree, const Dataset& data, const Sample& sample,
                    std::span<const double> answers);

// Whether prediction ends each training row where training did, as it may not if one had a gap.
bool counts_tell(const Tree& tree);

// The same as `score_rows` for the rows that the tree was grown on, from its counts where they
// tell.
Score score_training_rows(const Tree& tree, const Dataset& data, const Sample& sample);

struct Confusion {
  // By actual class, then by predicted class.
  std::vector<std::vector<double>> matrix;
  // NaN where nothing was predicted as the class, or no row is of it.
  std::vector<double> precision;
  std::vector<double> recall;
};

Confusion confusion_of(const Tree& tree, const Dataset& data, const Sample& sample);
// Of any answers, one for each row.
Confusion confusion_of(const Dataset& data, const Sample& sample, std::span<const double> answers);

}  // namespace melontree
