// What JavaScript holds of the engine, beside a `Fit` and a `Job`. None of them ever changes, and
// each lives until its `delete()` is called.
#pragma once

#include <cstddef>
#include <memory>

#include "table/dataset.hpp"
#include "tree/tree.hpp"
#include "wasm/values.hpp"

namespace melontree::wasm {

struct ColumnHandle {
  ColumnPtr column;
};

// A tree without rows: a saved one, or any stage of a fit.
struct TreeHandle {
  std::shared_ptr<const Tree> tree;
  // Only their types and levels are read.
  Features features;
};

// From `{ values, levels }`, where numbers have no levels. One value stands for all the `rows`.
ColumnPtr read_column(const val& column, std::size_t rows = 1);

}  // namespace melontree::wasm
