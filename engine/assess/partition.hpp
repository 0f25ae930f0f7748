#pragma once

#include <cstdint>
#include <vector>

#include "options.hpp"
#include "table/column.hpp"
#include "table/sample.hpp"

namespace melontree {

// In the order of `rowSets` in web/core/workbench/types.ts.
enum class RowSet : std::uint8_t { Train, Validation, Test };

// Each ascending.
struct Partition {
  Rows train{};
  Rows validation{};
  Rows test{};

  const Rows& operator[](RowSet set) const {
    if (set == RowSet::Train) return train;
    return set == RowSet::Validation ? validation : test;
  }
};

// Test rows are drawn first, so adding validation rows does not move them. Every draw is
// stratified: by class, or by tenths of a numeric target's range of ranks.
Partition partition_rows(const Column& target, Rows rows, const RowOptions& options);

// Stratified too. There are fewer folds where there are fewer rows.
std::vector<Rows> make_folds(const Column& target, const Rows& rows, int folds, int seed);

// The rows of `all` that are not in `some`; both are ascending.
Rows without(const Rows& all, const Rows& some);

}  // namespace melontree
