// The plain search's cut under Gini with two classes, found without sorted lists. A forest's node
// searches a few features, so keeping all of them in order would cost more than the search.
//
// Four features are searched at once, a lane each, and in single precision:
//   - in a small node, each row is compared with every other, which counts its left side;
//   - a larger one is counted into buckets of ranks. Improvement is convex in the left side's
//     counts, so a bucket's corners bound the cuts inside it, and few buckets need sorting.
// Only the cuts that come near the best are then scored exactly, in ascending order.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "forest/ranked/rank_table.hpp"
#include "numeric/lanes.hpp"
#include "split/candidate.hpp"

namespace melontree {

// A row, how often it was drawn, and its class, laid out so that `row_of` reads it.
using DrawnRow = std::uint32_t;
constexpr int kMostCopies = (1 << (kRowShift - 1)) - 1;
inline DrawnRow drawn_row(Row row, int label) { return row << kRowShift | label; }
constexpr DrawnRow kOneCopy = 2;
inline int copies_of(DrawnRow drawn) { return static_cast<int>(drawn / kOneCopy) & kMostCopies; }
inline int label_of(DrawnRow drawn) { return static_cast<int>(drawn) & 1; }

// Copies are counted.
struct TwoCounts {
  int rows = 0;
  int seconds = 0;
};

struct RankCut {
  int feature = kNoFeature;
  // The greatest rank on its left.
  Rank below = 0;
  TwoCounts left{};
  double improvement = kNothingToBeat;
};

class RankSearch {
 public:
  // Each side needs `least_side` rows. Improvements within `tolerance` × the rows are equal.
  RankSearch(const RankTable& table, int least_side, double tolerance)
      : table_(table), least_side_(least_side), tolerance_(tolerance) {}

  void start(std::span<const DrawnRow> rows, TwoCounts counts);
  void search(std::span<const int> features);

  // Of the features searched since the start: the best cut of each that may win or tie.
  std::span<RankCut> cuts() { return cuts_; }
  // Whether any of them has two values.
  bool varied() const { return varied_; }
  // The rows' ranks in one of them, kLanes apart.
  const Rank* ranks_of(int feature);

 private:
  struct LaneCounts {
    IntLanes rows;
    IntLanes seconds;
  };

  void gather_ranks();
  void search_pairs();
  void search_buckets();
  void count_buckets(std::size_t buckets, IntLanes scales);
  void sort_buckets(std::size_t lane, std::uint32_t scale);
  FloatLanes estimate(const LaneCounts& left) const;
  IntLanes allowed(IntLanes left_rows) const;
  void raise_floor(IntLanes estimates);
  void offer(std::size_t lane, Rank below, TwoCounts left);

  const RankTable& table_;
  int least_side_;
  double tolerance_;

  std::span<const DrawnRow> rows_;
  TwoCounts total_;
  // A cut whose estimate is below this can neither win nor tie.
  float floor_ = 0;
  bool varied_ = false;
  std::vector<RankCut> cuts_;

  // Of the four features in hand.
  std::array<RankCut, kLanes> best_{};
  IntLanes least_{};
  IntLanes greatest_{};
  // By position among the rows.
  std::vector<IntLanes> ranks_;
  // By bucket: all that lies before it; and in each lane, whether it may hold such a cut.
  std::vector<LaneCounts> before_;
  std::vector<IntLanes> promising_;
  // A rank, and beneath it the row.
  std::vector<std::uint64_t> picked_;
};

}  // namespace melontree
