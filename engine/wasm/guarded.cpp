#include "wasm/guarded.hpp"

#include <exception>
#include <new>
#include <stdexcept>
#include <utility>

#include "refusal.hpp"

namespace melontree::wasm {
namespace {

struct Failure {
  // A refusal's code, or the message of any other exception.
  std::string what;
  bool refused = false;
  double figure = 0;
};

std::optional<Failure>& last_failure() {
  static std::optional<Failure> failure;
  return failure;
}

std::optional<Failure> take_failure() { return std::exchange(last_failure(), std::nullopt); }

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

EMSCRIPTEN_BINDINGS(failures) {
  Record<Failure>()
      .field("what", &Failure::what)
      .field("refused", &Failure::refused)
      .field("figure", &Failure::figure);
  emscripten::function("takeFailure", guarded<take_failure>());
}

}  // namespace melontree::wasm
