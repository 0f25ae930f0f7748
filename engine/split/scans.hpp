// A scan moves a sorted list's entries from the right side of a cut to the left, one by one.
//
//   add(entry)        moves one entry
//   may_beat(bar)     a cheap test that is false only where the merit is at most `bar`
//   merit()           weight × gain, exactly
//   skip(block, bar)  optional: moves as many of a block's entries at once as have no cut after
//                     them that beats `bar`, and says how many
//
// Each suits one kind of node, and all give the merit that `Sides` would.
#pragma once

#include <array>
#include <cstddef>
#include <numbers>
#include <optional>

#include "split/class_scans.hpp"
#include "split/node_targets.hpp"

namespace melontree {

// Laid out as `Sums`.
struct WeightedCounts {
  std::array<double, kMaxClasses + 1> left;
  std::array<double, kMaxClasses + 1> scales;
};

// Classes on fractional rows. It tracks Σ scale × count² on each side. With scales of 1 that gives
// Gini's merit. With scales of weight / class weight it gives Pearson's chi-square, which entropy's
// merit in nats never exceeds; so few cuts need a logarithm.
class WeightedClassScan {
 public:
  WeightedClassScan(const NodeTargets& targets, Sums total, WeightedCounts& counts)
      : targets_(targets),
        weights_(targets.rows().sample->weights.data()),
        total_(total),
        weight_(total[0]),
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
    const double weight = weights_[position_of(entry)];
    const double scaled = weight * counts_.scales[i];
    const double step = 2 * counts_.left[i] + weight;
    left_squares_ += scaled * step;
    right_squares_ += scaled * (step - 2 * total_[i]);
    counts_.left[i] += weight;
    left_weight_ += weight;
  }

  double left_weight() const { return left_weight_; }

  bool may_beat(double bar) const {
    const double right_weight = weight_ - left_weight_;
    return left_squares_ * right_weight + right_squares_ * left_weight_ + slack_ >
           (bar + undivided_) * left_weight_ * right_weight;
  }

  double merit() {
    if (!purity_) purity_ = targets_.purity_of(total_);
    counts_.left[0] = left_weight_;
    return targets_.purity_of_sides(counts_.left.data(), total_) - *purity_;
  }

 private:
  static constexpr double kNegligible = 1e-13;

  const NodeTargets& targets_;
  const double* weights_;
  Sums total_;
  double weight_;
  WeightedCounts& counts_;
  double left_weight_ = 0;
  double left_squares_ = 0;
  double right_squares_ = 0;
  double undivided_;
  // Covers the rounding that the running sums gather.
  double slack_;
  std::optional<double> purity_;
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
  bool may_beat(double bar) const { return excess_ * excess_ > (bar * per_weight_) * balance(); }
  double merit() const { return excess_ * excess_ * weight_ / balance(); }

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
