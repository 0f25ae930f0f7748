// A quick upper bound on the improvement of any threshold of a feature, under Gini or variance.
//
// With i of n rows on the left, improvement is excess² × n / (i (n − i)), where the excess is what
// the left side holds beyond its share: of the targets' sum, or of each class. This takes four cuts
// at a time, in single precision and with no branch, and then adds the most that rounding can have
// cost. So only the features that may win or tie need the exact search, and the tree is the same.
#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "numeric/lanes.hpp"
#include "split/histogram.hpp"
#include "split/node_targets.hpp"

namespace melontree {

constexpr double kUnbounded = std::numeric_limits<double>::infinity();

class UpperBound {
 public:
  explicit UpperBound(const NodeTargets& targets) : targets_(targets) {}

  // False where the node's rows or measure allow no bound.
  bool load();
  // Both are over the rows that have the value, and give kUnbounded where they would not be quick.
  double of_list(const List& list);
  double of_ranks(const Ranks& ranks);

 private:
  static constexpr std::size_t kStride = KeyCounters::kStride;

  void load_numbers();
  double of_many_classes(List list);
  double allowing_for_rounding(double improvement) const;

  const NodeTargets& targets_;
  // In regression, by position: the target less the node's mean, in whole units.
  std::vector<std::uint32_t> units_;
  // Of the units, or the rows of the first class. Negative numbers wrap around.
  std::uint32_t total_ = 0;
  // Improvement for each squared unit.
  double scale_ = 0;
  // Rounding changes the square root of a improvement by fewer units than this.
  double slack_ = 0;

  // By label.
  std::array<std::uint32_t, kMaxClasses> side_counts_{};
  KeyCounters counters_;
  std::array<WordLanes, kStride / kLanes> left_rows_{};
  std::array<float, kMaxClasses> class_rows_{};
};

}  // namespace melontree
