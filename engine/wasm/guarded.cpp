#include "wasm/guarded.hpp"

#include <emscripten/bind.h>

#include <exception>
#include <new>
#include <stdexcept>
#include <utility>

#include "refusal.hpp"

namespace melontree::wasm {
namespace {

std::optional<Failure>& last_failure() {
  static std::optional<Failure> failure;
  return failure;
}

}  // namespace

void record_failure() {
  try {
    throw;
  } catch (const Refusal& refusal) {
    last_failure() = {refusal.what(), true, refusal.figure()};
  } catch (const std::bad_alloc&) {
    last_failure() = {"outOfMemory", true};
  } catch (const std::length_error&) {
    last_failure() = {"outOfMemory", true};
  } catch (const std::exception& fault) {
    last_failure() = {fault.what()};
  }
}

std::optional<Failure> take_failure() { return std::exchange(last_failure(), std::nullopt); }

EMSCRIPTEN_BINDINGS(failures) {
  emscripten::value_object<Failure>("Failure")
      .field("what", &Failure::what)
      .field("refused", &Failure::refused)
      .field("figure", &Failure::figure);
  emscripten::register_optional<Failure>();
  emscripten::function("takeFailure", take_failure);
}

}  // namespace melontree::wasm
