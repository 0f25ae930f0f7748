#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "grow/grower.hpp"
#include "job.hpp"
#include "options.hpp"
#include "prune/cost_complexity.hpp"

namespace melontree {

// Breiman's rule, worked. Losses are cross-validated, and are means over the rows.
struct OneStandardError {
  double rows = 0;
  // Of the tree with the least loss: its leaves, that loss, and the mean of the rows' squared
  // losses.
  int best_leaves = 0;
  double least = 0;
  double mean_square = 0;
  // √((mean_square − least²) / rows), and the least loss plus that.
  double standard_error = 0;
  double limit = 0;
  // The smallest tree within the limit.
  std::size_t point = 0;
  int leaves = 0;
  double loss = 0;
};

// Cross-validates every tree on a cost-complexity path. Each fold grows its own tree, and prunes it
// at the geometric mean of the alphas for which that point is best.
class AlphaSearch : public Job {
 public:
  // `data` is as given to growth, before any imputation.
  AlphaSearch(Dataset data, GrownPtr grown, std::vector<PathPoint> points, const Options& options);

  bool advance(std::size_t budget) override;
  double progress() const override;

  // Once done. By point: the loss on the held-out rows of all folds.
  const std::vector<double>& losses() const { return losses_; }
  // Once done, where the rule is asked for.
  std::optional<OneStandardError> one_standard_error() const;
  // Once done. The alpha that the rule gives, or else that of the least loss.
  double best_alpha() const;

 private:
  void score_fold();
  // The smallest tree, if several have it.
  std::size_t point_of_least_loss() const;

  Dataset data_;
  GrownPtr grown_;
  std::vector<PathPoint> points_;
  PruneOptions options_;
  std::vector<Sample> folds_;
  std::size_t fold_ = 0;
  std::unique_ptr<Grower> grower_;
  std::vector<double> losses_;
  // Only under the one-standard-error rule.
  std::vector<double> squared_losses_;
};

}  // namespace melontree
