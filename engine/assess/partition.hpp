#pragma once

#include <cstdint>
#include <vector>

#include "options.hpp"
#include "table/column.hpp"
#include "table/sample.hpp"
#include "table/weights.hpp"

namespace melontree {

enum class RowSet : std::uint8_t { Train, Validation, Test };

// A row that holds a count may be in several, each with its part of the count.
struct Partition {
  Sample train{};
  Sample validation{};
  Sample test{};
  // Only for a member of a forest, whose `train` is its bag.
  Sample out_of_bag{};

  const Sample& operator[](RowSet set) const {
    if (set == RowSet::Train) return train;
    return set == RowSet::Validation ? validation : test;
  }
};

// Test rows are drawn first, so adding validation rows does not move them. Every draw is
// stratified: by class, or by tenths of a numeric target's range of ranks.
Partition partition_rows(const Column& target, Sample pool, const RowOptions& options);

// Stratified too. There are fewer folds where there are fewer rows.
std::vector<Sample> make_folds(const Column& target, const Sample& pool, int folds, int seed);

}  // namespace melontree
