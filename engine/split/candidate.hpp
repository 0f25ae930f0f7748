// Terms of the search.
//   merit   the node's weight × a split's gain, before any charge; what the inner loops compare
//   margin  the tolerance, in merit: a later split must beat an earlier by more than this
//   bar     the merit that a split must exceed to matter
#pragma once

#include <cstddef>
#include <cstdint>

#include "tree/test.hpp"

namespace melontree {

// Any split beats this, since merit is never negative but by rounding.
constexpr double kNoBar = -1e100;

// In the order of `standings` in web/core/workbench/reasons.ts, which explains them.
enum class Standing : std::uint8_t {
  Best,
  Lower,
  BelowAverage,
  OneValue,
  MinLeaf,
  OneClass,
  NoGain,
};

// What one feature's search is asked for.
struct Demands {
  double bar = kNoBar;
  double margin = 0;
  // The least weight that counts as a branch.
  double least_side = 0;
  // Figures that cannot change the choice are wanted too.
  bool thorough = false;
};

// A place between two neighbouring values of a numeric feature. It points to them, because most
// cuts are beaten before anyone needs to fetch their values.
struct Cut {
  const double* below = nullptr;
  // Infinite for the cut that parts the known values from the missing ones.
  const double* above = nullptr;
  double merit = 0;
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
  // A split beat the bar. It is `cut`, `groups` or `oblique`, by the kind of feature;
  // `SplitSearch::split_of` gives it its last touches.
  bool found = false;
  bool averaged = false;
  // Where the search put the rows that lack the value, if it did.
  int missing_branch = kNoBranch;
  // The thresholds charged for.
  int cuts = 0;
  double merit = 0;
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
  }
  // Takes the figures of a candidate that divides the rows as `own` does.
  void tie_with(const BestSplit& other, const Cut& own) {
    standing = other.standing;
    found = true;
    cuts = other.cuts;
    merit = other.merit;
    split_information = other.split_information;
    gain = other.gain;
    score = other.score;
    cut = own;
  }
  bool usable() const { return found && standing <= Standing::BelowAverage; }
};

}  // namespace melontree
