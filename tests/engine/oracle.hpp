// The textbook rules by brute force. It shares no arithmetic with the engine.
#pragma once

#include <optional>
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

struct Rating {
  int feature = kNoFeature;
  double gain = 0;
  // The gain, or under gain ratio the ratio.
  double score = 0;
  // For a number: the greatest value on the first side.
  double below = 0;
};

Rating rate(const Dataset& data, const Rows& rows, const Test& test, Criterion criterion);

// Each feature's best split, if it has one and passes any filter, from left to right.
std::vector<Rating> candidates(const Dataset& data, const Rows& rows, const GrowOptions& options);

}  // namespace melontree::oracle
