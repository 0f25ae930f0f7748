#pragma once

#include <cstdint>
#include <optional>

#include "split/impurity.hpp"
#include "table/dataset.hpp"
#include "table/sample.hpp"
#include "tree/test.hpp"

namespace melontree {

struct ObliqueOptions {
  Measure measure = Measure::Gini;
  // Also try the features' squares and products.
  bool quadratic = false;
  // The least weight of known rows on each side.
  double least_side = 0;
  std::uint64_t seed = 1;
  ClassCosts class_costs{};
  double row_weight = 1;
};

// A test on a weighted sum of the numeric features that gains much on these rows, if one is found.
// Rows that lack a value of one of its terms take no branch, and scale its gain down.
std::optional<ObliqueTest> find_oblique_test(const Dataset& data, const Sample& sample,
                                             const ObliqueOptions& options);

}  // namespace melontree
