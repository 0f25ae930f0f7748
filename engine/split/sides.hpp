#pragma once

#include <vector>

#include "split/node_targets.hpp"

namespace melontree {

// Two sides of a split, between which whole bins move.
class Sides {
 public:
  explicit Sides(const NodeTargets& targets) : targets_(targets) {}

  // Puts everything on the right.
  void reset(Sums total) {
    left_.assign(total.size(), 0);
    right_.assign(total.begin(), total.end());
    undivided_ = targets_.purity_of(total);
  }

  void move_left(Sums bin) { move(bin, right_, left_); }
  void move_right(Sums bin) { move(bin, left_, right_); }

  double left_weight() const { return left_[0]; }
  double right_weight() const { return right_[0]; }
  double merit() const {
    return targets_.purity_of(left_) + targets_.purity_of(right_) - undivided_;
  }

 private:
  static void move(Sums bin, std::vector<double>& from, std::vector<double>& to) {
    for (std::size_t i = 0; i < bin.size(); ++i) {
      from[i] -= bin[i];
      to[i] += bin[i];
    }
  }

  const NodeTargets& targets_;
  std::vector<double> left_;
  std::vector<double> right_;
  double undivided_ = 0;
};

}  // namespace melontree
