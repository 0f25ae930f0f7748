#include "fit/cross_validation.hpp"

#include <cmath>
#include <map>
#include <utility>

#include "refusal.hpp"

namespace melontree {

std::vector<double> packed(const FoldResult& result) {
  const auto& [actual, loss, baseline_loss, table_rows, cost, constant_costs] = result.score;
  std::vector<double> numbers{static_cast<double>(result.leaves),
                              loss,
                              baseline_loss,
                              table_rows.value_or(-1),
                              cost,
                              actual.weight,
                              actual.mean,
                              actual.variance,
                              static_cast<double>(actual.counts.size())};
  numbers.insert(numbers.end(), actual.counts.begin(), actual.counts.end());
  numbers.insert(numbers.end(), constant_costs.begin(), constant_costs.end());
  return numbers;
}

FoldResult unpacked_fold(std::span<const double> numbers) {
  auto next = numbers.begin();
  FoldResult result{.score = {}, .leaves = static_cast<int>(*next++)};
  auto& [actual, loss, baseline_loss, table_rows, cost, constant_costs] = result.score;
  loss = *next++;
  baseline_loss = *next++;
  if (const double rows = *next++; rows >= 0) table_rows = rows;
  for (double* figure : {&cost, &actual.weight, &actual.mean, &actual.variance}) *figure = *next++;
  const auto classes = static_cast<std::ptrdiff_t>(*next++);
  actual.counts.assign(next, next + classes);
  constant_costs.assign(next + classes, numbers.end());
  return result;
}

CrossValidation::CrossValidation(const Fit& fit, std::span<const std::int32_t> fold_of_row)
    : problem_(fit.problem), pool_(pool_of(fit.problem)) {
  problem_.options.grow.settle_row_weight(fit.grown->options.row_weight);
  RowOptions& options = problem_.options.rows;
  if (options.test_table.empty()) pool_ = without(pool_, fit.partition.test);
  // Named validation rows may lie in the fold, so each fold draws the same share for itself.
  const Sample& validation = fit.partition.validation;
  const double share = holds_counts(pool_) ? validation.total_weight() / pool_.total_weight()
                                           : static_cast<double>(validation.size()) /
                                                 static_cast<double>(pool_.size());
  const bool draws = problem_.options.prune.needs_validation() && options.validation_table.empty();
  options = {.validation = draws ? share : 0,
             .folds = options.folds,
             .seed = options.seed,
             .validation_table = options.validation_table,
             .member = options.member,
             .bootstrap = options.bootstrap};

  if (fold_of_row.empty()) {
    folds_ = make_folds(*problem_.data.target, pool_, options.folds, options.seed);
  } else {
    if (fold_of_row.size() != problem_.data.rows()) throw Refusal("badColumns");
    std::map<std::int32_t, Sample> given;
    for (std::size_t i = 0; i < pool_.size(); ++i) {
      Sample& fold = given[fold_of_row[pool_.rows[i]]];
      fold.rows.push_back(pool_.rows[i]);
      if (pool_.weighted()) fold.weights.push_back(pool_.weights[i]);
    }
    for (auto& [number, rows] : given) folds_.push_back(std::move(rows));
  }
  if (folds_.size() < 2) throw Refusal("noTrainingRows");
}

void CrossValidation::keep_only(std::size_t fold) {
  Sample kept = std::move(folds_.at(fold));
  folds_.assign(1, kept);
}

bool CrossValidation::advance(std::size_t budget) {
  if (results_.size() == folds_.size()) return true;
  const Sample& held_out = folds_[results_.size()];
  if (!fitting_) fitting_ = std::make_unique<Fitting>(problem_, without(pool_, held_out));
  if (fitting_->advance(budget)) {
    const Fit fold = std::exchange(fitting_, nullptr)->take();
    const Tree& tree = *fold.tree;
    results_.push_back({score_rows(tree, problem_.data, held_out), leaf_counts(tree)[kRoot]});
  }
  return false;
}

double CrossValidation::progress() const {
  return (static_cast<double>(results_.size()) + (fitting_ ? fitting_->progress() : 0)) /
         static_cast<double>(folds_.size());
}

CrossValidated CrossValidation::result() const {
  CrossValidated result{.folds = results_};
  const auto count = static_cast<double>(results_.size());
  for (const FoldResult& fold : results_) {
    result.pooled.add(fold.score);
    result.mean += fold.score.headline();
  }
  if (problem_.data.weights) result.pooled.table_rows = static_cast<double>(table_rows_in(pool_));
  result.mean /= count;
  double squares = 0;
  for (const FoldResult& fold : results_) {
    const double deviation = fold.score.headline() - result.mean;
    squares += deviation * deviation;
  }
  result.spread = std::sqrt(squares / (count - 1));
  return result;
}

}  // namespace melontree
