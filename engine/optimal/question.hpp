#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "optimal/part.hpp"

namespace melontree::optimal {

// A way to divide one part's rows.
struct Question {
  enum class Kind : std::uint8_t {
    // One branch, which stands for the trees that are a level shallower.
    None,
    // The first `which` rows along an axis, and the rest.
    Cut,
    // The values whose bits are set in `which`, and the rest. The missing value has a bit too.
    Grouping,
    // The value `which`, with the missing one if `with_missing`, and the rest.
    Single,
    // A branch for each value. Rows that have none go with the value `which`.
    Multiway,
  };

  Kind kind = Kind::None;
  // An axis for a cut, and otherwise a category.
  int source = 0;
  std::uint32_t which = 0;
  bool with_missing = false;
  int branches = 1;
};

// By value, the missing one last: its branch under a question about a category, or -1 for none.
std::vector<int> branches_by_value(const Question& question, const RankedTable& table,
                                   const Part& part);

// Writes the branch of each of the part's rows, by row of the table.
void mark_branches(const Question& question, const RankedTable& table, const Part& part,
                   std::span<int> branches);

// Every question about a category that divides the part.
std::vector<Question> questions_about(int category, const RankedTable& table, const Part& part);

// How deep and how large a subtree may be.
struct Limits {
  int depth = 0;
  int leaves = kNoLimit;

  // The one form of all the limits that allow the same trees.
  Limits tightened(const RankedTable& table) const;
};

// A tree that the search has found; null is a leaf. The last level is known only by its loss, which
// is all that the search needs of nearly every one.
struct Subtree;
using SubtreePtr = std::shared_ptr<const Subtree>;
struct Subtree {
  // With no children, it is the best single split of at most `stump_leaves` leaves, or else a leaf.
  Question question{};
  std::vector<SubtreePtr> children{};
  int stump_leaves = 0;
};

// What is known of the least loss on some rows.
struct Solution {
  // A tree's loss if `exact`, and otherwise a lower bound.
  Loss loss = 0;
  bool exact = false;
  SubtreePtr tree{};
};

}  // namespace melontree::optimal
