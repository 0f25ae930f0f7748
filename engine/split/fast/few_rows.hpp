// Half of a full tree's splits are of a handful of rows. These can be parted in so few ways that
// each way is scored once, and a feature's cuts are then looked up by the rows on their left.
//
// Many features tie there. Those that surely reach the best improvement are twins: only one of them
// need be searched, and the others are counted.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>

#include "split/candidate.hpp"
#include "split/node_targets.hpp"

namespace melontree {

class FewRows {
 public:
  // A subset of the rows has a bit for each position, and a set of those a bit for each subset.
  using Subsets = std::uint64_t;
  // A feature's cuts, by the rows on their left: those that surely fall between two values, and all
  // that may.
  struct Cuts {
    Subsets sure = 0;
    Subsets possible = 0;
  };
  // The subsets that improve as much as the best of some, and those that improve more.
  struct Rivals {
    Subsets equal = 0;
    Subsets better = 0;
  };

  explicit FewRows(const SearchContext& context) : context_(context) {}

  // False where the node has too many rows, or the rules tell apart splits that part them alike.
  bool load(const Bounds& bounds);

  // Both are for a feature that no row lacks.
  static Cuts cuts_of(List list, Entry telling_bits) {
    Cuts cuts;
    std::uint32_t left = 0;
    for (std::size_t i = 0; i + 1 < list.size(); ++i) {
      left |= 1U << position_of(list[i]);
      cuts.possible |= Subsets{1} << left;
      cuts.sure |= Subsets{((list[i] ^ list[i + 1]) & telling_bits) != 0} << left;
    }
    return cuts;
  }
  Cuts cuts_of(const Keys& keys) const;

  // None are equal if none of these is allowed, or if any subset is neither equal to their best
  // nor far from tying with it.
  Rivals rivals_of(Subsets subsets) const;

 private:
  static constexpr std::size_t kMostRows = 6;
  static constexpr std::size_t kSubsets = 1U << kMostRows;
  static constexpr double kNotAllowed = -std::numeric_limits<double>::infinity();

  const SearchContext& context_;
  double margin_ = 0;
  // The subsets from this one on are the others' complements.
  std::uint32_t half_ = 0;
  // By subset; the sums are laid out as `Sums`.
  std::array<double, kSubsets / 2> improvements_{};
  std::array<std::array<double, kMostRows + 2>, kSubsets / 2> sums_{};
};

}  // namespace melontree
