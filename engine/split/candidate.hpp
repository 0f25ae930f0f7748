// What the search finds for one feature. Its inner loops compare splits by their improvement: the
// node's weight × the gain, before any charge.
#pragma once

#include <cstddef>
#include <cstdint>

#include "tree/test.hpp"

namespace melontree {

// Any split beats this, since improvement is never negative but by rounding.
constexpr double kNothingToBeat = -1e100;

// web/core/workbench/reasons.ts explains them. Candidates are listed in this order.
enum class Standing : std::uint8_t {
  Best,
  Lower,
  BelowAverage,
  OneValue,
  MinLeaf,
  OneClass,
  NoGain,
  NotDrawn,
};

// Which splits matter to a search.
struct Bounds {
  // Only those with a greater improvement.
  double to_beat = kNothingToBeat;
  // The tolerance, in improvement: a later split must beat an earlier by more than this.
  double margin = 0;
  // The least weight that counts as a branch.
  double least_side = 0;
};

// A place between two neighbouring values of a numeric feature. It points to them, because most
// cuts are beaten before anyone needs to fetch their values.
struct Cut {
  const double* below = nullptr;
  // Infinite for the cut that parts the known values from the missing ones.
  const double* above = nullptr;
  double improvement = 0;
  // With the class costs applied.
  double left_weight = 0;
  int missing_branch = kNoBranch;
  // Where it was found in a sorted list: the entries before it.
  std::size_t position = 0;
};

// One feature's best split at a node.
struct BestSplit {
  // kNoFeature for the oblique search.
  int feature = kNoFeature;
  Standing standing = Standing::Lower;
  // A split is within the bounds. It is `cut`, `groups` or `oblique`, by the kind of feature;
  // `SplitSearch::split_of` gives it its last touches.
  bool found = false;
  bool averaged = false;
  // Where the search put the rows that lack the value, if it did.
  int missing_branch = kNoBranch;
  // The thresholds charged for.
  int cuts = 0;
  // Features that were left unsearched, because they are known to tie with this one and to lose.
  int twins = 0;
  double improvement = 0;
  // Of the branches' weights, missing rows being one more. Only under gain ratio.
  double split_information = 0;
  double gain = 0;
  double score = 0;

  Cut cut{};
  CategoryTest groups{};
  ObliqueTest oblique{};

  // Readies it for the next node. The tests keep their memory.
  void reset() {
    standing = Standing::Lower;
    found = false;
    averaged = false;
    missing_branch = kNoBranch;
    cuts = 0;
    twins = 0;
  }
  bool usable() const { return found && standing <= Standing::BelowAverage; }
};

}  // namespace melontree
