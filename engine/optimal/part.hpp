#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "optimal/ranked_table.hpp"

namespace melontree::optimal {

// Some of a ranked table's rows, in the order of each of its axes.
class Part {
 public:
  explicit Part(const RankedTable& table);
  // The rows of `whole` that take a branch. `branches` is by row of the table.
  Part(const Part& whole, std::span<const int> branches, int branch);

  // Ascending.
  const Rows& rows() const { return rows_; }
  std::size_t size() const { return rows_.size(); }
  // As `Axis::entries`.
  std::span<const std::uint32_t> along(std::size_t axis) const {
    return std::span(entries_).subspan(axis * size(), size());
  }

 private:
  Rows rows_;
  std::vector<std::uint32_t> entries_;
};

// The weight that the best single answer gets wrong.
Weight errors_of_leaf(const RankedTable& table, const Rows& rows);

// By value, the missing one last: the weight of the part's rows that have it.
std::vector<Weight> weights_by_value(const RankedTable& table, const Category& category,
                                     const Part& part);

}  // namespace melontree::optimal
