#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "split/impurity.hpp"
#include "table/dataset.hpp"
#include "table/sample.hpp"
#include "table/sorted_lists.hpp"
#include "table/tally.hpp"

namespace melontree {

// The search's summary of some rows: their weight, then one sum for each slot. In classification a
// slot is a class present at the node, and its sum is that class's weight. In regression the one
// slot sums weight × (target - the node's mean). Summaries add and subtract item by item.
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

// A node's targets, laid out once for the searches over all its features.
class NodeTargets {
 public:
  NodeTargets(const Dataset& data, Measure measure)
      : target_(*data.target), measure_(measure), label_mask_(label_mask_for(data)) {}

  // The sample must outlive the searches.
  void load(const Sample& sample, const Tally& tally);

  Measure measure() const { return measure_; }
  const Contributions& rows() const { return rows_; }
  Sums sums() const { return rows_.total; }
  double weight() const { return rows_.total[0]; }

  // For the sorted lists.
  std::size_t table_rows() const { return target_.size(); }
  Entry label_mask() const { return label_mask_; }
  int slot(Entry entry) const { return slot_of_label_[entry & label_mask_]; }
  int label(int slot) const { return labels_[slot]; }
  // n log₂ n up to the node's weight. Only for entropy on whole rows.
  const double* logs() const { return logs_.data(); }

  double purity_of(Sums sums) const {
    if (measure_ != Measure::Entropy || !rows_.whole()) {
      return purity(measure_, sums.subspan(1), sums[0]);
    }
    double total = -logs_[static_cast<int>(sums[0])];
    for (const double count : sums.subspan(1)) total += logs_[static_cast<int>(count)];
    return total;
  }

  // Of `left` and of the rest of `total`, in one pass. Neither side may be empty.
  double purity_of_sides(const double* left, Sums total) const {
    if (measure_ != Measure::Entropy) {
      double left_squares = 0;
      double right_squares = 0;
      for (std::size_t i = 1; i < total.size(); ++i) {
        left_squares += left[i] * left[i];
        right_squares += (total[i] - left[i]) * (total[i] - left[i]);
      }
      return left_squares / left[0] + right_squares / (total[0] - left[0]);
    }
    const auto both = [&](std::size_t i) { return n_log_n(left[i]) + n_log_n(total[i] - left[i]); };
    double sum = -both(0);
    for (std::size_t i = 1; i < total.size(); ++i) sum += both(i);
    return sum;
  }

 private:
  double n_log_n(double n) const { return rows_.whole() ? logs_[static_cast<int>(n)] : x_log_x(n); }

  void load_classes(const Sample& sample, const Tally& tally);
  void load_numbers(const Sample& sample, const Tally& tally);

  const Column& target_;
  Measure measure_;
  Entry label_mask_;
  Contributions rows_;

  std::vector<int> labels_;
  std::array<std::uint8_t, kMaxClasses> slot_of_label_{};
  std::vector<double> logs_;
};

}  // namespace melontree
