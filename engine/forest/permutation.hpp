// Breiman's importance: how much worse a member does on its out-of-bag rows once one feature's
// values are shuffled among them.
#pragma once

#include <cstddef>
#include <vector>

#include "forest/bagging.hpp"
#include "job.hpp"

namespace melontree {

struct PermutationImportance {
  // The members' mean rise in the error rate, weighted by any costs, or in the mean squared error.
  double rise = 0;
  double standard_error = 0;
};

class Permutation : public Job {
 public:
  // Over the first so many members.
  Permutation(std::shared_ptr<const Bagging> bagging, std::size_t members);

  bool advance(std::size_t budget) override;
  double progress() const override;
  // Once done: by feature, or none if no member has rows out of its bag.
  std::vector<PermutationImportance> result() const;

 private:
  void start_member();
  double mean_loss(const Features& features) const;

  std::shared_ptr<const Bagging> bagging_;
  std::size_t members_;
  std::size_t member_ = 0;
  int feature_ = 0;
  // By feature, then by member.
  std::vector<std::vector<double>> rises_;

  // The member's out-of-bag rows, as a table of their own.
  Dataset unseen_{};
  Sample rows_{};
  std::vector<bool> asked_{};
  double loss_ = 0;
};

}  // namespace melontree
