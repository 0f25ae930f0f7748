// Four 32-bit numbers at once, in the vector types that GCC and Clang share.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace melontree {

constexpr std::size_t kLanes = 4;
template <class Number>
using Lanes [[gnu::vector_size(16)]] = Number;
using WordLanes = Lanes<std::uint32_t>;
using IntLanes = Lanes<std::int32_t>;
using FloatLanes = Lanes<float>;

// The nearest whole number, modulo 2³². Adding 1.5 × 2⁵² leaves it in the low bits; a cast is much
// slower in wasm.
inline std::uint32_t nearest_word(double number) {
  return static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(number + 0x1.8p52));
}

inline WordLanes load_lanes(const std::uint32_t* from) {
  WordLanes lanes;
  std::memcpy(&lanes, from, sizeof lanes);
  return lanes;
}

inline void store_lanes(std::uint32_t* to, WordLanes lanes) {
  std::memcpy(to, &lanes, sizeof lanes);
}

// Takes the words as signed.
inline FloatLanes to_floats(WordLanes lanes) {
  return __builtin_convertvector(std::bit_cast<IntLanes>(lanes), FloatLanes);
}

// Each lane plus all those before it.
template <class Numbers>
Numbers running_sums(Numbers lanes) {
  lanes += __builtin_shufflevector(Numbers{}, lanes, 3, 4, 5, 6);
  return lanes + __builtin_shufflevector(Numbers{}, lanes, 2, 3, 4, 5);
}

template <class Numbers>
Numbers last_in_all(Numbers lanes) {
  return __builtin_shufflevector(lanes, lanes, 3, 3, 3, 3);
}

// Each argument's lanes added up, in one lane of the result.
inline WordLanes totals_of(WordLanes a, WordLanes b, WordLanes c, WordLanes d) {
  const WordLanes ab =
      __builtin_shufflevector(a, b, 0, 4, 1, 5) + __builtin_shufflevector(a, b, 2, 6, 3, 7);
  const WordLanes cd =
      __builtin_shufflevector(c, d, 0, 4, 1, 5) + __builtin_shufflevector(c, d, 2, 6, 3, 7);
  return __builtin_shufflevector(ab, cd, 0, 1, 4, 5) + __builtin_shufflevector(ab, cd, 2, 3, 6, 7);
}

inline IntLanes greater_of(IntLanes a, IntLanes b) { return a > b ? a : b; }

inline std::int32_t greatest_lane(IntLanes lanes) {
  lanes = greater_of(lanes, __builtin_shufflevector(lanes, lanes, 2, 3, 0, 1));
  return greater_of(lanes, __builtin_shufflevector(lanes, lanes, 1, 0, 3, 2))[0];
}

inline WordLanes reversed(WordLanes lanes) {
  return __builtin_shufflevector(lanes, lanes, 3, 2, 1, 0);
}

// Bit i of the result is the highest bit of lane i.
inline std::uint32_t highest_bits(WordLanes lanes) {
#ifdef __wasm_simd128__
  return __builtin_wasm_bitmask_i32x4(std::bit_cast<IntLanes>(lanes));
#else
  lanes >>= 31;
  return lanes[0] | lanes[1] << 1 | lanes[2] << 2 | lanes[3] << 3;
#endif
}

// The lanes whose bits are set in `chosen`, in order. After them come the others, backwards; or,
// without `kOthers`, copies of the first lane.
template <bool kOthers>
WordLanes chosen_first(WordLanes lanes, std::uint32_t chosen) {
  // For each byte of the result, the byte that it is taken from.
  static constexpr auto kOrders = [] {
    std::array<std::array<std::uint32_t, kLanes>, 1U << kLanes> orders{};
    for (std::uint32_t bits = 0; bits < orders.size(); ++bits) {
      orders[bits].fill(0x03020100);
      for (std::uint32_t lane = 0, front = 0, back = kLanes; lane < kLanes; ++lane) {
        const bool is_chosen = ((bits >> lane) & 1) != 0;
        if (is_chosen || kOthers) orders[bits][is_chosen ? front++ : --back] += 0x04040404 * lane;
      }
    }
    return orders;
  }();
#ifdef __wasm_simd128__
  using Bytes = signed char __attribute__((vector_size(16)));
  return std::bit_cast<WordLanes>(__builtin_wasm_swizzle_i8x16(
      std::bit_cast<Bytes>(lanes), std::bit_cast<Bytes>(kOrders[chosen])));
#else
  const auto from = [&](std::size_t lane) { return lanes[(kOrders[chosen][lane] & 0xFF) / 4]; };
  return WordLanes{from(0), from(1), from(2), from(3)};
#endif
}

}  // namespace melontree
