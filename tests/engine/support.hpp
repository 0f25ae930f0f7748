// Tables and options for the tests.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "fit/fitting.hpp"
#include "numeric/random.hpp"

namespace melontree {

ColumnPtr numbers(std::vector<double> values);
// With as many levels as the codes need.
ColumnPtr categories(std::vector<std::int32_t> codes);
// The column's values at these rows, in this order.
ColumnPtr taken(const Column& column, const Rows& rows);
Dataset taken(const Dataset& data, const Rows& rows);
Rows first_rows(std::size_t count);

struct Shape {
  std::size_t rows = 120;
  // None makes the target a number.
  int classes = 2;
  // The share of feature values left out.
  double missing = 0;
  bool categories = true;
};

// A noisy table. Its numbers range from a few repeated values, which are counted in histograms, to
// all distinct, which above 256 rows are kept in sorted lists.
Dataset random_dataset(std::uint64_t seed, const Shape& shape = {});

// Any legal mix of settings for the table.
Options random_options(Random& random, const Dataset& data);

GrowOptions id3();
GrowOptions c45();
GrowOptions regression();

// On all rows.
Fit fit_all(const Dataset& data, const Options& options);
Tree grow(const Dataset& data, const GrowOptions& options = {});

// A tree's tests in preorder, as numbers to compare.
std::vector<double> tests_of(const Tree& tree);
// The same, then every node's weights and prediction.
std::vector<double> contents_of(const Tree& tree);

int depth_of(const Tree& tree, NodeId id);
int leaves_of(const Tree& tree);
int root_feature(const Tree& tree);

template <class Item>
Item pick(Random& random, std::initializer_list<Item> items) {
  return items.begin()[random.below(items.size())];
}

}  // namespace melontree
