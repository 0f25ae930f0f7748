#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "split/node_targets.hpp"
#include "table/column.hpp"

namespace melontree {

// For whole rows: how many of each slot have each key, at slot × kStride + key. All are zero to
// begin with, and whoever reads one puts it back to zero.
class KeyCounters {
 public:
  // Every key, and a cache line more: at a power of two, all slots would share a few lines.
  static constexpr std::size_t kStride = kFewValues + 1 + 16;

  std::uint32_t* count(const Keys& keys, const Contributions& rows);

 private:
  std::vector<std::uint32_t> counters_;
};

// A node's rows summed by the value of one feature: a bin for each code present, ascending.
class Histogram {
 public:
  // Of a categorical column, or a numeric one that has ranks.
  void count(const Column& column, const Contributions& rows);
  // Of a numeric column that has a sorted list. A value's code is the first row that has it.
  void count_sorted(const Column& column, List list, const Contributions& rows);

  std::size_t size() const { return size_; }
  std::int32_t code(std::size_t bin) const { return static_cast<std::int32_t>(keys_[bin]) - 1; }
  // Of a numeric column. It points into the column, and so outlasts the count.
  const double* value(std::size_t bin) const { return &values_[code(bin)]; }
  Sums operator[](std::size_t bin) const { return {&cells_[cells_of_key_[keys_[bin]]], width_}; }
  Sums missing() const { return {&cells_[kMissingAt], width_}; }
  // All the bins together.
  Sums known() const { return known_; }

 private:
  // An offset of 0 stands for a key that has no cells yet.
  static constexpr std::uint32_t kMissingAt = 1;

  void clear(std::size_t levels, const Contributions& rows);
  void sum_known(const Contributions& rows);
  void count_whole_rows(const Keys& keys, std::size_t levels, const Contributions& rows);
  template <class KeyOf>
  void count_keys_met(const KeyOf& key_of, const Contributions& rows);
  std::uint32_t open_bin(std::uint32_t key);

  // By code.
  const double* values_ = nullptr;
  std::size_t width_ = 0;
  std::size_t size_ = 0;
  // A key is 0 for a missing value, and otherwise 1 + the code. These are the bins' keys.
  std::vector<std::uint32_t> keys_;
  std::vector<std::uint32_t> cells_of_key_;
  // Zero beyond those used.
  std::vector<double> cells_;
  std::uint32_t cells_used_ = 0;
  KeyCounters counters_;
  std::vector<double> known_cells_;
  Sums known_;
};

}  // namespace melontree
