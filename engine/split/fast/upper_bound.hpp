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
#include "split/node_targets.hpp"

namespace melontree {

constexpr double kUnbounded = std::numeric_limits<double>::infinity();

class UpperBound {
 public:
  explicit UpperBound(const NodeTargets& targets) : targets_(targets) {}

  // False where the node's rows or measure allow no bound.
  bool load();
  // Bounds are over the rows that have the value. This one is kUnbounded where it would not be
  // quick, and may be loose for a list that is far behind an earlier one.
  double of_list(const List& list);
  // Whether `of_ranks` serves the feature, and would be quick.
  bool suits(const Ranks& ranks) const {
    constexpr std::size_t kCountersPerRow = 32;
    const Contributions& rows = targets_.rows();
    return rows.whole() &&
           rows.slot_count() * ranks.values.size() <= kCountersPerRow * rows.sample->size();
  }
  // A feature in each lane.
  std::array<double, kLanes> of_ranks(const std::array<const Ranks*, kLanes>& features);

 private:
  template <bool kCentred, class UnitsAt>
  double greatest_improvement(List list, const UnitsAt& units_at);
  double of_two_classes_by_blocks(List list);
  void tabulate_cuts();
  void count_keys(const std::array<const Ranks*, kLanes>& features, std::size_t stride);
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
  // Rounding changes the square root of an improvement by fewer units than this.
  double slack_ = 0;

  // By label.
  std::array<std::uint32_t, kMaxClasses> side_counts_{};
  // For a list that lacks no value, by the rows i on the left: their share of `total_`, and
  // 1 / (i (n − i)), or 0 beyond the last cut.
  struct FourCuts {
    FloatLanes shares;
    FloatLanes weights;
  };
  std::vector<FourCuts> cuts_;
  bool tabulated_ = false;
  // The greatest excess² / (i (n − i)) that any list has had at this node.
  float record_ = 0;

  // By slot, key and lane. All are zero between uses.
  std::vector<std::uint32_t> counters_;
  // By key, and by slot.
  std::array<WordLanes, kFewValues + 1> left_rows_{};
  std::array<FloatLanes, kMaxClasses> class_rows_{};
};

}  // namespace melontree
