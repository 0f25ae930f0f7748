// A scan moves a sorted list's entries from the right side of a cut to the left, one by one.
//
//   add(entry)       moves one entry
//   may_beat(bar)    a cheap test that is false only where the merit is at most `bar`
//   merit()          weight × gain, exactly
//   skip(block, bar) optional: moves a whole block at once if no cut within it can beat `bar`
//
// Each suits one kind of node, and all give the merit that `Sides` would.
#pragma once

#include <algorithm>
#include <cstddef>
#include <numbers>
#include <optional>
#include <span>
#include <vector>

#include "split/node_targets.hpp"

namespace melontree {

constexpr std::size_t kBlock = 32;
using Block = std::span<const Entry, kBlock>;

// Two classes, whole rows.
template <Measure kMeasure>
class TwoClassScan {
 public:
  TwoClassScan(const NodeTargets& targets, Sums total)
      : logs_(targets.logs()),
        label_(targets.label(0)),
        rows_(static_cast<int>(total[0])),
        firsts_(static_cast<int>(total[1])),
        undivided_(kMeasure == Measure::Entropy ? targets.purity_of(total) : 0) {}

  void add(Entry entry) {
    ++left_rows_;
    left_firsts_ += static_cast<int>(label_of(entry) == label_);
  }

  double left_weight() const { return left_rows_; }
  bool may_beat(double bar) const { return beats(left_rows_, left_firsts_, bar); }

  double merit() const {
    if constexpr (kMeasure == Measure::Entropy) return entropy_merit(left_rows_, left_firsts_);
    return gini_numerator(left_rows_, left_firsts_) / gini_denominator(left_rows_);
  }

  // Merit is convex in the left side's two counts, and within a block those stay inside a
  // rectangle. So if none of its corners beats the bar, no cut in the block does.
  bool skip(Block block, double bar) {
    constexpr int kSize = kBlock;
    int firsts = 0;
    for (const Entry entry : block) firsts += static_cast<int>(label_of(entry) == label_);
    if (beats(left_rows_ + firsts, left_firsts_ + firsts, bar) ||
        beats(left_rows_ + kSize - firsts, left_firsts_, bar) ||
        beats(left_rows_ + kSize, left_firsts_ + firsts, bar) || may_beat(bar)) {
      return false;
    }
    left_rows_ += kSize;
    left_firsts_ += firsts;
    return true;
  }

 private:
  bool beats(int rows, int firsts, double bar) const {
    if constexpr (kMeasure == Measure::Entropy) return entropy_merit(rows, firsts) > bar;
    return gini_numerator(rows, firsts) > bar * gini_denominator(rows);
  }

  double entropy_merit(int rows, int firsts) const {
    const int right_rows = rows_ - rows;
    const int right_firsts = firsts_ - firsts;
    return (logs_[firsts] + logs_[rows - firsts] - logs_[rows]) +
           (logs_[right_firsts] + logs_[right_rows - right_firsts] - logs_[right_rows]) -
           undivided_;
  }

  double gini_numerator(double rows, double firsts) const {
    const double excess = firsts * rows_ - rows * firsts_;
    return excess * excess;
  }

  double gini_denominator(double rows) const { return rows * (rows_ - rows) * (rows_ / 2.0); }

  const double* logs_;
  std::uint32_t label_;
  int rows_;
  int firsts_;
  double undivided_;
  int left_rows_ = 0;
  int left_firsts_ = 0;
};

// Entropy over any number of classes, whole rows.
class EntropyScan {
 public:
  EntropyScan(const NodeTargets& targets, Sums total, std::vector<int>& scratch)
      : targets_(targets), logs_(targets.logs()), rows_(static_cast<int>(total[0])) {
    scratch.assign(2 * (total.size() - 1), 0);
    counts_ = scratch.data();
    for (std::size_t slot = 0; slot + 1 < total.size(); ++slot) {
      counts_[2 * slot + 1] = static_cast<int>(total[slot + 1]);
    }
  }

  void add(Entry entry) {
    int* counts = counts_ + std::ptrdiff_t{2} * targets_.slot(entry);
    const int left = counts[0]++;
    const int right = counts[1]--;
    change_ += (logs_[left + 1] - logs_[left]) - (logs_[right] - logs_[right - 1]);
    ++left_rows_;
  }

  double left_weight() const { return left_rows_; }
  bool may_beat(double bar) const { return merit() > bar; }
  double merit() const {
    return change_ + (logs_[rows_] - logs_[rows_ - left_rows_] - logs_[left_rows_]);
  }

 private:
  const NodeTargets& targets_;
  const double* logs_;
  // For each slot, its rows on the left and then on the right.
  int* counts_;
  int rows_;
  int left_rows_ = 0;
  // In the classes' n log n, on both sides together.
  double change_ = 0;
};

// Gini over any number of classes, and entropy on fractional rows. It tracks Σ scale × count² on
// each side. With scales of 1 that gives Gini's merit. With scales of weight / class weight it
// gives Pearson's chi-square, which entropy's merit in nats never exceeds; so few cuts need logs.
template <bool kWeighted>
class SquaresScan {
 public:
  SquaresScan(const NodeTargets& targets, Sums total, std::vector<double>& scratch)
      : targets_(targets), weights_(targets.row_weights()), total_(total) {
    const std::size_t width = total.size();
    scratch.assign(3 * width, 0);
    left_ = std::span(scratch).first(width);
    right_ = std::span(scratch).subspan(width, width);
    scales_ = std::span(scratch).last(width);
    const bool chi_square = targets.measure() == Measure::Entropy;
    for (std::size_t i = 1; i < width; ++i) {
      const bool scaled = chi_square && total[i] > kNegligible * total[0];
      scales_[i] = scaled ? std::numbers::log2e * total[0] / total[i] : 1;
      right_squares_ += scales_[i] * total[i] * total[i];
    }
    undivided_ = right_squares_ / total[0];
    slack_ = kWeighted ? kNegligible * right_squares_ * total[0] : 0;
  }

  void add(Entry entry) {
    const std::size_t i = targets_.slot(entry) + 1;
    const double weight = kWeighted ? weights_[row_of(entry)] : 1;
    const double scaled = kWeighted ? weight * scales_[i] : 1;
    const double step = 2 * left_[i] + weight;
    left_squares_ += scaled * step;
    right_squares_ += scaled * (step - 2 * total_[i]);
    left_[i] += weight;
    left_weight_ += weight;
  }

  double left_weight() const { return left_weight_; }

  bool may_beat(double bar) const {
    const double right_weight = total_[0] - left_weight_;
    return left_squares_ * right_weight + right_squares_ * left_weight_ + slack_ >
           (bar + undivided_) * left_weight_ * right_weight;
  }

  double merit() {
    if constexpr (!kWeighted) {
      return left_squares_ / left_weight_ + right_squares_ / (total_[0] - left_weight_) -
             undivided_;
    }
    if (!purity_) purity_ = targets_.purity_of(total_);
    left_[0] = left_weight_;
    for (std::size_t i = 0; i < total_.size(); ++i) right_[i] = total_[i] - left_[i];
    return targets_.purity_of(left_) + targets_.purity_of(right_) - *purity_;
  }

 private:
  static constexpr double kNegligible = 1e-13;

  const NodeTargets& targets_;
  const double* weights_;
  Sums total_;
  std::span<double> left_;
  std::span<double> right_;
  std::span<double> scales_;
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
      : weights_(targets.row_weights()),
        amounts_(targets.row_amounts()),
        weight_(total[0]),
        mean_(total[1] / total[0]) {}

  void add(Entry entry) {
    left_sum_ += amounts_[row_of(entry)];
    left_weight_ += kWeighted ? weights_[row_of(entry)] : 1;
  }

  double left_weight() const { return left_weight_; }
  bool may_beat(double bar) const { return numerator() > bar * denominator(); }
  double merit() const { return numerator() / denominator(); }

 private:
  double numerator() const {
    const double excess = left_sum_ - left_weight_ * mean_;
    return excess * excess * weight_;
  }
  double denominator() const { return left_weight_ * (weight_ - left_weight_); }

  const double* weights_;
  const double* amounts_;
  double weight_;
  double mean_;
  double left_sum_ = 0;
  double left_weight_ = 0;
};

}  // namespace melontree
