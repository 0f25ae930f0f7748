#pragma once

#include <vector>

#include "table/sample.hpp"

namespace melontree {

// Where a split sends each row of a sample.
struct Routing {
  int branch_count = 0;
  // By position in the sample; negative for a row that takes no single branch.
  std::vector<int> branches{};
  // Such a row goes down every branch with these shares of its weight; with none, it stays behind.
  std::vector<double> shares{};
  // Unless 0: so many rows take the second of two branches, and all others the first.
  std::size_t seconds = 0;

  bool places_all() const;
  // The rows of the second branch, if all others take the first; else 0.
  std::size_t count_seconds() const;
  bool spreads() const { return !shares.empty(); }
};

// The weight that takes each branch alone.
std::vector<double> branch_weights(const Sample& sample, const Routing& routing);

// How many rows each branch gets.
std::vector<std::size_t> branch_sizes(const Routing& routing);

// One sample for each branch.
std::vector<Sample> divide(const Sample& sample, const Routing& routing);

// Moves the `count` rows of one of two branches out of the sample, which keeps all the others.
Sample split_off(Sample& sample, const Routing& routing, int branch, std::size_t count);

}  // namespace melontree
