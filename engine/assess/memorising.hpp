// A column only memorises rows when it has so many values that a split on them gains much, and
// that gain does not survive holding rows out: surnames, or an identifier with a few repeats.
#pragma once

#include "table/column.hpp"

namespace melontree {

// Shares of the target's Gini index, or of its variance.
struct GroupGain {
  // Of a branch for each group, on the rows that made it.
  double apparent = 0;
  // Of predicting each row from the rest of its group, trusted as far as is best.
  double held_out = 0;
};

// `groups` are categories. Rows that lack either value take no part.
GroupGain group_gain(const Column& groups, const Column& target);

// Each number is taken as a label. With `order_counts`, ranges of numbers must tell nothing either.
bool memorises(const Column& column, const Column& target, bool order_counts);

}  // namespace melontree
