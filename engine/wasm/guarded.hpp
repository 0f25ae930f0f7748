// A C++ exception would reach JavaScript with no message, and leak what the call had on the stack.
// So a call that fails returns an empty value, and leaves its reason for `takeFailure`.
#pragma once

#include "wasm/wire.hpp"

namespace melontree::wasm {

// Only within a catch block.
void record_failure();

template <auto kFunction, class Result, class... Arguments>
auto guard(Result (* /*unused*/)(Arguments...)) {
  declare<Result>();
  (declare<std::remove_cvref_t<Arguments>>(), ...);
  return +[](Arguments... arguments) -> Result {
    try {
      return kFunction(std::forward<Arguments>(arguments)...);
    } catch (...) {
      record_failure();
      return {};
    }
  };
}

// The function as embind should be given it.
template <auto kFunction>
auto guarded() {
  return guard<kFunction>(kFunction);
}

}  // namespace melontree::wasm
