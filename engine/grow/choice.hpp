#pragma once

#include <optional>
#include <vector>

#include "tree/origin.hpp"
#include "tree/test.hpp"

namespace melontree {

struct PathStep {
  // kNoFeature under an oblique test.
  int feature = kNoFeature;
  // Under a category test, the code of any value of the branch; otherwise the branch.
  int way = 0;

  // The branch that this step takes from a node with that test, if any.
  int branch_under(const Test& test) const {
    if (feature != feature_of(test)) return kNoBranch;
    const auto* categories = std::get_if<CategoryTest>(&test);
    if (categories != nullptr) return categories->branch(way);
    return way == 0 || way == 1 ? way : kNoBranch;
  }
  bool operator==(const PathStep&) const = default;
};

// What was decided in place of the search at the node that `path` leads to. It overrides the limits
// on growth.
struct Choice {
  std::vector<PathStep> path{};
  bool leaf = false;
  // Split by this test, or else by this feature's best; kNoFeature is the oblique search.
  std::optional<Test> test{};
  std::optional<int> feature{};
  // The class to predict, if it is among the heaviest.
  std::optional<int> label{};
  Origin origin = Origin::User;
  // Where rows without the value go whole: the branch that they take, if not the one that gains
  // most.
  std::optional<int> missing_branch{};

  bool operator==(const Choice&) const = default;
};

}  // namespace melontree
