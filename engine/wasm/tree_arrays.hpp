#pragma once

#include "wasm/handles.hpp"

namespace melontree::wasm {

// A whole tree as tables of typed arrays, so that any size crosses at once.
struct TreeArrays : val {
  TreeArrays() = default;
  explicit TreeArrays(const val& tables) : val(tables) {}
};

TreeArrays arrays_of(const Tree& tree);

}  // namespace melontree::wasm
