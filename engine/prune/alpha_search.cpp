#include "prune/alpha_search.hpp"

#include <cmath>
#include <limits>
#include <utility>

#include "assess/partition.hpp"
#include "prune/collapse.hpp"

namespace melontree {

AlphaSearch::AlphaSearch(Dataset data, GrownPtr grown, std::vector<PathPoint> points,
                         const Options& options)
    : data_(std::move(data)),
      grown_(std::move(grown)),
      points_(std::move(points)),
      options_(options.prune),
      losses_(points_.size()) {
  if (grown_->training.sample().size() < 2) return;
  folds_ = make_folds(*data_.target, grown_->training.sample().rows, options.rows.folds,
                      options.rows.seed);
}

bool AlphaSearch::advance(std::size_t budget) {
  if (fold_ == folds_.size()) return true;
  if (!grower_) {
    grower_ =
        std::make_unique<Grower>(data_, without(grown_->training.sample().rows, folds_[fold_]),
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

double AlphaSearch::best_alpha() const {
  constexpr double kEqualShare = 1e-10;
  std::size_t best = 0;
  for (std::size_t point = 1; point < points_.size(); ++point) {
    if (losses_[point] <= losses_[best] * (1 + kEqualShare)) best = point;
  }
  return points_[best].alpha;
}

void AlphaSearch::score_fold() {
  Tree tree = grower_->grown()->tree;
  if (options_.collapse) collapse(tree);
  const CostPath path(tree, options_.cost);
  const std::vector<double> losses = path.losses(std::move(tree), data_, folds_[fold_]);
  for (std::size_t point = 0; point < points_.size(); ++point) {
    const double alpha = point + 1 < points_.size()
                             ? std::sqrt(points_[point].alpha) * std::sqrt(points_[point + 1].alpha)
                             : std::numeric_limits<double>::infinity();
    losses_[point] += losses[path.point_at(alpha)];
  }
}

}  // namespace melontree
