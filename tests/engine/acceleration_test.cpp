// With and without the accelerations, the same tree for the same reasons.
#include <doctest/doctest.h>

#include <vector>

#include "explain/explanation.hpp"
#include "support.hpp"

namespace melontree {
namespace {

std::vector<int> reasons_of(const Tree& tree) {
  std::vector<int> reasons;
  for (const NodeId id : preorder(tree)) {
    const Node& node = tree.nodes[id];
    reasons.insert(reasons.end(), {static_cast<int>(node.stop), node.ties});
    if (!node.leaf()) reasons.push_back(tree.split(id).fallback);
  }
  return reasons;
}

TEST_CASE("the accelerations give the plain search's tree") {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Dataset data = random_dataset(seed, {.rows = seed % 3 == 0 ? 500U : 60U,
                                               .classes = pick(random, {0, 2, 2, 5}),
                                               .missing = pick(random, {0.0, 0.15})});
    GrowOptions options = random_options(random, data).grow;
    options.oblique = Oblique::Off;
    // Under a wide tolerance, equality is not transitive, and the order of the search shows.
    options.tolerance = 1e-9;
    // Nodes are queued by their gain to the last bit, in which two formulas differ.
    options.max_leaves = kNoLimit;
    const Fit fast = fit_all(data, {options});
    options.accelerate = false;
    const Fit plain = fit_all(data, {options});
    REQUIRE(contents_of(*fast.tree) == contents_of(*plain.tree));
    REQUIRE(reasons_of(*fast.tree) == reasons_of(*plain.tree));

    const Explanation fast_root = explain(*fast.grown, kRoot);
    const Explanation plain_root = explain(*plain.grown, kRoot);
    for (std::size_t i = 0; i < plain_root.candidates.size(); ++i) {
      REQUIRE(fast_root.candidates[i].test == plain_root.candidates[i].test);
      REQUIRE(fast_root.candidates[i].standing == plain_root.candidates[i].standing);
    }
  }
}

}  // namespace
}  // namespace melontree
