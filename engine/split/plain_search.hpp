// The search as chapter 4 of the watermelon book gives it, for one feature at one node:
//   1. sum the node's rows by the feature's value         histogram.hpp
//   2. try the splits of those values, and keep the best  threshold_search.hpp, category_search.hpp
//   3. turn its improvement into a gain and a score       here
// selection.hpp then chooses among the features. This serves any criterion; what is in fast/ finds
// the same splits sooner, for the criteria that it knows.
#pragma once

#include <algorithm>
#include <vector>

#include "split/arithmetic.hpp"
#include "split/candidate.hpp"
#include "split/category_search.hpp"
#include "split/histogram.hpp"
#include "split/node_targets.hpp"

namespace melontree {

// All that the search of one feature tried.
struct Trace {
  std::vector<Cut> cuts{};
  GroupingLog groupings{};
};

class PlainSearch {
 public:
  explicit PlainSearch(const SearchContext& context) : context_(context), categories_(context) {}

  // `best` names the feature, and `list` is its sorted list if it has one.
  void search(BestSplit& best, List list, const Bounds& bounds, Trace* trace = nullptr);

  // Whether some rows lack the value and all the others have one target. Splitting those gains
  // nothing and only passes the rest along, so it could go on until no row is left.
  bool separates_nothing(int feature) const {
    return context_.training.lacks(feature) && known_rows_agree(feature);
  }

  // Dividing by the whole node's weight gives the book's ρ: the share that has the value.
  void score(BestSplit& best) const {
    best.gain = std::max(0.0, best.improvement / context_.targets.weight());
    if (best.cuts > 0) {
      best.gain -=
          threshold_charge(best.cuts, context_.targets.true_weight() / context_.options.row_weight);
      if (best.gain <= context_.targets.tolerance()) best.standing = Standing::NoGain;
    }
    best.score = context_.options.criterion == Criterion::GainRatio
                     ? gain_ratio(best.gain, best.split_information)
                     : best.gain;
  }

 private:
  bool known_rows_agree(int feature) const;

  const SearchContext& context_;
  Histogram values_;
  CategorySearch categories_;
};

}  // namespace melontree
