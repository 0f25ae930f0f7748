#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "fit/stages.hpp"
#include "prune/pessimism.hpp"
#include "support.hpp"

namespace melontree {
namespace {

using doctest::Approx;

// The least cost + alpha × leaves of any subtree, by trying both fates of every node.
double least_penalised_cost(const Tree& tree, double alpha) {
  std::vector<double> least(tree.nodes.size());
  for (std::size_t id = tree.nodes.size(); id-- > 0;) {
    const Node& node = tree.nodes[id];
    least[id] = tree.tally(static_cast<NodeId>(id)).errors() / tree.nodes[kRoot].weight + alpha;
    double kept = 0;
    for (const NodeId child : node.children()) kept += least[child];
    if (node.child_count > 0) least[id] = std::min(least[id], kept);
  }
  return least[kRoot];
}

TEST_CASE("pessimistic errors of hand-worked leaves") {
  const Pessimism usual(0.25);
  CHECK(usual.errors(0, 0) == 0);
  CHECK(usual.errors(1, 0) == Approx(0.75));
  CHECK(usual.errors(6, 0) == Approx(6 * (1 - std::pow(0.25, 1.0 / 6))));
  CHECK(usual.errors(16, 1) == Approx(2.475715));
  CHECK(usual.errors(16, 0.25) == Approx(0.75 * usual.errors(16, 0) + 0.25 * usual.errors(16, 1)));
  CHECK(usual.errors(2, 1.6) == 2);
  CHECK(Pessimism(0.5).errors(16, 1) == Approx(1.5));
}

TEST_CASE(
    "each tree on the cost-complexity path is the best for its alphas, and lies in the last") {
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    CAPTURE(seed);
    const Dataset data = random_dataset(seed, {.classes = seed % 2 == 0 ? 0 : 3});
    const Fit full = fit_all(
        data, {.grow = data.regression() ? regression() : id3(), .prune = {.cost = Cost::Errors}});
    const std::vector<SizePoint> curve = size_curve(full);
    CHECK(curve.back().point.leaves == 1);
    std::vector<NodeId> before = preorder(*full.tree);
    for (std::size_t i = 0; i < curve.size(); ++i) {
      const auto [alpha, cuts, leaves, cost] = curve[i].point;
      const double next = i + 1 < curve.size() ? curve[i + 1].point.alpha : alpha + 1;
      CHECK(next > alpha);
      for (const double within : {alpha, (alpha + next) / 2}) {
        CHECK(cost + within * leaves ==
              Approx(least_penalised_cost(*full.tree, within)).epsilon(1e-9));
      }
      Problem at_alpha = full.problem;
      at_alpha.options.prune.method = Pruning::CostComplexity;
      at_alpha.options.prune.alpha = alpha;
      const Tree pruned = *fit(at_alpha, &full).tree;
      CHECK(leaves_of(pruned) == leaves);
      std::vector<NodeId> nodes = preorder(pruned);
      std::ranges::sort(nodes);
      std::ranges::sort(before);
      CHECK(std::ranges::includes(before, nodes));
      before = nodes;
    }
  }
}

TEST_CASE("each validation decision reports the accuracy that the tree then has") {
  for (std::uint64_t seed = 0; seed < 16; ++seed) {
    CAPTURE(seed);
    Options options{.grow = seed % 4 < 2 ? id3() : GrowOptions{},
                    .prune = {.method = seed % 2 == 0 ? Pruning::Pre : Pruning::ReducedError},
                    .rows = {.validation = 0.4}};
    if (seed >= 8) options.grow.unrouted = Unrouted::Blend;
    const Fit result = fit_all(random_dataset(seed, {.classes = 3, .missing = 0.1}), options);
    for (std::size_t i = 0; i < result.tree->decisions.size(); ++i) {
      const Decision& decision = result.tree->decisions[i];
      const Tree stage = after_decisions(result, i + 1);
      const double right = decision.rows - result.score(stage, RowSet::Validation)->loss;
      CHECK(right == std::max(decision.as_leaf, decision.as_subtree));
      CHECK(decision.leaves == leaves_of(stage));
    }
  }
}

TEST_CASE("a replay starts at the root and ends at the tree") {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Dataset data =
        random_dataset(seed, {.rows = 70, .classes = pick(random, {0, 2, 4}), .missing = 0.1});
    const Fit result = fit_all(data, random_options(random, data));
    const Tree& grown = result.grown->tree;
    CHECK(leaves_of(after_splits(result, 0)) == 1);
    CHECK(contents_of(after_splits(result, grown.split_order.size())) == contents_of(grown));
    CHECK(contents_of(after_decisions(result, result.tree->decisions.size())) ==
          contents_of(*result.tree));
  }
}

TEST_CASE("a change of pruning reuses the grown tree, and a change of growth does not") {
  Problem problem{random_dataset(1), first_rows(120)};
  const Fit first = fit(problem);
  problem.options.prune.method = Pruning::ErrorBased;
  const Fit pruned = fit(problem, &first);
  CHECK(pruned.grown == first.grown);
  CHECK(contents_of(*pruned.tree) == contents_of(*fit(problem).tree));
  problem.options.rows.test = 0.2;
  CHECK(fit(problem, &first).grown != first.grown);
}

}  // namespace
}  // namespace melontree
