// Copies plain values between C++ and JavaScript. Nothing that crosses refers to wasm memory, since
// a view of it goes stale when it grows.
#pragma once

#include <emscripten/val.h>

#include <cmath>
#include <functional>
#include <initializer_list>
#include <optional>
#include <utility>
#include <vector>

namespace melontree::wasm {

using emscripten::val;

template <class Number>
std::vector<Number> to_vector(const val& array) {
  std::vector<Number> numbers(array["length"].as<std::size_t>());
  val(emscripten::typed_memory_view(numbers.size(), numbers.data())).call<void>("set", array);
  return numbers;
}

template <class Number>
val typed_array(const std::vector<Number>& numbers) {
  return val(emscripten::typed_memory_view(numbers.size(), numbers.data())).call<val>("slice");
}

// A typed array of one number from each item.
template <class Number, class Items, class Field>
val column_of(const Items& items, const Field& field) {
  std::vector<Number> numbers(std::size(items));
  auto out = numbers.begin();
  for (const auto& item : items) *out++ = static_cast<Number>(std::invoke(field, item));
  return typed_array(numbers);
}

template <class Items, class Convert>
val array_of(const Items& items, const Convert& convert) {
  val array = val::array();
  for (const auto& item : items) array.call<void>("push", convert(item));
  return array;
}

// NaN becomes null.
inline val number_array(const std::vector<double>& numbers) {
  return array_of(numbers, [](double x) { return std::isnan(x) ? val::null() : val(x); });
}

struct Field {
  template <class Value>
  Field(const char* key, const Value& given) : name(key), value(given) {}
  template <class Value>
  Field(const char* key, const std::optional<Value>& given)
      : name(key), value(given ? val(*given) : val::undefined()) {}

  const char* name;
  val value;
};

// Undefined fields are left out.
inline val object(std::initializer_list<Field> fields) {
  val result = val::object();
  for (const auto& [name, value] : fields) {
    if (!value.isUndefined()) result.set(name, value);
  }
  return result;
}

}  // namespace melontree::wasm
