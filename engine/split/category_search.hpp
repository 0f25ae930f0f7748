// Categorical features (section 4.2 of the watermelon book): a branch for each value, or the two
// groups of values that gain most.
#pragma once

#include <vector>

#include "split/candidate.hpp"
#include "split/groupings.hpp"
#include "split/histogram.hpp"
#include "split/node_targets.hpp"

namespace melontree {

class CategorySearch {
 public:
  explicit CategorySearch(const SearchContext& context) : context_(context) {}

  // `values` are the node's rows, summed by the feature's value.
  void search(BestSplit& best, const Histogram& values, const Bounds& bounds, GroupingLog* log);

 private:
  GroupingMethod method_for(int feature, const Histogram& values) const;
  GroupingMethod try_groupings(BestGrouping& grouping, bool missing_in_rest);
  void sum_branches(const CategoryTest& test, const Histogram& values);
  void place_missing(BestSplit& best, const Histogram& values, double margin);
  void add_split_information(BestSplit& best, const Histogram& values);

  const SearchContext& context_;
  // Memory that is kept between searches.
  ValueOrder order_;
  std::vector<int> branches_;
  std::vector<double> branch_sums_;
  std::vector<double> scratch_;
};

// Parts an ordered feature between two codes. Those between them go as they would by the midpoint.
CategoryTest cut_in_order(int feature, int below, int above, const TrainingSet& training);

// Adds the training values that were absent from the node: each as an empty branch of a multiway
// split, to the rest in one against the rest, or on its side of a cut in order.
CategoryTest with_absent_values(CategoryTest test, const TrainingSet& training,
                                const GrowOptions& options);

}  // namespace melontree
