#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace melontree {

using Row = std::uint32_t;
using Rows = std::vector<Row>;

// Some rows of a table, ascending, each with a weight.
struct Sample {
  Rows rows;
  // One for each row, or none while every row is whole.
  std::vector<double> weights{};

  std::size_t size() const { return rows.size(); }
  bool weighted() const { return !weights.empty(); }
  double weight(std::size_t position) const { return weighted() ? weights[position] : 1; }
};

}  // namespace melontree
