// The two ways in which a numeric column is put in order, once, for the search.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "table/sample.hpp"

namespace melontree {

// Up to this many distinct values, counting them at each node beats keeping a sorted list.
constexpr int kFewValues = 255;

// For each row, 0 if it lacks the value, and otherwise 1 + the value's code.
using Keys = std::vector<std::uint8_t>;

struct Ranks {
  // The distinct values, ascending: a value's code is its index here.
  std::vector<double> values;
  Keys keys;
};

// Nothing if there are more than kFewValues.
std::optional<Ranks> rank_few_values(std::span<const double> numbers);

// A row, a bit that is set if it has a value, and in the low byte a hash of that value. Where two
// hashes differ so do the values, which spares a scan from fetching them from all over memory.
using Entry = std::uint32_t;
constexpr int kHashBits = 8;
constexpr Entry kKnownBit = 1U << kHashBits;
constexpr Entry kLowByte = kKnownBit - 1;
constexpr int kRowShift = kHashBits + 1;
inline bool is_known(Entry entry) { return (entry & kKnownBit) != 0; }
inline Row row_of(Entry entry) { return entry >> kRowShift; }

// Every row, by ascending value and then by row; NaNs last.
std::vector<Entry> sorted_order(std::span<const double> numbers);

}  // namespace melontree
