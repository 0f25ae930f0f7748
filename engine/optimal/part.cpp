#include "optimal/part.hpp"

#include <algorithm>
#include <numeric>

namespace melontree::optimal {

Part::Part(const RankedTable& table) : rows_(table.size()) {
  std::iota(rows_.begin(), rows_.end(), 0);
  for (const Axis& axis : table.axes) {
    entries_.insert(entries_.end(), axis.entries.begin(), axis.entries.end());
  }
}

Part::Part(const Part& whole, std::span<const int> branches, int branch) {
  for (const Row row : whole.rows_) {
    if (branches[row] == branch) rows_.push_back(row);
  }
  // Every entry is written and only some are kept, which spares an unpredictable jump.
  entries_.resize(whole.entries_.size() / whole.size() * size() + 1);
  std::uint32_t* next = entries_.data();
  std::uint32_t begun = 0;
  for (const std::uint32_t entry : whole.entries_) {
    const auto kept = static_cast<std::uint32_t>(branches[row_in(entry)] == branch);
    *next = entry | begun;
    begun = *next & 1 & ~kept;
    next += kept;
  }
  entries_.pop_back();
}

Weight errors_of_leaf(const RankedTable& table, const Rows& rows) {
  std::vector<Weight> counts(table.classes);
  for (const Row row : rows) counts[table.labels[row]] += table.weights[row];
  return std::accumulate(counts.begin(), counts.end(), Weight{0}) - std::ranges::max(counts);
}

std::vector<Weight> weights_by_value(const RankedTable& table, const Category& category,
                                     const Part& part) {
  std::vector<Weight> weights(category.missing() + 1);
  for (const Row row : part.rows()) weights[category.values[row]] += table.weights[row];
  return weights;
}

}  // namespace melontree::optimal
