#pragma once

#include <memory>
#include <span>
#include <vector>

#include "fit/fitting.hpp"
#include "job.hpp"

namespace melontree {

struct FoldResult {
  Score score;
  int leaves = 0;
};

struct CrossValidated {
  std::vector<FoldResult> folds{};
  Score pooled{};
  // The mean and the sample standard deviation of the folds' headline figures.
  double mean = 0;
  double spread = 0;
};

// Repeats a whole fit, imputation and pruning included, without each fold of its non-test rows.
class CrossValidation : public Job {
 public:
  // `fold_of_row` is by table row; without it, folds are drawn from the fit's seed.
  explicit CrossValidation(const Fit& fit, std::span<const std::int32_t> fold_of_row = {});

  bool advance(std::size_t budget) override;
  double progress() const override;
  // Once done.
  CrossValidated result() const;

 private:
  Problem problem_;
  Sample pool_;
  std::vector<Sample> folds_;
  std::unique_ptr<Fitting> fitting_;
  std::vector<FoldResult> results_;
};

}  // namespace melontree
