#include "prune/alpha_search.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "assess/partition.hpp"
#include "prune/collapse.hpp"

namespace melontree {
namespace {

constexpr double kEqualLossShare = 1e-10;

}  // namespace

AlphaSearch::AlphaSearch(Dataset data, GrownPtr grown, std::vector<PathPoint> points,
                         const Options& options)
    : data_(std::move(data)),
      grown_(std::move(grown)),
      points_(std::move(points)),
      options_(options.prune),
      losses_(points_.size()),
      squared_losses_(points_.size()) {
  if (observations_in(grown_->training.sample()) < 2) return;
  folds_ =
      make_folds(*data_.target, grown_->training.sample(), options.rows.folds, options.rows.seed);
}

bool AlphaSearch::advance(std::size_t budget) {
  if (fold_ == folds_.size()) return true;
  if (!grower_) {
    grower_ = std::make_unique<Grower>(data_, without(grown_->training.sample(), folds_[fold_]),
                                       grown_->options, grown_->choices);
  }
  if (grower_->advance(budget)) {
    score_fold();
    grower_.reset();
    ++fold_;
  }
  return false;
}

double AlphaSearch::progress() const {
  if (fold_ == folds_.size()) return 1;
  return (static_cast<double>(fold_) + (grower_ ? grower_->progress() : 0)) /
         static_cast<double>(folds_.size());
}

std::size_t AlphaSearch::point_of_least_loss() const {
  std::size_t best = 0;
  for (std::size_t point = 1; point < points_.size(); ++point) {
    if (losses_[point] <= losses_[best] * (1 + kEqualLossShare)) best = point;
  }
  return best;
}

std::optional<OneStandardError> AlphaSearch::one_standard_error() const {
  if (!options_.one_standard_error) return std::nullopt;
  const std::size_t best = point_of_least_loss();
  const double weight = grown_->tree.nodes[kRoot].weight;
  const double rows = weight / grown_->tree.row_weight;
  OneStandardError rule{.rows = rows,
                        .best_leaves = points_[best].leaves,
                        .least = losses_[best] / weight,
                        .mean_square = squared_losses_[best] / weight};
  rule.standard_error = std::sqrt(std::max(0.0, rule.mean_square - rule.least * rule.least) / rows);
  rule.limit = rule.least + rule.standard_error;
  rule.point = points_.size() - 1;
  while (rule.point > best && losses_[rule.point] / weight > rule.limit * (1 + kEqualLossShare)) {
    --rule.point;
  }
  rule.leaves = points_[rule.point].leaves;
  rule.loss = losses_[rule.point] / weight;
  return rule;
}

double AlphaSearch::best_alpha() const {
  const std::optional<OneStandardError> rule = one_standard_error();
  return points_[rule ? rule->point : point_of_least_loss()].alpha;
}

void AlphaSearch::score_fold() {
  Tree tree = grower_->grown()->tree;
  if (options_.collapse) collapse(tree);
  const CostPath path(tree, options_.cost);
  const std::vector<double> squares =
      options_.one_standard_error ? path.losses(tree, data_, folds_[fold_], LossPower::Squared)
                                  : std::vector<double>();
  const std::vector<double> losses = path.losses(std::move(tree), data_, folds_[fold_]);
  for (std::size_t point = 0; point < points_.size(); ++point) {
    const double alpha = point + 1 < points_.size()
                             ? std::sqrt(points_[point].alpha) * std::sqrt(points_[point + 1].alpha)
                             : std::numeric_limits<double>::infinity();
    const std::size_t pruned = path.point_at(alpha);
    losses_[point] += losses[pruned];
    if (!squares.empty()) squared_losses_[point] += squares[pruned];
  }
}

}  // namespace melontree
