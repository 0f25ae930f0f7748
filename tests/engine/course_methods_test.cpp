#include <doctest/doctest.h>

#include <cmath>
#include <vector>

#include "numeric/chi_square.hpp"
#include "prune/chi_square.hpp"
#include "support.hpp"

namespace melontree {
namespace {

std::vector<double> weights_in_preorder(const Tree& tree) {
  std::vector<double> weights;
  for (const NodeId id : preorder(tree)) weights.push_back(tree.nodes[id].weight);
  return weights;
}

double round_threshold(double below, double above, bool strict = false) {
  const Tree tree = grow({{numbers({below, above})}, categories({0, 1})},
                         {.threshold_at = ThresholdAt::Round, .strict_thresholds = strict});
  return std::get<ThresholdTest>(tree.split(kRoot).test).threshold;
}

TEST_CASE("the chi-square distribution has its closed forms and its tabled values") {
  for (const double x : {0.01, 0.5, 2.9, 3.1, 12.0, 90.0}) {
    CAPTURE(x);
    const auto ratio = [&](int degrees, double tail) {
      return ChiSquareDistribution(degrees).upper_tail(x) / tail;
    };
    CHECK(ratio(1, std::erfc(std::sqrt(x / 2))) == doctest::Approx(1).epsilon(1e-11));
    CHECK(ratio(2, std::exp(-x / 2)) == doctest::Approx(1).epsilon(1e-11));
    CHECK(ratio(4, std::exp(-x / 2) * (1 + x / 2)) == doctest::Approx(1).epsilon(1e-11));
  }
  CHECK(ChiSquareDistribution(1).critical_value(0.05) == doctest::Approx(3.841459));
  CHECK(ChiSquareDistribution(3).critical_value(0.01) == doctest::Approx(11.344867));
  CHECK(ChiSquareDistribution(1000).critical_value(0.05) == doctest::Approx(1074.679));
}

TEST_CASE("chi-square pruning leaves only significant splits above its leaves") {
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    CAPTURE(seed);
    const Dataset data = random_dataset(seed, {.classes = 3, .missing = seed % 2 == 0 ? 0 : 0.1});
    const Fit pruned = fit_all(data, {.grow = c45(), .prune = {.method = Pruning::ChiSquare}});
    const Tree& tree = *pruned.tree;
    CHECK(leaves_of(tree) < leaves_of(pruned.grown->tree));
    for (const NodeId id : preorder(tree, kRoot, Ghosts::Include)) {
      const Node& node = tree.nodes[id];
      const auto is_leaf = [&](NodeId child) { return tree.nodes[child].leaf(); };
      if (node.child_count == 0) continue;
      const bool tested = std::ranges::all_of(node.children(), is_leaf);
      CHECK(node.cut == (tested && chi_square_test(tree, id).p_value >= 0.05));
    }
  }
}

TEST_CASE("a penalty for each leaf is cost-complexity on errors, with alpha = penalty / rows") {
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    const Dataset data = random_dataset(seed, {.classes = 3, .missing = seed % 2 == 0 ? 0 : 0.1});
    for (const double penalty : {0.0, 0.5, 1.0, 3.0}) {
      CAPTURE(seed);
      CAPTURE(penalty);
      const GrowOptions growth = seed < 3 ? id3() : GrowOptions{};
      const Fit ours = fit_all(data, {growth, {.method = Pruning::Penalty, .penalty = penalty}});
      const Fit path = fit_all(data, {growth,
                                      {.method = Pruning::CostComplexity,
                                       .alpha = penalty / static_cast<double>(data.rows()),
                                       .cost = Cost::Errors}});
      CHECK(preorder(*ours.tree) == preorder(*path.tree));
      CHECK(ours.tree->decisions.back().leaves == leaves_of(*ours.tree));
    }
  }
}

TEST_CASE("the one-standard-error rule takes the smallest tree within one error of the least") {
  int smaller = 0;
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    CAPTURE(seed);
    const Dataset data = random_dataset(seed, {.classes = seed % 2 == 0 ? 0 : 2});
    Options options{data.regression() ? regression() : GrowOptions{},
                    {.method = Pruning::CostComplexity},
                    {.folds = 4}};
    const int best = leaves_of(*fit_all(data, options).tree);
    options.prune.one_standard_error = true;
    const Fit fit = fit_all(data, options);
    const OneStandardError rule = fit.one_standard_error.value_or(OneStandardError{});
    CHECK(rule.best_leaves == best);
    CHECK(rule.leaves == leaves_of(*fit.tree));
    CHECK(rule.least == doctest::Approx(std::ranges::min(fit.path_losses) / rule.rows));
    if (data.regression()) {
      CHECK(rule.mean_square > rule.least * rule.least);
    } else {
      CHECK(rule.standard_error ==
            doctest::Approx(std::sqrt(rule.least * (1 - rule.least) / rule.rows)));
    }
    for (std::size_t point = rule.point; point < fit.path_losses.size(); ++point) {
      CHECK((fit.path_losses[point] / rule.rows <= rule.limit) == (point == rule.point));
    }
    smaller += static_cast<int>(rule.leaves < best);
  }
  CHECK(smaller > 0);
}

TEST_CASE("a round threshold is the roundest number between its neighbours") {
  CHECK(round_threshold(0.36, 0.403) == 0.4);
  CHECK(round_threshold(0.103, 0.149) == 0.13);
  CHECK(round_threshold(30, 31) == 30);
  CHECK(round_threshold(29, 30) == 29);
  CHECK(round_threshold(29, 30, true) == 30);
  CHECK(round_threshold(-7, 950) == 0);
  CHECK(round_threshold(-1234, -870) == -1000);
  CHECK(round_threshold(48'200, 97'000) == 70'000);
  CHECK(round_threshold(1.1e-7, 2.9e-7) == 2e-7);
  CHECK(round_threshold(0.3, std::nextafter(0.3, 1.0)) == 0.3);
  CHECK(round_threshold(1e-300, 3e-300) == doctest::Approx(2e-300).scale(0));
}

TEST_CASE("round thresholds part the training rows as midpoints do") {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    CAPTURE(seed);
    const Dataset data = random_dataset(seed, {.missing = 0.2});
    GrowOptions options{.missing = static_cast<Missing>(seed % 5), .strict_thresholds = seed > 4};
    const Tree midway = grow(data, options);
    options.threshold_at = ThresholdAt::Round;
    const Tree rounded = grow(data, options);
    CHECK(weights_in_preorder(rounded) == weights_in_preorder(midway));
    CHECK(tests_of(rounded) != tests_of(midway));
  }
}

}  // namespace
}  // namespace melontree
