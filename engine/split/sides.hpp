#pragma once

#include <array>

#include "split/node_targets.hpp"

namespace melontree {

// Two sides of a split, between which whole bins move.
class Sides {
 public:
  explicit Sides(const NodeTargets& targets) : targets_(targets) {}

  // Puts everything on the right.
  void reset(Sums total) {
    total_ = total;
    std::fill_n(left_.begin(), total.size(), 0.0);
    undivided_ = targets_.purity_of(total);
  }

  void move_left(Sums bin) {
    for (std::size_t i = 0; i < bin.size(); ++i) left_[i] += bin[i];
  }
  void move_right(Sums bin) {
    for (std::size_t i = 0; i < bin.size(); ++i) left_[i] -= bin[i];
  }

  double left_weight() const { return left_[0]; }
  double right_weight() const { return total_[0] - left_[0]; }
  double merit() const { return targets_.purity_of_sides(left_.data(), total_) - undivided_; }

 private:
  const NodeTargets& targets_;
  Sums total_;
  std::array<double, kMaxClasses + 1> left_{};
  double undivided_ = 0;
};

}  // namespace melontree
