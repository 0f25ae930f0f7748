#pragma once

#include <cstddef>
#include <vector>

#include "table/column.hpp"

namespace melontree {

// A sorted list packs a row and its class into 32 bits.
constexpr int kMaxClasses = 256;
constexpr std::size_t kMaxRows = std::size_t{1} << 23;

using Features = std::vector<ColumnPtr>;

// Columns of one length. Copying it shares them.
struct Dataset {
  Features features;
  // Categories to classify, numbers to regress.
  ColumnPtr target;
  // What each row counts as, or null for 1. See weights.hpp.
  ColumnPtr weights{};

  std::size_t rows() const { return target->size(); }
  int feature_count() const { return static_cast<int>(features.size()); }
  bool regression() const { return target->numeric(); }
  // None in regression.
  int classes() const { return target->levels(); }

  bool operator==(const Dataset&) const = default;
};

}  // namespace melontree
