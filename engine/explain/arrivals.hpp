// A rule prints the tests on the way to its leaf. These are the leaf's training rows that do not
// fit them, by how they came all the same.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "fit/fitting.hpp"
#include "tree/tree.hpp"

namespace melontree {

// Weights. A row counts under the first test that it did not fit, unless any test shared it out.
struct Arrivals {
  NodeId leaf = kRoot;
  double fitting = 0;
  double by_surrogate = 0;
  // Down the branch for rows that nothing else places.
  double by_fallback = 0;
  // Through an oblique test, with imputed values.
  double filled = 0;
  // What reaches the leaf of rows that went down every branch, and what they weigh whole.
  double shared = 0;
  double shared_whole = 0;
};

// For the leaves of any stage that have such rows. `or_missing` is by node: whether the condition
// on its edge is printed as holding of a row without the value.
std::vector<Arrivals> arrivals_of(const Fit& fit, const Tree& stage,
                                  std::span<const std::int32_t> or_missing);

}  // namespace melontree
