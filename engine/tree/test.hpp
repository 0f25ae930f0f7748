// What a node asks of a row. Which branch a value takes is written here and nowhere else.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <span>
#include <variant>
#include <vector>

#include "table/dataset.hpp"
#include "table/routing.hpp"

namespace melontree {

constexpr int kNoFeature = -1;
// The row lacks the value, or the test does not list it.
constexpr int kNoBranch = -1;

struct ThresholdTest {
  int feature = kNoFeature;
  // `<` rather than `<=` leads to the first branch.
  bool strict = false;
  double threshold = 0;
  // The values on either side at the node, which say how many digits the threshold needs.
  double below = 0;
  double above = 0;

  int branch(double value) const {
    // No jump depends on the value, as none could be predicted. NaN gives kNoBranch.
    const bool beyond = strict ? value >= threshold : value > threshold;
    return static_cast<int>(beyond) - static_cast<int>(std::isnan(value));
  }
  // The greatest value that takes the first branch.
  double greatest_first() const {
    return strict ? std::nextafter(threshold, -std::numeric_limits<double>::infinity()) : threshold;
  }
  // Brings `below` and `above` as near as some rows' values come.
  void close_in(std::span<const double> numbers, const Rows& rows) {
    for (const Row row : rows) {
      if (branch(numbers[row]) == 0) below = std::max(below, numbers[row]);
      if (branch(numbers[row]) == 1) above = std::min(above, numbers[row]);
    }
  }
  bool operator==(const ThresholdTest&) const = default;
};

struct CategoryBranch {
  std::int32_t code;
  int branch;

  bool operator==(const CategoryBranch&) const = default;
};

struct CategoryTest {
  int feature = kNoFeature;
  int branches = 0;
  // By ascending code.
  std::vector<CategoryBranch> values{};

  int branch(std::int32_t code) const {
    // Most tests list every code, each at its own index.
    const auto index = static_cast<std::size_t>(code);
    if (index < values.size() && values[index].code == code) return values[index].branch;
    const auto found = std::ranges::lower_bound(values, code, {}, &CategoryBranch::code);
    return found != values.end() && found->code == code ? found->branch : kNoBranch;
  }
  bool operator==(const CategoryTest&) const = default;
};

// coefficient × feature, or coefficient × feature × second, multiplied left to right.
struct Term {
  double coefficient = 0;
  int feature = kNoFeature;
  int second = kNoFeature;

  bool operator==(const Term&) const = default;
};

// Exported code adds the terms in this same order. NaN if the row lacks one of the values.
template <class ValueOf>
double weighted_sum(std::span<const Term> terms, const ValueOf& value_of) {
  double sum = 0;
  for (const Term& term : terms) {
    const double product = term.coefficient * value_of(term.feature);
    sum += term.second == kNoFeature ? product : product * value_of(term.second);
  }
  return sum;
}

struct ObliqueTest {
  std::vector<Term> terms;
  double threshold = 0;

  int branch(double sum) const {
    return std::isnan(sum) ? kNoBranch : static_cast<int>(sum > threshold);
  }
  bool operator==(const ObliqueTest&) const = default;
};

using Test = std::variant<ThresholdTest, CategoryTest, ObliqueTest>;

inline int branch_of(const ThresholdTest& test, const Features& features, Row row) {
  return test.branch(features[test.feature]->numbers()[row]);
}

inline int branch_of(const CategoryTest& test, const Features& features, Row row) {
  return test.branch(features[test.feature]->codes()[row]);
}

inline int branch_of(const ObliqueTest& test, const Features& features, Row row) {
  return test.branch(
      weighted_sum(test.terms, [&](int feature) { return features[feature]->numbers()[row]; }));
}

inline int branch_of(const Test& test, const Features& features, Row row) {
  if (const auto* cut = std::get_if<ThresholdTest>(&test)) return branch_of(*cut, features, row);
  if (const auto* groups = std::get_if<CategoryTest>(&test))
    return branch_of(*groups, features, row);
  return branch_of(std::get<ObliqueTest>(test), features, row);
}

Routing route_by_test(const Test& test, const Features& features, const Sample& sample);

int branch_count(const Test& test);

// kNoFeature for an oblique test.
int feature_of(const Test& test);

// Each feature that the test reads, once.
std::vector<int> features_read(const Test& test);

// Whether the test is well formed, and reads only columns that exist and are of its type.
bool fits(const Test& test, const Features& features);

}  // namespace melontree
