// What row weights and class costs must do, under any settings.
#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "explain/explanation.hpp"
#include "fit/cross_validation.hpp"
#include "fit/stages.hpp"
#include "refusal.hpp"
#include "support.hpp"
#include "tree/predictor.hpp"

namespace melontree {
namespace {

using doctest::Approx;

Dataset with_weights(Dataset data, std::vector<double> weights) {
  data.weights = numbers(std::move(weights));
  return data;
}

struct Counted {
  Dataset counted;
  Dataset repeated;
};

Counted counted_table(std::uint64_t seed, Random& random) {
  const Dataset data = random_dataset(seed, {.rows = seed % 12 == 0 ? 420U : 40U,
                                             .classes = pick(random, {0, 2, 4}),
                                             .missing = pick(random, {0.0, 0.15})});
  std::vector<double> counts;
  Rows copies;
  for (const Row row : first_rows(data.rows())) {
    counts.push_back(pick(random, {0.0, 1.0, 1.0, 2.0, 3.0, 7.0}));
    copies.insert(copies.end(), static_cast<std::size_t>(counts.back()), row);
  }
  return {with_weights(data, counts), taken(data, copies)};
}

// All the figures of a fit, with weights in units of `unit`.
std::vector<double> figures_of(const Fit& result, double unit = 1) {
  const Tree& tree = *result.tree;
  std::vector<double> out = tests_of(tree);
  for (const NodeId id : preorder(tree)) {
    const Node& node = tree.nodes[id];
    out.insert(out.end(), {node.weight / unit, node.value, node.variance, 1.0 * node.ties,
                           static_cast<double>(node.stop)});
    if (node.leaf()) continue;
    out.push_back(tree.split(id).fallback);
    for (const Surrogate& surrogate : tree.split(id).surrogates) {
      out.insert(out.end(),
                 {1.0 * feature_of(surrogate.test), surrogate.agree, surrogate.routed / unit});
    }
  }
  for (const RowSet set : {RowSet::Train, RowSet::Validation, RowSet::Test}) {
    if (const std::optional<Score> score = result.score(tree, set)) {
      out.insert(out.end(), {score->actual.weight / unit, score->headline(), score->baseline(),
                             score->cost / unit});
    }
  }
  for (const SizePoint& size : size_curve(result)) {
    out.insert(out.end(), {size.point.alpha, size.cross_validated.value_or(0)});
  }
  CrossValidation folds(result);
  folds.finish();
  out.push_back(folds.result().mean);
  return out;
}

void require_close(const std::vector<double>& actual, const std::vector<double>& expected) {
  REQUIRE(actual.size() == expected.size());
  for (std::size_t i = 0; i < actual.size(); ++i) {
    CAPTURE(i);
    REQUIRE(actual[i] == Approx(expected[i]).epsilon(1e-7));
  }
}

void draw_costs(Options& options, const Dataset& data, Random& random) {
  if (data.regression() || random.below(2) == 0) return;
  options.grow.balanced = random.below(2) == 0;
  for (int label = 0; label < data.classes(); ++label) {
    options.grow.class_costs.push_back(pick(random, {1.0, 2.5, 5.0}));
  }
}

// Sums taken in another order differ in their last bits, and these are decided by the last bit.
void leave_out_exact_ties(Options& options) {
  options.grow.max_leaves = kNoLimit;
  options.grow.oblique = Oblique::Off;
  options.grow.tolerance = 1e-9;
}

TEST_CASE("whole weights give the very tree and scores of the repeated rows") {
  for (std::uint64_t seed = 1; seed < 150; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const auto [counted, repeated] = counted_table(seed, random);
    Options options = random_options(random, counted);
    draw_costs(options, counted, random);
    if (counted.rows() > 100) options.grow.oblique = Oblique::Off;
    const std::vector<double> figures = figures_of(fit_all(counted, options));
    const std::vector<double> expected = figures_of(fit_all(repeated, options));
    // A column that only the rows of weight 0 make many-valued is searched by other sums.
    if (counted.rows() > 100) {
      require_close(figures, expected);
    } else {
      REQUIRE(figures == expected);
    }
  }
}

TEST_CASE("so they do when they are summed as weights, and not written out") {
  for (std::uint64_t seed = 1; seed < 150; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const auto [counted, repeated] = counted_table(seed, random);
    Options options = random_options(random, counted);
    draw_costs(options, counted, random);
    leave_out_exact_ties(options);
    const Fit expected = fit_all(repeated, options);

    options.grow.accelerate = false;
    const Fit plain = fit_all(counted, options);
    REQUIRE(plain.partition.train.weighted());
    require_close(figures_of(plain), figures_of(expected));

    options.grow.accelerate = true;
    Grower fast(counted, plain.partition.train, options.grow);
    fast.finish();
    require_close(contents_of(fast.grown()->tree), contents_of(expected.grown->tree));
  }
}

TEST_CASE("equal weights that sum to 1 change nothing but the unit") {
  for (std::uint64_t seed = 1; seed < 150; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Dataset data = random_dataset(seed, {.rows = seed % 12 == 0 ? 300U : 50U,
                                               .classes = pick(random, {0, 2, 4}),
                                               .missing = pick(random, {0.0, 0.15})});
    Options options = random_options(random, data);
    leave_out_exact_ties(options);
    options.grow.min_leaf = std::floor(options.grow.min_leaf);
    const double unit = pick(random, {1.0, 1e-12}) / static_cast<double>(data.rows());
    const Fit shares = fit_all(with_weights(data, std::vector(data.rows(), unit)), options);
    require_close(figures_of(shares, unit), figures_of(fit_all(data, options)));
  }
}

TEST_CASE("the second round of AdaBoost in Li Hang's example 8.1") {
  const Dataset data{{numbers({0, 1, 2, 3, 4, 5, 6, 7, 8, 9})},
                     categories({0, 0, 0, 1, 1, 1, 0, 0, 0, 1})};
  std::vector<double> weights(10, 1.0 / 14);
  std::fill_n(weights.begin() + 6, 3, 1.0 / 6);
  const Fit stump = fit_all(with_weights(data, weights), {{.max_depth = 1}});
  CHECK(std::get<ThresholdTest>(stump.tree->split(kRoot).test).threshold == 8.5);
  const Score score = stump.score(*stump.tree, RowSet::Train).value();
  CHECK(score.loss == Approx(3.0 / 14));
  CHECK(score.table_rows == 10);
  CHECK(leaves_of(grow(with_weights(data, weights))) == 4);
}

TEST_CASE("counts too large to write out are divided among the sets, and none is lost") {
  const Dataset data = with_weights({{categories({0, 0, 1, 1})}, categories({0, 1, 0, 1})},
                                    {9e11 + 1, 1e11, 2e11, 8e11});
  const Fit result = fit_all(data, {.prune = {.method = Pruning::CostComplexity},
                                    .rows = {.validation = 0.1, .test = 0.25}});
  const auto& [train, validation, test, out_of_bag] = result.partition;
  CHECK(test.total_weight() == 5e11);
  for (std::size_t row = 0; row < 4; ++row) {
    CHECK(train.weights[row] + validation.weights[row] + test.weights[row] ==
          data.weights->value(row));
  }
  CHECK(holds_counts(train));
  CHECK(result.score(*result.tree, RowSet::Test)->headline() == Approx(0.85));
  CrossValidation folds(result);
  folds.finish();
  CHECK(folds.result().pooled.actual.weight == 15e11 + 1);
  CHECK(folds.result().mean == Approx(0.85));
}

TEST_CASE("weights that cannot be computed with are refused") {
  const Dataset data{{numbers({1, 2})}, categories({0, 1})};
  for (const double weight : {-1.0, kNoFigure, 1e200, 1e-200}) {
    CHECK_THROWS_WITH_AS(grow(with_weights(data, {1, weight})), "extremeWeight", Refusal);
  }
  CHECK_THROWS_WITH_AS(grow(with_weights(data, {0, 0})), "noTrainingRows", Refusal);
}

TEST_CASE("a class's cost splits, answers and prunes as that weight on its rows would") {
  for (std::uint64_t seed = 1; seed < 80; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Dataset data =
        random_dataset(seed, {.rows = seed % 8 == 0 ? 400U : 50U, .classes = pick(random, {2, 3})});
    const ClassCosts costs = data.classes() == 2 ? ClassCosts{1, 5} : ClassCosts{3, 1, 2};
    std::vector<double> weights;
    for (const std::int32_t label : data.target->codes()) weights.push_back(costs[label]);
    const GrowOptions drawn = random_options(random, data).grow;
    Options options{
        .grow = {.criterion = drawn.criterion,
                 .branching = drawn.branching,
                 .min_gain = drawn.min_gain},
        .prune = {.method = pick(random, {Pruning::None, Pruning::Pre, Pruning::ReducedError,
                                          Pruning::CostComplexity, Pruning::Penalty}),
                  .cp = 0.03,
                  .cost = pick(random, {Cost::Impurity, Cost::Errors}),
                  .penalty = 2},
        .rows = {.validation_rows = first_rows(15)}};
    // A value that a node never met follows the branch with the most rows, whatever they cost.
    if (options.prune.needs_validation()) options.grow.branching = Branching::Multiway;
    const Fit weighted = fit_all(with_weights(data, weights), options);
    options.grow.class_costs = costs;
    const Fit costed = fit_all(data, options);

    REQUIRE(tests_of(*costed.tree) == tests_of(*weighted.tree));
    for (const NodeId id : preorder(*costed.tree)) {
      REQUIRE(costed.tree->nodes[id].value == weighted.tree->nodes[id].value);
      REQUIRE(costed.tree->scaled_tally(id).counts == weighted.tree->tally(id).counts);
    }
    REQUIRE(costed.tree->nodes[kRoot].weight == static_cast<double>(data.rows() - 15));
    REQUIRE(costed.score(*costed.tree, RowSet::Train)->cost ==
            weighted.score(*weighted.tree, RowSet::Train)->loss);
    REQUIRE(explain(*costed.grown, kRoot).candidates[0].arithmetic->score ==
            Approx(explain(*weighted.grown, kRoot).candidates[0].arithmetic->score));
  }
}

TEST_CASE("a dear class takes a leaf where it is the rarer, and the score gives the costs") {
  const Dataset data{{numbers({1, 1, 1, 1, 2, 2, 2, 2, kNoFigure})},
                     categories({0, 0, 0, 0, 0, 0, 0, 1, 0})};
  const Fit result = fit_all(
      data, {{.missing = Missing::Fractional, .class_costs = {1, 9}, .unrouted = Unrouted::Blend}});
  Predictor predictor(*result.tree, data.features);
  CHECK(predictor.predict(0).value == 0);
  CHECK(predictor.predict(4).value == 1);
  // Blended, one in nine is of the dear class: 9 against 8.
  CHECK(predictor.predict(8).value == 1);
  const Score score = result.score(*result.tree, RowSet::Train).value();
  CHECK(score.cost == 4);
  CHECK(score.constant_costs == std::vector{9.0, 8.0});
  CHECK(score.baseline() == Approx(8.0 / 9));
  CHECK(grow(data, {.balanced = true}).class_costs == ClassCosts{9.0 / 16, 4.5});
}

}  // namespace
}  // namespace melontree
