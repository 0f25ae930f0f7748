#include "wasm/wire.hpp"

namespace melontree::wasm {

val names_in(const char* type) {
  return val(type).call<val>("slice", 1, -1).call<val>("split", val("' | '"));
}

}  // namespace melontree::wasm
