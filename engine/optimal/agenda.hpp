// The questions at one node that might yet beat the best tree.
//
// Move a cut along its axis, and one branch only gains rows while the other only loses them. So the
// least losses at two cuts bound those of every cut between. The middle one of such a range is
// tried, and each half is narrowed or dropped when its turn comes.
#pragma once

#include <array>
#include <cstddef>
#include <deque>
#include <optional>
#include <vector>

#include "optimal/question.hpp"

namespace melontree::optimal {

// Something of each of two branches.
template <class Figure>
using Sides = std::array<Figure, 2>;

// The cuts strictly between two, or one question that is not a cut.
struct Range {
  Question question{};
  // The leaves allowed to each of two branches.
  Sides<int> leaves{};
  // Indexes of the cuts at its ends, and lower bounds on their branches' losses.
  int low = 0;
  int high = 0;
  Sides<Loss> at_low{};
  Sides<Loss> at_high{};
};

struct Trial {
  Range range{};
  int cut = 0;
  // The cuts from `first` to `last` were still open.
  int first = 0;
  int last = 0;
  // No tree on a branch has less.
  Sides<Loss> floors{};
  // A loss this far above the best closes the whole range.
  Loss reach = 0;
};

class Agenda {
 public:
  // `shallower` bounds the loss on all the part's rows of any tree a level less deep.
  Agenda(const RankedTable& table, const Part& part, Limits limits, Loss shallower);

  // A question that might give less than `bound`; none if only those being tried are left.
  std::optional<Trial> next(Loss bound);
  // Takes lower bounds on the two branches' losses.
  void report(const Trial& trial, Sides<Loss> losses);

  // Of the questions that are waiting.
  Loss lower_bound() const;
  Loss lower_bound(const Range& range) const;
  // From 0 to 1: the share of the questions that are tried or ruled out.
  double progress() const;

 private:
  struct Cut {
    std::uint32_t rows;
    // What it would cost to get all the rows before it wrong.
    Loss before;
  };

  void add(const Range& range, Limits limits);
  Sides<Loss> floors_at(const Range& range, int cut) const;
  Loss bound_at(const Range& range, int cut) const;
  double waiting() const;

  const RankedTable& table_;
  // Each axis's cuts in turn, between one that leaves no row before it and one that leaves all.
  std::vector<Cut> cuts_;
  // Removing rows lowers the least loss by their weight at most.
  bool continuous_ = true;
  std::deque<Range> ranges_;
  double questions_ = 0;
};

}  // namespace melontree::optimal
