#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace melontree {

// SplitMix64. The standard distributions and shuffle differ between C++ libraries.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
    return mixed ^ (mixed >> 31);
  }

  // From 0 to bound - 1.
  std::size_t below(std::size_t bound) { return static_cast<std::size_t>(next() % bound); }

  // The same without a division, for bounds far below 2^53.
  std::size_t scaled_below(std::size_t bound) {
    return static_cast<std::size_t>(uniform() * static_cast<double>(bound));
  }

  // From 0, and below 1.
  double uniform() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  template <class Item>
  void shuffle(std::vector<Item>& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::uint64_t state_;
};

// A seed for each index, unrelated to the others and to `seed` itself.
inline std::uint64_t derived_seed(std::uint64_t seed, std::uint64_t index) {
  return Random(Random(seed).next() + index).next();
}

// All of a forest's member's chance comes from this, by one stream for each use.
inline std::uint64_t member_seed(int seed, int member) { return derived_seed(seed, member); }
constexpr int kBagStream = 0;
constexpr int kFeatureStream = 1;
constexpr int kPermutationStream = 2;

}  // namespace melontree
