#pragma once

#include <vector>

#include "fit/fitting.hpp"
#include "job.hpp"

namespace melontree {

// Finds the features that predict the target almost alone, and so may have been derived from it: a
// small tree on that one feature, tried on rows that it has not seen, makes at most a twentieth of
// the baseline's loss. Uses a sample of the training rows.
class LeakageSearch : public Job {
 public:
  explicit LeakageSearch(const Fit& fit);

  // One feature a step.
  bool advance(std::size_t budget) override;
  double progress() const override;
  // Once done.
  const std::vector<int>& found() const { return found_; }

 private:
  Dataset data_;
  Partition halves_;
  int next_ = 0;
  std::vector<int> found_;
};

}  // namespace melontree
