// Numeric features (section 4.4.1 of the watermelon book): try a cut between each two neighbouring
// values, and keep the one that gains most; the lowest, of those that tie.
#pragma once

#include <vector>

#include "split/candidate.hpp"
#include "split/histogram.hpp"
#include "split/node_targets.hpp"

namespace melontree {

// The rules on which cuts of one feature at one node are allowed, and the best of those offered.
class BestCut {
 public:
  // `tried` gets every cut offered.
  BestCut(const SearchContext& context, BestSplit& best, Sums known, bool some_missing,
          const Bounds& bounds, std::vector<Cut>* tried = nullptr)
      : context_(context),
        best_(best),
        known_(known),
        missing_take_side_(some_missing && context.options.missing == Missing::BestSide),
        divided_(missing_take_side_ ? context.targets.sums() : known),
        min_gap_(context.options.min_gap),
        bounds_(bounds),
        tried_(tried) {
    if (context.options.scaled_min_leaf) scale_least_side();
  }

  bool missing_take_side() const { return missing_take_side_; }
  // The rows that have the value, or all where the others take a side.
  Sums divided() const { return divided_; }
  const Bounds& bounds() const { return bounds_; }

  bool apart(const double* below, const double* above) const { return *below + min_gap_ < *above; }
  bool allows(double left_weight) const {
    return left_weight >= bounds_.least_side && divided_[0] - left_weight >= bounds_.least_side;
  }

  void require_over(double improvement) {
    bounds_.to_beat = std::max(bounds_.to_beat, improvement);
  }
  [[gnu::always_inline]] void offer(const Cut& cut) {
    if (tried_ != nullptr) [[unlikely]]
      record(cut);
    if (cut.improvement <= bounds_.to_beat) return;
    best_.cut = cut;
    best_.found = true;
    bounds_.to_beat = cut.improvement + bounds_.margin;
  }
  // The cut above every value, which parts the rows that have one from the rest.
  void offer_missing_alone(const double* greatest);

  // Completes the feature's split; or says why it has none, given its extreme values.
  void conclude(const double* least, const double* greatest) {
    if (best_.found) {
      best_.missing_branch = best_.cut.missing_branch;
      best_.improvement = best_.cut.improvement;
      if (context_.options.criterion == Criterion::GainRatio) add_split_information();
    } else if (bounds_.to_beat == kNothingToBeat) {
      const bool too_light = context_.options.min_leaf > 0 && apart(least, greatest);
      best_.standing = too_light ? Standing::MinLeaf : Standing::OneValue;
    }
  }

 private:
  void scale_least_side();
  void add_split_information();
  void record(Cut cut);

  const SearchContext& context_;
  BestSplit& best_;
  Sums known_;
  bool missing_take_side_;
  Sums divided_;
  double min_gap_;
  Bounds bounds_;
  std::vector<Cut>* tried_;
};

// `values` are the node's rows, summed by the feature's value.
void search_thresholds(const SearchContext& context, BestSplit& best, const Histogram& values,
                       const Bounds& bounds, std::vector<Cut>* tried);

}  // namespace melontree
