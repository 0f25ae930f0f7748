#pragma once

#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "fit/fitting.hpp"
#include "job.hpp"

namespace melontree {

struct FoldResult {
  Score score;
  int leaves = 0;
};

// As numbers, to pass between two running copies of the engine.
std::vector<double> packed(const FoldResult& result);
FoldResult unpacked_fold(std::span<const double> numbers);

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
  // Folds are drawn from the fit's seed. `fold_of_row`, by table row, lets a test take a peer's.
  explicit CrossValidation(const Fit& fit, std::span<const std::int32_t> fold_of_row = {});

  std::size_t size() const { return folds_.size(); }
  // To share the work: one copy fits only a fold, and another adopts the results, in order.
  void keep_only(std::size_t fold);
  void adopt(FoldResult result) { results_.push_back(std::move(result)); }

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
