// Terms of the search.
//   merit   the node's weight × a split's gain, before any charge; what the inner loops compare
//   margin  the tolerance, in merit: a later split must beat an earlier by more than this
//   bar     the merit that a split must exceed to matter
#pragma once

#include <cstdint>
#include <optional>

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

// One feature's best split at a node.
struct Candidate {
  // kNoFeature for the oblique search.
  int feature = kNoFeature;
  Standing standing = Standing::Lower;
  // Absent if nothing beat the bar. `SplitSearch::test_of` gives it its last touches.
  std::optional<Test> test{};
  // Where the search put the rows that lack the value, if it did.
  int missing_branch = kNoBranch;
  double merit = 0;
  // Of the branches' weights, missing rows being one more. Only under gain ratio.
  double split_information = 0;
  // The thresholds charged for.
  int cuts = 0;
  double gain = 0;
  double score = 0;
  bool averaged = false;

  bool usable() const { return test && standing <= Standing::BelowAverage; }
};

}  // namespace melontree
