// A scan moves a sorted list's entries from the right side of a cut to the left, one by one.
//
//   add(entry)            moves one entry
//   may_beat(to_beat)     a cheap test that is false only where the improvement is no greater
//   improvement()         weight × gain, exactly
//   skip(block, to_beat)  optional: moves as many of a block's entries at once as have no better
//                         cut after them, and says how many
//
// Each suits one kind of node, and all give the improvement that `Sides` would.
#pragma once

#include <array>
#include <cstddef>
#include <numbers>
#include <optional>

#include "split/fast/class_scans.hpp"
#include "split/node_targets.hpp"

namespace melontree {

// Laid out as `Sums`.
struct WeightedCounts {
  std::array<double, kMaxClasses + 1> left;
  std::array<double, kMaxClasses + 1> scales;
};

// Classes on weighted rows. It tracks Σ scale × count² on each side. With scales of 1 that gives
// Gini's improvement. With scales of weight / class weight it gives Pearson's chi-square, which
// entropy's improvement in nats never exceeds; so few cuts need a logarithm.
template <bool kCosts>
class WeightedClassScan {
 public:
  WeightedClassScan(const NodeTargets& targets, Sums total, WeightedCounts& counts)
      : targets_(targets),
        amounts_(targets.rows().amounts.data()),
        total_(total),
        weight_(targets.scaled_weight(total)),
        counts_(counts) {
    const bool chi_square = targets.measure() == Measure::Entropy;
    for (std::size_t i = 1; i < total.size(); ++i) {
      const bool scaled = chi_square && total[i] > kNegligible * weight_;
      counts.left[i] = 0;
      counts.scales[i] = scaled ? std::numbers::log2e * weight_ / total[i] : 1;
      right_squares_ += counts.scales[i] * total[i] * total[i];
    }
    undivided_ = right_squares_ / weight_;
    slack_ = kNegligible * right_squares_ * weight_;
  }

  void add(Entry entry) {
    const std::size_t i = targets_.slot(entry) + 1;
    const double weight = amounts_[position_of(entry)];
    const double scaled = weight * counts_.scales[i];
    const double step = 2 * counts_.left[i] + weight;
    left_squares_ += scaled * step;
    right_squares_ += scaled * (step - 2 * total_[i]);
    counts_.left[i] += weight;
    left_weight_ += weight;
    if constexpr (kCosts) left_size_ += targets_.rows().sample->weight(position_of(entry));
  }

  double left_weight() const { return kCosts ? left_size_ : left_weight_; }
  double scaled_left_weight() const { return left_weight_; }

  bool may_beat(double to_beat) const {
    const double right_weight = weight_ - left_weight_;
    return left_squares_ * right_weight + right_squares_ * left_weight_ + slack_ >
           (to_beat + undivided_) * left_weight_ * right_weight;
  }

  double improvement() {
    if (!before_) before_ = targets_.weighted_impurity(total_);
    counts_.left[0] = left_weight();
    return *before_ - targets_.weighted_impurity_of_sides(counts_.left.data(), total_);
  }

 private:
  static constexpr double kNegligible = 1e-13;

  const NodeTargets& targets_;
  const double* amounts_;
  Sums total_;
  double weight_;
  WeightedCounts& counts_;
  double left_weight_ = 0;
  // Without the class costs.
  double left_size_ = 0;
  double left_squares_ = 0;
  double right_squares_ = 0;
  double undivided_;
  // Covers the rounding that the running sums gather.
  double slack_;
  std::optional<double> before_;
};

// Variance.
template <bool kWeighted>
class NumberScan {
 public:
  NumberScan(const NodeTargets& targets, Sums total)
      : weights_(targets.rows().sample->weights.data()),
        amounts_(targets.rows().amounts.data()),
        weight_(total[0]),
        per_weight_(1 / total[0]),
        mean_(total[1] * per_weight_) {}

  void add(Entry entry) {
    const double weight = kWeighted ? weights_[position_of(entry)] : 1;
    excess_ += amounts_[position_of(entry)] - weight * mean_;
    left_weight_ += weight;
  }

  double left_weight() const { return left_weight_; }
  bool may_beat(double to_beat) const {
    return excess_ * excess_ > (to_beat * per_weight_) * balance();
  }
  double improvement() const { return excess_ * excess_ * weight_ / balance(); }

 private:
  double balance() const { return left_weight_ * (weight_ - left_weight_); }

  const double* weights_;
  const double* amounts_;
  double weight_;
  double per_weight_;
  double mean_;
  // Of the left side's targets over the mean.
  double excess_ = 0;
  double left_weight_ = 0;
};

}  // namespace melontree
