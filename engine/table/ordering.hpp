// The two ways in which a numeric column is put in order, once, for the search.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "table/sample.hpp"

namespace melontree {

// Up to this many distinct values, counting them at each node beats keeping a sorted list.
constexpr int kFewValues = 256;

struct Ranks {
  // The distinct values, ascending.
  std::vector<double> values;
  // For each row, an index into `values`, or -1.
  std::vector<std::int32_t> codes;
};

// Nothing if there are more than kFewValues.
std::optional<Ranks> rank_few_values(std::span<const double> numbers);

// Rows by ascending value and then by row; NaNs last.
Rows sorted_order(std::span<const double> numbers);

}  // namespace melontree
