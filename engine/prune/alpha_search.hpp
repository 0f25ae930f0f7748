#pragma once

#include <memory>
#include <vector>

#include "grow/grower.hpp"
#include "job.hpp"
#include "options.hpp"
#include "prune/cost_complexity.hpp"

namespace melontree {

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
  // Once done. The alpha of the least loss; of the smallest tree, if several have it.
  double best_alpha() const;

 private:
  void score_fold();

  Dataset data_;
  GrownPtr grown_;
  std::vector<PathPoint> points_;
  PruneOptions options_;
  std::vector<Rows> folds_;
  std::size_t fold_ = 0;
  std::unique_ptr<Grower> grower_;
  std::vector<double> losses_;
};

}  // namespace melontree
