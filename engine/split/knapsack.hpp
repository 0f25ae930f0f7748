// The best two-way grouping under a least size, for two classes or a number.
//
// Improvement is convex in a side's sums. So in a grouping that is no cut of the ordered values,
// some side's most extreme misfit would gain by changing sides, and only the least size keeps it:
// that side is a group below the least size, plus one later value. Of light groups of one weight,
// only the one with the most extreme sum can win. That is a knapsack problem over the weights.
#pragma once

#include "split/groupings.hpp"

namespace melontree {

// `order` is that of the first slot, whose cuts have been tried. False if there was no need.
bool try_knapsack(BestGrouping& best, const ValueOrder& order);

}  // namespace melontree
