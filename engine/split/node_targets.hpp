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
  int slot_count = 0;
  // By position in the sample.
  std::vector<std::uint8_t> slots{};
  // By position; none where every row adds 1.
  std::vector<double> amounts{};

  bool whole() const { return amounts.empty(); }
};

// A node's targets, laid out once for the searches over all its features.
class NodeTargets {
 public:
  NodeTargets(const Dataset& data, Measure measure) : target_(*data.target), measure_(measure) {}

  // The sample must outlive the searches.
  void load(const Sample& sample, const Tally& tally);

  Measure measure() const { return measure_; }
  const Contributions& rows() const { return rows_; }
  Sums sums() const { return sums_; }
  double weight() const { return sums_[0]; }

  // For the sorted lists, which name rows by their place in the table.
  int slot(Entry entry) const { return slot_of_label_[label_of(entry)]; }
  int label(int slot) const { return labels_[slot]; }
  // Only where the sample is weighted.
  const double* row_weights() const { return row_weights_.data(); }
  // Only where the contributions are not whole.
  const double* row_amounts() const {
    return target_.numeric() ? row_amounts_.data() : row_weights();
  }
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

 private:
  void load_classes(const Sample& sample, const Tally& tally);
  void load_numbers(const Sample& sample, const Tally& tally);
  void scatter(std::span<const double> by_position, std::vector<double>& by_row) const;

  const Column& target_;
  Measure measure_;
  Contributions rows_;
  std::vector<double> sums_;
  std::vector<int> labels_;
  std::array<std::uint8_t, kMaxClasses> slot_of_label_{};
  std::vector<double> row_weights_;
  std::vector<double> row_amounts_;
  std::vector<double> logs_;
};

}  // namespace melontree
