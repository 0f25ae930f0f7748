// A C++ exception would reach JavaScript with no message, and leak what the call had on the stack.
// So a call that fails returns an empty value, and leaves its reason for `take_failure`.
#pragma once

#include <emscripten/val.h>

#include <optional>
#include <string>
#include <type_traits>

namespace melontree::wasm {

struct Failure {
  // A refusal's code, or the message of any other exception.
  std::string what;
  bool refused = false;
  double figure = 0;
};

// Only within a catch block.
void record_failure();
std::optional<Failure> take_failure();

template <auto kFunction>
struct Guarded;

template <class Result, class... Arguments, Result (*kFunction)(Arguments...)>
struct Guarded<kFunction> {
  static Result call(Arguments... arguments) {
    try {
      return kFunction(arguments...);
    } catch (...) {
      record_failure();
      if constexpr (std::is_default_constructible_v<Result>) {
        return {};
      } else {
        return Result(emscripten::val::undefined());
      }
    }
  }
};

template <auto kFunction>
constexpr auto guarded = &Guarded<kFunction>::call;

}  // namespace melontree::wasm
