#pragma once

#include <algorithm>
#include <array>

#include "split/node_targets.hpp"

namespace melontree {

// Two sides of a split, between which the rows of whole values move.
class Sides {
 public:
  // All start on the right.
  Sides(const NodeTargets& targets, Sums total)  // NOLINT(*-member-init)
      : targets_(targets), total_(total), before_(targets.weighted_impurity(total)) {
    clear();
  }

  void clear() { std::fill_n(left_.begin(), total_.size(), 0.0); }
  void move_left(Sums bin) {
    for (std::size_t i = 0; i < bin.size(); ++i) left_[i] += bin[i];
  }
  void move_right(Sums bin) {
    for (std::size_t i = 0; i < bin.size(); ++i) left_[i] -= bin[i];
  }

  Sums left() const { return {left_.data(), total_.size()}; }
  double lighter_weight() const { return std::min(left_[0], total_[0] - left_[0]); }
  // |D| × Gain = |D| Impurity(D) − Σ |Dᵛ| Impurity(Dᵛ)
  double improvement() const {
    return before_ - targets_.weighted_impurity_of_sides(left_.data(), total_);
  }

 private:
  const NodeTargets& targets_;
  Sums total_;
  double before_;
  std::array<double, kMaxClasses + 1> left_;
};

}  // namespace melontree
