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

// Full trees on many features that no row lacks, so that the last few rows have many twins.
TEST_CASE("features that tie on a few rows are counted as the plain search counts them") {
  int ties = 0;
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    Dataset data = random_dataset(seed, {.rows = 300, .classes = pick(random, {0, 0, 2, 9})});
    for (const std::uint64_t other : {seed + 100, seed + 200}) {
      const Features more = random_dataset(other, {.rows = 300}).features;
      data.features.insert(data.features.end(), more.begin(), more.end());
    }
    Options options{data.regression() ? regression() : GrowOptions{}};
    if (!data.regression())
      options.grow.criterion = pick(random, {Criterion::Gini, Criterion::Entropy});
    options.grow.prefer = {data.feature_count() - 1, pick(random, {0, 3, 7})};
    options.grow.min_leaf = pick(random, {0.0, 0.0, 2.0});
    options.grow.min_gap = pick(random, {0.0, 0.0, 0.05});
    // Rows are repeated in a bootstrap sample.
    options.rows.member = options.grow.member = pick(random, {0, 0, 1});
    options.rows.bootstrap = true;
    const Fit fast = fit_all(data, options);
    options.grow.accelerate = false;
    const Fit plain = fit_all(data, options);
    REQUIRE(contents_of(*fast.tree) == contents_of(*plain.tree));
    REQUIRE(reasons_of(*fast.tree) == reasons_of(*plain.tree));
    for (const Node& node : fast.tree->nodes) ties += node.ties;
  }
  CHECK(ties > 1000);
}

}  // namespace
}  // namespace melontree
