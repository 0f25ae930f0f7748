// What JavaScript holds of the engine, beside a `Fit` and a `Job`. None of them ever changes, and
// each lives until its `delete()` is called.
#pragma once

#include <memory>

#include "table/dataset.hpp"
#include "tree/tree.hpp"
#include "wasm/guarded.hpp"

namespace melontree::wasm {

struct ColumnHandle {
  ColumnPtr column;
};

template <>
struct Wire<ColumnPtr> {
  static constexpr std::string type() { return "ColumnHandle | null"; }
  static val write(const ColumnPtr& column) { return val(ColumnHandle{column}); }
  static ColumnPtr read(const val& handle) {
    return handle.isNull() ? nullptr : handle.as<ColumnHandle>().column;
  }
};

// A tree without rows: a saved one, or any stage of a fit.
struct TreeHandle {
  std::shared_ptr<const Tree> tree;
  // Only their types and levels are read.
  Features features;
};

template <>
struct Wire<Test> : WriteVariant<ThresholdTest, CategoryTest, ObliqueTest> {
  static Test read(const val& test) {
    if (!test["terms"].isUndefined()) return test.as<ObliqueTest>();
    if (!test["values"].isUndefined()) return test.as<CategoryTest>();
    return test.as<ThresholdTest>();
  }
};

// A column that is still in JavaScript's memory. Numbers have no levels.
struct ColumnValues {
  struct Array {
    val values;
  };
  Array array;
  std::optional<int> levels;

  // One value stands for all the `rows`.
  ColumnPtr read(std::size_t rows = 1) const;
};

using Columns = std::vector<ColumnValues>;
Features read_columns(const Columns& columns, std::size_t rows);
// Refuses them unless they are of the same types as a tree's own.
Features columns_like(const Features& own, const Columns& columns, int rows);

template <>
struct Wire<ColumnValues::Array> {
  static constexpr std::string type() { return "Float64Array | Int32Array"; }
  static val write(const ColumnValues::Array& array) { return array.values; }
  static ColumnValues::Array read(const val& values) { return {values}; }
};

}  // namespace melontree::wasm
