// The textbook rules by brute force. It shares no arithmetic with the engine.
#pragma once

#include <set>
#include <vector>

#include "options.hpp"
#include "table/dataset.hpp"
#include "tree/test.hpp"

namespace melontree::oracle {

constexpr double kTied = 1e-9;

struct WeightedRow {
  Row row;
  double weight;
};
using Rows = std::vector<WeightedRow>;

// Some rows' targets.
struct Sums {
  double weight = 0;
  std::vector<double> counts{};
  double sum = 0;
  double squares = 0;

  void add(const Sums& other, double times = 1);
  double impurity(Criterion criterion) const;
};

Sums sums_of(const Dataset& data, const Rows& rows);

// A split of one feature, and what it scores.
struct Rating {
  int feature = kNoFeature;
  double gain = 0;
  // The gain, or under gain ratio the ratio.
  double score = 0;
  // For a number: the greatest value on the first side.
  double below = 0;
  // For two groups of categories: those that go with the least code.
  std::set<double> group{};
  int missing_branch = kNoBranch;
};

// The feature's allowed splits that gain most, in the order of the written rule for ties. None if
// it has no split, or none that pays the threshold charge.
std::vector<Rating> best_splits(const Dataset& data, const Rows& rows, int feature,
                                const GrowOptions& options);

// Takes out those below the average gain, where the filter applies.
void filter(std::vector<Rating>& ratings, const GrowOptions& options);

}  // namespace melontree::oracle
