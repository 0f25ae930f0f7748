// The names that types and enumerators have in TypeScript, read from the compiler's own.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

namespace melontree::wasm {

// The last word of "… [T = melontree::Split]".
consteval std::string_view last_word(std::string_view signature) {
  signature.remove_suffix(1);
  return signature.substr(signature.rfind(':') + 1);
}

template <class T>
consteval std::string_view class_name() {
  return last_word(static_cast<const char*>(__PRETTY_FUNCTION__));
}

// Such as "Criterion)7", where the value has no enumerator.
template <auto kValue>
consteval std::string_view enumerator_name() {
  return last_word(static_cast<const char*>(__PRETTY_FUNCTION__));
}

// "GainRatio" is "gain-ratio".
constexpr std::string kebab_case(std::string_view name) {
  std::string words;
  for (const char letter : name) {
    const bool capital = letter >= 'A' && letter <= 'Z';
    if (capital && !words.empty()) words += '-';
    words += capital ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  return words;
}

// Such as "'keep' | 'cut' | 'raise'": the enumerators from 0 up to the first gap.
template <class Enum, int kValue = 0>
constexpr std::string union_of() {
  constexpr std::string_view kName = enumerator_name<static_cast<Enum>(kValue)>();
  if constexpr (kName.find(')') == std::string_view::npos) {
    return (kValue == 0 ? "'" : " | '") + kebab_case(kName) + "'" + union_of<Enum, kValue + 1>();
  } else {
    return {};
  }
}

// What a function gives, worked out by the compiler so that the function need not be shipped.
template <std::string (*kText)()>
constexpr auto kLiteral = [] {
  std::array<char, kText().size() + 1> letters{};
  std::ranges::copy(kText(), letters.begin());
  return letters;
}();

}  // namespace melontree::wasm
