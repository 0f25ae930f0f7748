// Half of a full tree's splits are of a handful of rows. These can be parted in so few ways that
// each way is scored once, and a feature's cuts are then looked up by the rows on their left.
//
// Many features tie there. Those that surely reach the best improvement are twins: only one of them
// need be searched, and the others are counted.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "split/candidate.hpp"
#include "split/node_targets.hpp"

namespace melontree {

class FewRows {
 public:
  // The bits of an improvement, which are in its order and compare without a branch.
  using Figure = std::int64_t;
  static constexpr Figure kNoCut = -1;
  static Figure figure_of(double improvement) {
    return std::bit_cast<Figure>(improvement > 0 ? improvement : 0);
  }

  // The best of a feature's cuts that surely fall between two values, and of all that may.
  struct Reach {
    Figure sure = kNoCut;
    Figure possible = kNoCut;
  };

  explicit FewRows(const SearchContext& context) : context_(context) {}

  // False where the node has too many rows, or the rules tell apart splits that part them alike.
  bool load(const Bounds& bounds);

  // Both are for a feature that no row lacks.
  Reach of_list(List list, Entry telling_bits) const {
    Reach reach;
    std::uint32_t left = 0;
    for (std::size_t i = 0; i + 1 < list.size(); ++i) {
      left |= 1U << position_of(list[i]);
      const Figure in_doubt = -static_cast<Figure>(((list[i] ^ list[i + 1]) & telling_bits) == 0);
      reach.possible = std::max(reach.possible, figures_[left]);
      reach.sure = std::max(reach.sure, figures_[left] | in_doubt);
    }
    return reach;
  }
  Reach of_ranks(const Keys& keys) const;

  // Improvements this close differ only by rounding.
  double rounding() const { return margin_ / kRoundingsInMargin; }
  // Whether every way to part the rows either equals this improvement, or is far from tying with
  // it.
  bool stands_clear(double improvement) const;

 private:
  static constexpr std::size_t kMostRows = 6;
  static constexpr std::size_t kSubsets = 1U << kMostRows;
  static constexpr double kRoundingsInMargin = 128;

  const SearchContext& context_;
  double margin_ = 0;
  // A subset has a bit for each position. Those from this one on are the others' complements.
  std::uint32_t half_ = 0;
  // By subset; the sums are laid out as `Sums`.
  std::array<Figure, kSubsets> figures_{};
  std::array<std::array<double, kMostRows + 2>, kSubsets / 2> sums_{};
};

}  // namespace melontree
