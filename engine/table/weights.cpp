#include "table/weights.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

namespace melontree {

Sample sample_of(const Dataset& data, const Rows& rows) {
  if (!data.weights) return {rows};
  Sample sample;
  for (const Row row : rows) {
    const double weight = data.weights->numbers()[row];
    if (weight > 0) sample.add(row, weight);
  }
  return sample;
}

bool holds_counts(const Sample& sample) {
  return std::ranges::all_of(sample.weights,
                             [](double weight) { return weight == std::trunc(weight); });
}

double observations_in(const Sample& sample) {
  return holds_counts(sample) ? sample.total_weight() : static_cast<double>(sample.size());
}

std::size_t table_rows_in(const Sample& sample) {
  std::size_t rows = sample.empty() ? 0 : 1;
  for (std::size_t i = 1; i < sample.size(); ++i) {
    rows += static_cast<std::size_t>(sample.rows[i] != sample.rows[i - 1]);
  }
  return rows;
}

Sample repeated(const Sample& sample) {
  Rows rows;
  rows.reserve(static_cast<std::size_t>(sample.total_weight()));
  for (std::size_t i = 0; i < sample.size(); ++i) {
    rows.insert(rows.end(), static_cast<std::size_t>(sample.weight(i)), sample.rows[i]);
  }
  return {std::move(rows)};
}

Sample repeated_if_few(Sample sample, int features) {
  // So many cells take a few milliseconds to search.
  constexpr double kFewCells = 1e6;
  constexpr int kCellsForARow = 4;
  constexpr double kFewCopies = 2;
  if (!sample.weighted() || !holds_counts(sample)) return sample;
  const double total = sample.total_weight();
  const bool few = total * (features + kCellsForARow) <= kFewCells ||
                   total <= kFewCopies * static_cast<double>(sample.size());
  return few && total <= kMaxRows ? repeated(sample) : sample;
}

Sample gathered(Sample sample) {
  if (table_rows_in(sample) == sample.size()) return sample;
  Sample once;
  for (std::size_t i = 0; i < sample.size(); ++i) {
    if (i == 0 || sample.rows[i] != sample.rows[i - 1]) once.add(sample.rows[i], 0);
    once.weights.back() += sample.weight(i);
  }
  return once;
}

Sample without(const Sample& all, const Sample& some) {
  Sample rest;
  if (!all.weighted()) {
    std::ranges::set_difference(all.rows, some.rows, std::back_inserter(rest.rows));
    return rest;
  }
  for (std::size_t i = 0, next = 0; i < all.size(); ++i) {
    const bool shared = next < some.size() && some.rows[next] == all.rows[i];
    const double weight = all.weights[i] - (shared ? some.weight(next++) : 0);
    if (weight > 0) rest.add(all.rows[i], weight);
  }
  return rest;
}

double row_weight_of(const Sample& sample) {
  const double total = sample.total_weight();
  return total > 0 && total < 2 ? total / static_cast<double>(sample.size()) : 1;
}

}  // namespace melontree
