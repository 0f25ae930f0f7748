#include "split/category_search.hpp"

#include <iterator>
#include <utility>

#include "split/arithmetic.hpp"
#include "split/knapsack.hpp"

namespace melontree {

void CategorySearch::search(BestSplit& best, const Histogram& values, const Bounds& bounds,
                            GroupingLog* log) {
  const GrowOptions& options = context_.options;
  const bool best_side = options.missing == Missing::BestSide;
  const bool some_missing = values.missing()[0] > 0;
  // A missing value is not the one value, so it is among the rest.
  const bool missing_in_rest = best_side && options.branching == Branching::OneVsRest &&
                               !options.cuts_in_order(best.feature);
  const bool missing_placed_last = best_side && some_missing && !missing_in_rest;
  const bool rest_without_values =
      missing_in_rest && some_missing && context_.training.values(best.feature).size() > 1;
  if (values.size() < (rest_without_values ? 1 : 2)) {
    best.standing = Standing::OneValue;
    return;
  }

  branches_.clear();
  BestGrouping grouping{context_, best.feature, values, bounds, log, branches_};
  // Those rows may yet make a winner of a grouping that is none without them.
  if (missing_placed_last) grouping.bounds.to_beat = kNothingToBeat;
  const GroupingMethod method = try_groupings(grouping, missing_in_rest && some_missing);
  if (log != nullptr) log->method = method;
  if (branches_.empty()) {
    if (bounds.to_beat == kNothingToBeat) best.standing = Standing::MinLeaf;
    return;
  }

  grouping.write(best.groups, [&](std::size_t bin) { return branches_[bin]; });
  best.found = true;
  best.improvement = grouping.improvement;
  if (missing_in_rest) best.missing_branch = 1;
  if (missing_placed_last) place_missing(best, values, bounds.margin);
  if (options.criterion == Criterion::GainRatio) add_split_information(best, values);
}

GroupingMethod CategorySearch::method_for(int feature, const Histogram& values) const {
  const GrowOptions& options = context_.options;
  if (options.cuts_in_order(feature)) return GroupingMethod::GivenOrder;
  if (options.branching == Branching::Multiway) return GroupingMethod::Multiway;
  if (options.branching == Branching::OneVsRest) return GroupingMethod::OneVsRest;
  if (context_.training.classes() <= 2) return GroupingMethod::Ordered;
  const bool two_here = context_.targets.rows().slot_count() <= 2;
  if (two_here && options.min_leaf <= 1) return GroupingMethod::Ordered;
  if (std::cmp_less_equal(values.size(), options.exhaustive_up_to)) {
    return GroupingMethod::Exhaustive;
  }
  return two_here ? GroupingMethod::Ordered : GroupingMethod::Heuristic;
}

GroupingMethod CategorySearch::try_groupings(BestGrouping& grouping, bool missing_in_rest) {
  const GroupingMethod method = method_for(grouping.feature, grouping.values);
  if (method == GroupingMethod::Multiway) {
    try_branch_for_each(grouping);
  } else if (method == GroupingMethod::OneVsRest) {
    try_each_against_rest(grouping, missing_in_rest);
  } else if (method == GroupingMethod::GivenOrder) {
    try_in_given_order(grouping);
  } else if (method == GroupingMethod::Exhaustive) {
    try_every_grouping(grouping);
  } else if (method == GroupingMethod::Heuristic) {
    try_heuristic(grouping, order_);
  } else {
    try_in_order_of(grouping, 0, order_);
    const bool limited =
        context_.options.min_leaf > 0 && context_.options.subsets == Subsets::Exact;
    if (limited && try_knapsack(grouping, order_)) return GroupingMethod::Knapsack;
  }
  return method;
}

void CategorySearch::sum_branches(const CategoryTest& test, const Histogram& values) {
  const std::size_t width = values.known().size();
  branch_sums_.assign(test.branches * width, 0);
  for (std::size_t bin = 0; bin < values.size(); ++bin) {
    const std::size_t at = test.values[bin].branch * width;
    for (std::size_t i = 0; i < width; ++i) branch_sums_[at + i] += values[bin][i];
  }
}

// The rows without a value join the branch to whose impurity they add least, the first of equals.
void CategorySearch::place_missing(BestSplit& best, const Histogram& values, double margin) {
  const NodeTargets& targets = context_.targets;
  const Sums missing = values.missing();
  sum_branches(best.groups, values);
  double least_added = -kNothingToBeat;
  for (int branch = 0; branch < best.groups.branches; ++branch) {
    const Sums own = std::span(branch_sums_).subspan(branch * missing.size(), missing.size());
    scratch_.assign(own.begin(), own.end());
    for (std::size_t i = 0; i < missing.size(); ++i) scratch_[i] += missing[i];
    const double added = targets.weighted_impurity(scratch_) - targets.weighted_impurity(own);
    if (added >= least_added - margin) continue;
    best.missing_branch = branch;
    least_added = added;
  }
  best.improvement += targets.weighted_impurity(targets.sums()) -
                      (least_added + targets.weighted_impurity(values.known()));
}

void CategorySearch::add_split_information(BestSplit& best, const Histogram& values) {
  const NodeTargets& targets = context_.targets;
  std::vector<double>& weights = scratch_;
  weights.assign(best.groups.branches, 0);
  for (std::size_t bin = 0; bin < values.size(); ++bin) {
    weights[best.groups.values[bin].branch] += targets.scaled_weight(values[bin]);
  }
  if (best.missing_branch != kNoBranch) {
    weights[best.missing_branch] += targets.scaled_weight(values.missing());
  }
  best.split_information = split_information(weights, targets.weight());
}

CategoryTest cut_in_order(int feature, int below, int above, const TrainingSet& training) {
  CategoryTest test{feature, 2};
  for (int code = 0; code < training.data().features[feature]->levels(); ++code) {
    test.values.push_back({code, static_cast<int>(2 * code > below + above)});
  }
  return test;
}

CategoryTest with_absent_values(CategoryTest test, const TrainingSet& training,
                                const GrowOptions& options) {
  if (options.cuts_in_order(test.feature)) {
    const auto above = std::ranges::find(test.values, 1, &CategoryBranch::branch);
    return cut_in_order(test.feature, std::prev(above)->code, above->code, training);
  }
  // Listing the rest at every node of a long chain would take memory by the square.
  constexpr int kRestListedUpTo = 1000;
  const auto codes = training.values(test.feature);
  const bool multiway = options.branching == Branching::Multiway;
  const int limit = multiway ? options.empty_branches_up_to : kRestListedUpTo;
  if (options.branching == Branching::Subset) return test;
  if (std::cmp_greater(codes.size(), limit) && test.values.size() > 1) return test;

  CategoryTest full{test.feature, multiway ? static_cast<int>(codes.size()) : 2};
  for (const std::int32_t code : codes) {
    const int two_way = static_cast<int>(test.branch(code) != 0);
    full.values.push_back({code, multiway ? static_cast<int>(full.values.size()) : two_way});
  }
  return full;
}

}  // namespace melontree
