#pragma once

#include <array>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

#include "options.hpp"
#include "split/fast/closed_forms.hpp"
#include "split/feature_draw.hpp"
#include "split/impurity.hpp"
#include "table/sample.hpp"
#include "table/sorted_lists.hpp"
#include "table/tally.hpp"
#include "table/training_set.hpp"

namespace melontree {

// The search's summary of some rows: their weight, then one sum for each slot. In classification a
// slot is a class present at the node, and sums its rows' weights × any class cost. In regression
// the one slot sums weight × (target - the node's mean). Summaries add and subtract item by item.
using Sums = std::span<const double>;

// What each row of a sample adds to a summary.
struct Contributions {
  const Sample* sample = nullptr;
  // Of them all, laid out as `Sums`.
  std::vector<double> total{};
  // By position in the sample.
  std::vector<std::uint8_t> slots{};
  // By position; none where every row adds 1.
  std::vector<double> amounts{};

  int slot_count() const { return static_cast<int>(total.size()) - 1; }
  bool whole() const { return amounts.empty(); }
};

// A node's rows in all the forms that the searches read.
struct NodeRows {
  Sample sample;
  Tally tally;
  SortedLists lists{};
  DrawKey key = 0;
};

// A node's targets, laid out once for the searches over all its features.
class NodeTargets {
 public:
  NodeTargets(const TrainingSet& training, const GrowOptions& options);

  // The sample must outlive the searches.
  void load(const Sample& sample, const Tally& tally);

  Measure measure() const { return measure_; }
  const Contributions& rows() const { return rows_; }
  Sums sums() const { return rows_.total; }
  // Scores this close are equal.
  double tolerance() const { return tolerance_; }

  // Whether there are class costs. Gains apply them, and least sizes do not.
  bool scaled() const { return !class_costs_.empty(); }
  double scaled_weight(Sums sums) const {
    return scaled() ? std::accumulate(sums.begin() + 1, sums.end(), 0.0) : sums[0];
  }
  // The node's own, scaled.
  double weight() const { return weight_; }
  double true_weight() const { return rows_.total[0]; }

  // Only differences between those of the same rows mean anything.
  double weighted_impurity(Sums sums) const {
    if (closed_) return forms_.of(sums);
    return melontree::weighted_impurity(measure_, sums.subspan(1), scaled_weight(sums));
  }
  // That of `left`, plus that of the rest of `total`.
  double weighted_impurity_of_sides(const double* left, Sums total) const {
    return closed_ ? forms_.of_sides(left, total) : side_by_side(left, total);
  }

  // For the sorted lists.
  std::size_t training_rows() const { return training_rows_; }
  Entry label_mask() const { return label_mask_; }
  int slot(Entry entry) const { return slot_of_label_[entry & label_mask_]; }
  int label(int slot) const { return labels_[slot]; }
  // n log₂ n up to the node's weight. Only for entropy on whole rows.
  const double* logs() const { return forms_.logs(); }

 private:
  double side_by_side(const double* left, Sums total) const;
  void load_classes(const Sample& sample, const Tally& tally);
  void load_numbers(const Sample& sample, const Tally& tally);

  const Column& target_;
  std::span<const double> class_costs_;
  Measure measure_;
  bool closed_;
  ClosedForms forms_;
  double relative_tolerance_;
  std::size_t training_rows_;
  Entry label_mask_;

  Contributions rows_;
  double weight_ = 0;
  double tolerance_ = 0;
  std::vector<int> labels_;
  std::array<std::uint8_t, kMaxClasses> slot_of_label_{};
};

// What the searches of all features at a node share.
struct SearchContext {
  const TrainingSet& training;
  const GrowOptions& options;
  const NodeTargets& targets;
};

}  // namespace melontree
