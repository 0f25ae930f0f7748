// The scans for classes on whole rows. See scans.hpp for what a scan is.
//
// Improvement is convex in the left side's counts. So along a run of rows of one class it is
// greatest at an end, and a run whose two ends are at most the best so far is passed over in one
// step.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "split/node_targets.hpp"

namespace melontree {

constexpr std::size_t kBlock = 32;
// Up to kBlock entries of a list; one more always follows.
using Block = List;

// Bit i is set if `holds(i)`. The compiler vectorises the full block.
template <class Predicate>
std::uint32_t bits_where(std::size_t size, const Predicate& holds) {
  static constexpr auto kBits = [] {
    std::array<std::uint32_t, kBlock> bits{};
    for (std::size_t i = 0; i < kBlock; ++i) bits.at(i) = 1U << i;
    return bits;
  }();
  std::uint32_t bits = 0;
  for (std::size_t i = 0; i < size; ++i) bits |= kBits[i] & -static_cast<std::uint32_t>(holds(i));
  return bits;
}

// Moves runs across for as long as their ends do not beat the best so far; returns the entries
// moved.
template <class Scan>
[[gnu::always_inline]] inline std::size_t skip_runs(Scan& scan, Block block, Entry label_mask,
                                                    double to_beat) {
  if (scan.may_beat(to_beat)) return 0;
  const Entry* entries = block.data();
  const auto changes = [=](std::size_t i) {
    return ((entries[i] ^ entries[i + 1]) & label_mask) != 0;
  };
  std::size_t moved = 0;
  for (std::uint32_t ends = bits_where(block.size(), changes) | (1U << (block.size() - 1));
       ends != 0; ends &= ends - 1) {
    const std::size_t end = std::countr_zero(ends) + 1;
    const auto length = static_cast<int>(end - moved);
    scan.add(entries[moved], length);
    if (scan.may_beat(to_beat)) {
      scan.add(entries[moved], -length);
      break;
    }
    moved = end;
  }
  return moved;
}

template <Measure kMeasure>
class TwoClassScan {
 public:
  TwoClassScan(const NodeTargets& targets, Sums total)
      : logs_(targets.logs()),
        label_mask_(targets.label_mask()),
        label_(targets.label(0)),
        rows_(static_cast<int>(total[0])),
        firsts_(static_cast<int>(total[1])),
        all_rows_(total[0]),
        all_firsts_(total[1]),
        undivided_(kMeasure == Measure::Entropy
                       ? logs_[firsts_] + logs_[rows_ - firsts_] - logs_[rows_]
                       : 0) {}

  void add(Entry entry, int times = 1) {
    left_rows_ += times;
    left_firsts_ += times & -static_cast<int>((entry & label_mask_) == label_);
  }

  double left_weight() const { return left_rows_; }
  bool may_beat(double to_beat) const { return beats(left_rows_, left_firsts_, to_beat); }

  double improvement() const {
    if constexpr (kMeasure == Measure::Entropy)
      return entropy_improvement(left_rows_, left_firsts_);
    return gini_numerator(left_rows_, left_firsts_) / gini_denominator(left_rows_);
  }

  // Within a block the two counts stay inside a rectangle. If none of its corners beats the best so
  // far, no cut in the block does.
  std::size_t skip(Block block, double to_beat) {
    if (block.size() == kBlock) {
      constexpr int kSize = kBlock;
      int firsts = 0;
      for (const Entry entry : block.first<kBlock>()) {
        firsts += static_cast<int>((entry & label_mask_) == label_);
      }
      if (!(beats(left_rows_ + firsts, left_firsts_ + firsts, to_beat) ||
            beats(left_rows_ + kSize - firsts, left_firsts_, to_beat) ||
            beats(left_rows_ + kSize, left_firsts_ + firsts, to_beat) || may_beat(to_beat))) {
        left_rows_ += kSize;
        left_firsts_ += firsts;
        return kBlock;
      }
    }
    return skip_runs(*this, block, label_mask_, to_beat);
  }

 private:
  bool beats(int rows, int firsts, double to_beat) const {
    if constexpr (kMeasure == Measure::Entropy) return entropy_improvement(rows, firsts) > to_beat;
    return gini_numerator(rows, firsts) > to_beat * gini_denominator(rows);
  }

  double entropy_improvement(int rows, int firsts) const {
    const int right_rows = rows_ - rows;
    const int right_firsts = firsts_ - firsts;
    return (logs_[firsts] + logs_[rows - firsts] - logs_[rows]) +
           (logs_[right_firsts] + logs_[right_rows - right_firsts] - logs_[right_rows]) -
           undivided_;
  }

  double gini_numerator(double rows, double firsts) const {
    const double excess = firsts * all_rows_ - rows * all_firsts_;
    return excess * excess;
  }

  double gini_denominator(double rows) const { return rows * (all_rows_ - rows) * (all_rows_ / 2); }

  const double* logs_;
  Entry label_mask_;
  Entry label_;
  int rows_;
  int firsts_;
  double all_rows_;
  double all_firsts_;
  double undivided_;
  int left_rows_ = 0;
  int left_firsts_ = 0;
};

// By label: its rows on the two sides.
using SideCounts = std::array<std::array<int, 2>, kMaxClasses>;

// Keeps Σ count², or Σ count log count, on each side as the counts change.
template <Measure kMeasure>
class ManyClassScan {
 public:
  ManyClassScan(const NodeTargets& targets, Sums total, SideCounts& counts)
      : logs_(targets.logs()),
        counts_(counts),
        label_mask_(targets.label_mask()),
        rows_(static_cast<int>(total[0])) {
    for (int slot = 0; slot < targets.rows().slot_count(); ++slot) {
      const auto count = static_cast<int>(total[slot + 1]);
      counts_[targets.label(slot)] = {0, count};
      right_ += term(count);
    }
    undivided_ = kMeasure == Measure::Entropy ? right_ - logs_[rows_] : right_ / total[0];
  }

  void add(Entry entry, int times = 1) {
    auto& [left, right] = counts_[entry & label_mask_];
    left_ += change(left, times);
    right_ += change(right, -times);
    left += times;
    right -= times;
    left_rows_ += times;
  }

  double left_weight() const { return left_rows_; }

  bool may_beat(double to_beat) const {
    if constexpr (kMeasure == Measure::Entropy) return improvement() > to_beat;
    const double left_rows = left_rows_;
    const double right_rows = rows_ - left_rows_;
    return left_ * right_rows + right_ * left_rows >
           (to_beat + undivided_) * left_rows * right_rows;
  }

  double improvement() const {
    const int right_rows = rows_ - left_rows_;
    if constexpr (kMeasure == Measure::Entropy) {
      return (left_ - logs_[left_rows_]) + (right_ - logs_[right_rows]) - undivided_;
    }
    return left_ / left_rows_ + right_ / right_rows - undivided_;
  }

  std::size_t skip(Block block, double to_beat) {
    return skip_runs(*this, block, label_mask_, to_beat);
  }

 private:
  double term(int count) const { return change(0, count); }

  double change(int count, int by) const {
    if constexpr (kMeasure == Measure::Entropy) return logs_[count + by] - logs_[count];
    return static_cast<double>(2 * count + by) * by;
  }

  const double* logs_;
  SideCounts& counts_;
  Entry label_mask_;
  int rows_;
  int left_rows_ = 0;
  double left_ = 0;
  double right_ = 0;
  double undivided_;
};

}  // namespace melontree
