// How the engine's values cross to JavaScript, and the TypeScript that is generated for them:
//
//   a struct        an object, once `Record` has listed its fields
//   an enum         its enumerator's name: Criterion::GainRatio is 'gain-ratio'
//   a vector        an array; but `Rows` and `Bulk` are typed arrays
//   an optional     the value, or undefined
//   a variant       any of its alternatives
//
// Everything is copied, since a view of wasm memory goes stale when that grows.
#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "wasm/names.hpp"

namespace melontree::wasm {

using emscripten::val;

// Specialised for each type that embind does not know: `type()`, `write(value)` and `read(val)`.
template <class T>
struct Wire {};

template <class T>
concept Wired = requires { Wire<T>::type(); };

template <class T>
constexpr std::string type_of() {
  if constexpr (Wired<T>) {
    return Wire<T>::type();
  } else if constexpr (std::is_arithmetic_v<T>) {
    return std::is_same_v<T, bool> ? "boolean" : "number";
  } else {
    return std::string(class_name<T>());
  }
}

// Tells embind of T, and of the types that it is made of.
template <class T>
void declare() {
  if constexpr (Wired<T>) {
    static bool declared = false;
    if (std::exchange(declared, true)) return;
    emscripten::register_type<T>(kLiteral<type_of<T>>.data());
    if constexpr (requires { typename T::value_type; }) declare<typename T::value_type>();
  }
}

template <class Number>
std::vector<Number> read_numbers(const val& array) {
  std::vector<Number> numbers(array["length"].as<std::size_t>());
  val(emscripten::typed_memory_view(numbers.size(), numbers.data())).call<void>("set", array);
  return numbers;
}

// A copy of a view of wasm memory, whose `words` these are.
val copy_of(const val& view, std::span<const std::byte> words);

// Numbers by the million, as a typed array.
template <class Number>
struct Bulk {
  val array{};

  Bulk() = default;
  explicit Bulk(val given) : array(std::move(given)) {}
  explicit Bulk(std::span<const Number> numbers)
      : array(copy_of(val(emscripten::typed_memory_view(numbers.size(), numbers.data())),
                      std::as_bytes(numbers))) {}

  // One number from each item.
  template <class Items, class Field>
  static Bulk of(const Items& items, const Field& field) {
    const std::size_t size = std::size(items);
    // A vector would first be zeroed.
    const auto numbers =
        std::make_unique_for_overwrite<Number[]>(size);  // NOLINT(*-avoid-c-arrays)
    Number* out = numbers.get();
    for (const auto& item : items) *out++ = static_cast<Number>(std::invoke(field, item));
    return Bulk(std::span<const Number>(numbers.get(), size));
  }
};
using Wholes = Bulk<std::int32_t>;
using Reals = Bulk<double>;

template <class Number>
struct Wire<Bulk<Number>> {
  static constexpr std::string type() {
    if (std::is_floating_point_v<Number>) return "Float64Array";
    return std::is_signed_v<Number> ? "Int32Array" : "Uint32Array";
  }
  static val write(const Bulk<Number>& bulk) { return bulk.array; }
  static Bulk<Number> read(const val& array) { return Bulk<Number>(array); }
};

template <class Item>
struct Wire<std::vector<Item>> {
  static constexpr bool kRows = std::is_same_v<Item, std::uint32_t>;

  static constexpr std::string type() {
    return kRows ? "Uint32Array" : "Array<" + type_of<Item>() + ">";
  }
  static val write(const std::vector<Item>& items) {
    if constexpr (kRows) {
      return Bulk<Item>(items).array;
    } else {
      val array = val::array();
      for (const Item& item : items) array.call<void>("push", val(item));
      return array;
    }
  }
  static std::vector<Item> read(const val& array) {
    if constexpr (std::is_arithmetic_v<Item>) {
      return read_numbers<Item>(array);
    } else {
      std::vector<Item> items(array["length"].as<std::size_t>());
      for (std::size_t i = 0; i < items.size(); ++i) items[i] = array[i].template as<Item>();
      return items;
    }
  }
};

val names_in(const char* type);

// By value. An enumerator of -1 means none, and is undefined.
template <class Enum>
const val& names_of() {
  static const val names = names_in(kLiteral<union_of<Enum>>.data());
  return names;
}

template <class Enum>
  requires std::is_enum_v<Enum>
struct Wire<Enum> {
  static constexpr std::string type() {
    const bool has_none = std::is_signed_v<std::underlying_type_t<Enum>>;
    return union_of<Enum>() + (has_none ? " | undefined" : "");
  }
  static val write(Enum value) { return names_of<Enum>()[static_cast<int>(value)]; }
  static Enum read(const val& name) {
    return static_cast<Enum>(names_of<Enum>().template call<int>("indexOf", name));
  }
};

// A variant's own `Wire` adds `read`, which tells its alternatives apart.
template <class First, class... Others>
struct WriteVariant {
  static constexpr std::string type() {
    return (type_of<First>() + ... + (" | " + type_of<Others>()));
  }
  static val write(const std::variant<First, Others...>& value) {
    return std::visit([](const auto& held) { return val(held); }, value);
  }
};

// embind converts these itself.
template <class Value>
struct Wire<std::optional<Value>> {
  static constexpr std::string type() { return type_of<Value>() + " | undefined"; }
};

template <class T>
concept Converted = requires { &Wire<T>::write; };

// Makes a struct an object, of the same name, with the fields listed.
template <class Struct>
class Record {
 public:
  Record() : object_(kLiteral<type_of<Struct>>.data()) {}

  template <class Value>
  Record& field(const char* name, Value Struct::* member) {
    declare<Value>();
    object_.field(name, member);
    return *this;
  }

  // A field of a result that is worked out from the struct, by a lambda that captures nothing.
  template <class Get>
  Record& derived(const char* name, Get get) {
    using Value = std::invoke_result_t<Get, const Struct&>;
    declare<Value>();
    object_.field(name, +get, &ignore<Value>);
    return *this;
  }

 private:
  template <class Value>
  static void ignore(Struct& /*unused*/, const Value& /*unused*/) {}

  emscripten::value_object<Struct> object_;
};

template <class T>
struct WireBinding {
  using WireType = emscripten::EM_VAL;

  // NOLINTBEGIN(readability-identifier-naming): embind's names
  static WireType toWireType(const T& value, emscripten::internal::rvp::default_tag /*unused*/) {
    return Wire<T>::write(value).release_ownership();
  }
  static T fromWireType(WireType wire) { return Wire<T>::read(val::take_ownership(wire)); }
  // NOLINTEND(readability-identifier-naming)
};

}  // namespace melontree::wasm

template <melontree::wasm::Converted T>
struct emscripten::internal::BindingType<T, std::enable_if_t<!std::is_const_v<T>>>
    : melontree::wasm::WireBinding<T> {};
