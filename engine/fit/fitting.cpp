#include "fit/fitting.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "forest/bag.hpp"
#include "forest/ranked/rank_grower.hpp"
#include "prune/chi_square.hpp"
#include "prune/collapse.hpp"
#include "prune/error_based.hpp"
#include "prune/leaf_penalty.hpp"
#include "prune/validation.hpp"
#include "refusal.hpp"
#include "table/weights.hpp"
#include "tree/relabel.hpp"

namespace melontree {
namespace {

// Sums of squares of anything larger overflow.
constexpr double kLargestTarget = 1e60;

// Nor may the squares of weights overflow, or vanish.
constexpr double kLargestWeight = 1e30;
constexpr double kLeastWeight = 1e-100;

bool usable_weight(double weight) { return weight >= kLeastWeight && weight <= kLargestWeight; }

void resample(Partition& partition, Problem& problem) {
  problem.options.grow.settle_row_weight(row_weight_of(partition.train));
  const Sample observations = observations_of(partition.train);
  const Draws draws = draws_of(observations.size(), problem.options.rows);
  Sample bag = in_bag(observations, draws);
  partition.out_of_bag = out_of_bag(observations, draws);
  // Counts that were too many to train on as rows still are.
  const bool counted = partition.train.weighted() && !observations.weighted();
  partition.train = counted ? gathered(std::move(bag)) : std::move(bag);
}

}  // namespace

void check(const Problem& problem) {
  const auto& [data, rows, options, choices, ranks] = problem;
  if (data.rows() > kMaxRows) throw Refusal("tooManyRowsToTrain", kMaxRows);
  if (data.classes() > kMaxClasses) throw Refusal("tooManyClassesToTrain", kMaxClasses);
  if (rows.empty()) throw Refusal("noTrainingRows");
  check_rows(data, rows);
  check_rows(data, options.rows.validation_table);
  check_rows(data, options.rows.test_table);
  const ClassCosts& costs = options.grow.class_costs;
  if (!costs.empty() && (std::cmp_not_equal(costs.size(), data.classes()) ||
                         !std::ranges::all_of(costs, usable_weight))) {
    throw Refusal("badColumns");
  }
  if (options.cutoff && data.classes() != 2) throw Refusal("badColumns");
  if (data.regression() != (options.grow.criterion == Criterion::Variance)) {
    throw Refusal(data.regression() ? "criterionNeedsClasses" : "criterionNeedsNumbers");
  }
  if (data.regression() && options.prune.needs_classes()) {
    throw Refusal("pruningNeedsClasses");
  }
}

void check_rows(const Dataset& data, const Rows& rows) {
  const auto same_length = [&](const ColumnPtr& column) { return column->size() == data.rows(); };
  if (!std::ranges::all_of(data.features, same_length) ||
      (data.weights && data.weights->numbers().size() != data.rows()) ||
      (!rows.empty() && rows.back() >= data.rows()) ||
      std::ranges::adjacent_find(rows, std::greater_equal{}) != rows.end()) {
    throw Refusal("badColumns");
  }
  for (const Row row : rows) {
    if (data.target->missing(row)) throw Refusal("badColumns");
    if (std::abs(data.target->value(row)) > kLargestTarget) throw Refusal("hugeTarget", row + 1);
    const double weight = data.weights ? data.weights->numbers()[row] : 0;
    if (weight != 0 && !usable_weight(weight)) throw Refusal("extremeWeight", row + 1);
  }
}

Tree Fit::unpruned() const {
  Tree start = grown->tree;
  if (problem.options.prune.collapse) collapse(start);
  return start;
}

std::optional<Score> Fit::score(const Tree& stage, RowSet set) const {
  if (partition[set].empty()) return std::nullopt;
  return (set == RowSet::Train ? score_training_rows : score_rows)(stage, problem.data,
                                                                   partition[set]);
}

Fitting::Fitting(Problem problem, const Fit* previous) : fit_{std::move(problem)} {
  check(fit_.problem);
  start(pool_of(fit_.problem), previous);
}

Fitting::Fitting(Problem problem, Sample part) : fit_{std::move(problem)} {
  start(std::move(part), nullptr);
}

void Fitting::start(Sample pool, const Fit* previous) {
  const auto& [data, rows, options, choices, ranks] = fit_.problem;
  fit_.partition = partition_of(fit_.problem, std::move(pool));
  if (options.rows.member > 0 && options.rows.bootstrap) resample(fit_.partition, fit_.problem);
  if (options.prune.needs_validation() && fit_.partition.validation.empty()) {
    throw Refusal("noValidationRows");
  }
  if (previous != nullptr && previous->problem.data == data &&
      previous->problem.options.grow == options.grow && previous->problem.choices == choices &&
      previous->partition.train == fit_.partition.train) {
    fit_.grown = previous->grown;
    return;
  }
  const auto employ = [&](auto grower) {
    fit_.grown = grower->grown();
    grower_ = std::move(grower);
  };
  const Sample& train = fit_.partition.train;
  if (choices.empty() && RankGrower::suits(data, train, options.grow)) {
    employ(std::make_unique<RankGrower>(
        data, train, options.grow, ranks ? ranks : std::make_shared<RankTable>(data.features)));
  } else {
    employ(std::make_unique<Grower>(data, train, options.grow, choices));
  }
}

bool Fitting::advance(std::size_t budget) {
  if (fit_.tree) return true;
  if (grower_) {
    if (!grower_->advance(budget)) return false;
    grower_.reset();
  }
  const Options& options = fit_.problem.options;
  if (options.prune.method == Pruning::None && !options.prune.collapse) {
    fit_.tree = relabelled({fit_.grown, &fit_.grown->tree}, options.cutoff);
    return true;
  }
  if (tree_.nodes.empty()) {
    tree_ = fit_.unpruned();
    if (options.prune.method == Pruning::CostComplexity) path_.emplace(tree_, options.prune.cost);
    if (path_ && chooses_alpha()) {
      alpha_search_ =
          std::make_unique<AlphaSearch>(fit_.problem.data, fit_.grown, path_->points(), options);
    }
  }
  if (alpha_search_ && !alpha_search_->advance(budget)) return false;
  prune();
  fit_.tree = relabelled(std::make_shared<Tree>(std::move(tree_)), options.cutoff);
  return true;
}

double Fitting::progress() const {
  const double folds = chooses_alpha() ? fit_.problem.options.rows.folds : 0;
  const double grown = grower_ ? grower_->progress() : 1;
  return (grown + folds * (alpha_search_ ? alpha_search_->progress() : 0)) / (1 + folds);
}

bool Fitting::chooses_alpha() const {
  const PruneOptions& options = fit_.problem.options.prune;
  return options.method == Pruning::CostComplexity && !options.alpha && !options.cp;
}

void Fitting::prune() {
  const PruneOptions& options = fit_.problem.options.prune;
  switch (options.method) {
    case Pruning::None:
      break;
    case Pruning::Pre:
      pre_prune(tree_, fit_.problem.data, fit_.partition.validation, options);
      break;
    case Pruning::ReducedError:
      prune_reduced_error(tree_, fit_.problem.data, fit_.partition.validation, options);
      break;
    case Pruning::ErrorBased:
      prune_error_based(tree_, *fit_.grown, options);
      break;
    case Pruning::CostComplexity:
      if (alpha_search_) {
        fit_.path_losses = alpha_search_->losses();
        fit_.one_standard_error = alpha_search_->one_standard_error();
      }
      fit_.alpha = alpha_search_
                       ? alpha_search_->best_alpha()
                       : options.alpha.value_or(options.cp.value_or(0) * path_->root_cost());
      path_->prune(tree_, *fit_.alpha);
      break;
    case Pruning::ChiSquare:
      prune_chi_square(tree_, options.significance);
      break;
    case Pruning::Penalty:
      prune_by_leaf_penalty(tree_, options.penalty);
      break;
  }
}

Sample pool_of(const Problem& problem) {
  Sample pool = sample_of(problem.data, problem.rows);
  if (!problem.options.grow.accelerate) return pool;
  return repeated_if_few(std::move(pool), problem.data.feature_count());
}

Partition partition_of(const Problem& problem, Sample pool) {
  const auto& [data, rows, options, choices, ranks] = problem;
  Partition partition = partition_rows(*data.target, std::move(pool), options.rows);
  if (!options.rows.validation_table.empty()) {
    partition.validation = sample_of(data, options.rows.validation_table);
  }
  if (!options.rows.test_table.empty()) {
    partition.test = sample_of(data, options.rows.test_table);
  }
  return partition;
}

Fit fit(Problem problem, const Fit* previous) {
  Fitting fitting(std::move(problem), previous);
  fitting.finish();
  return fitting.take();
}

}  // namespace melontree
