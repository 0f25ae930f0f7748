#pragma once

#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

namespace melontree {

using Row = std::uint32_t;
using Rows = std::vector<Row>;

// Some rows of a table, ascending, each with a weight. A row may be repeated.
struct Sample {
  Rows rows;
  // One for each row, or none while every row is whole.
  std::vector<double> weights{};

  std::size_t size() const { return rows.size(); }
  bool empty() const { return rows.empty(); }
  bool weighted() const { return !weights.empty(); }
  double weight(std::size_t position) const { return weighted() ? weights[position] : 1; }
  double total_weight() const {
    if (!weighted()) return static_cast<double>(size());
    return std::accumulate(weights.begin(), weights.end(), 0.0);
  }

  void add(Row row, double row_weight) {
    rows.push_back(row);
    weights.push_back(row_weight);
  }
  bool operator==(const Sample&) const = default;
};

}  // namespace melontree
