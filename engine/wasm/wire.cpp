#include "wasm/wire.hpp"

#include <cstring>

namespace melontree::wasm {

val names_in(const char* type) {
  return val(type).call<val>("slice", 1, -1).call<val>("split", val("' | '"));
}

val copy_of(const val& view, std::span<const std::byte> words) {
  for (std::size_t at = 0; at < words.size(); at += sizeof(std::uint32_t)) {
    std::uint32_t word = 0;
    std::memcpy(&word, &words[at], sizeof word);
    if (word != 0) return view.call<val>("slice");
  }
  // All are zero, and a new array's pages cost nothing until they are written to.
  return view["constructor"].new_(view["length"]);
}

}  // namespace melontree::wasm
