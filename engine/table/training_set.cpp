#include "table/training_set.hpp"

#include <algorithm>
#include <iterator>
#include <limits>
#include <utility>

#include "table/tally.hpp"
#include "table/weights.hpp"

namespace melontree {

TrainingSet::TrainingSet(Dataset data, Sample sample, const GrowOptions& options)
    : data_(std::move(data)), sample_(std::move(sample)) {
  if (options.missing == Missing::Impute) impute();
  for (const ColumnPtr& column : data_.features) {
    const auto missing = [&](Row row) { return column->missing(row); };
    lacks_.push_back(column->has_missing() && std::ranges::any_of(sample_.rows, missing));
    values_.push_back(codes_present(*column, options.values_from_table));
  }
  classes_ = static_cast<int>(codes_present(*data_.target, options.values_from_table).size());
}

double TrainingSet::greatest_up_to(int feature, double limit) const {
  if (contains_.empty()) {
    contains_.resize(data_.rows());
    for (const Row row : sample_.rows) contains_[row] = true;
  }
  const Column& column = *data_.features[feature];
  const auto value = [&](Entry entry) { return column.numbers()[row_of(entry)]; };
  auto above = std::ranges::partition_point(column.order(),
                                            [&](Entry entry) { return value(entry) <= limit; });
  while (!contains_[row_of(*std::prev(above))]) --above;
  return value(*std::prev(above));
}

void TrainingSet::impute() {
  for (ColumnPtr& column : data_.features) {
    Sample known;
    for (std::size_t i = 0; i < sample_.size(); ++i) {
      if (column->missing(sample_.rows[i])) continue;
      known.rows.push_back(sample_.rows[i]);
      if (sample_.weighted()) known.weights.push_back(sample_.weights[i]);
    }
    if (known.empty()) {
      fills_.push_back(std::numeric_limits<double>::quiet_NaN());
      continue;
    }
    const Tally tally = tally_of(*column, known);
    const auto mode = std::ranges::max_element(tally.counts) - tally.counts.begin();
    fills_.push_back(column->numeric() ? tally.mean : static_cast<double>(mode));
    if (column->has_missing()) column = column->filled(fills_.back());
  }
}

std::vector<std::int32_t> TrainingSet::codes_present(const Column& column, bool whole_table) const {
  if (column.numeric()) return {};
  std::vector<bool> present(column.levels(), whole_table);
  int absent = whole_table ? 0 : column.levels();
  for (std::size_t i = 0; i < sample_.size() && absent > 0; ++i) {
    const std::int32_t code = column.codes()[sample_.rows[i]];
    if (code < 0 || present[code]) continue;
    present[code] = true;
    --absent;
  }
  std::vector<std::int32_t> codes;
  for (std::int32_t code = 0; code < column.levels(); ++code) {
    if (present[code]) codes.push_back(code);
  }
  return codes;
}

GrowOptions resolved_for(const TrainingSet& training, GrowOptions options) {
  options.settle_row_weight(row_weight_of(training.sample()));
  if (!options.balanced) return options;
  // Every class then weighs the same, and all together what they did.
  const Tally tally = tally_of(*training.data().target, training.sample());
  const auto present = static_cast<double>(
      std::ranges::count_if(tally.counts, [](double count) { return count > 0; }));
  options.class_costs.clear();
  for (const double count : tally.counts) {
    options.class_costs.push_back(count > 0 ? tally.weight / (present * count) : 1);
  }
  return options;
}

}  // namespace melontree
