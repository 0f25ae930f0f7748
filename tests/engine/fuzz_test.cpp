// Awkward input through every entry point, for the sanitizers to watch. Only a Refusal may come
// out. FUZZ_ROUNDS makes a longer run.
#include <doctest/doctest.h>

#include <cmath>
#include <cstdlib>
#include <limits>
#include <numeric>
#include <string>
#include <vector>

#include "explain/explanation.hpp"
#include "explain/profile.hpp"
#include "fit/cross_validation.hpp"
#include "fit/leakage.hpp"
#include "fit/stages.hpp"
#include "refusal.hpp"
#include "support.hpp"
#include "tree/importance.hpp"
#include "tree/outline.hpp"
#include "tree/predictor.hpp"

namespace melontree {
namespace {

using doctest::Approx;
using Limits = std::numeric_limits<double>;

// Gives the share of the rounds that were not refused.
double fuzz(void (*round)(Random&)) {
  const char* asked = std::getenv("FUZZ_ROUNDS");
  const int rounds = asked != nullptr ? std::stoi(asked) : 500;
  int refused = 0;
  for (int seed = 0; seed < rounds; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    try {
      round(random);
    } catch (const Refusal&) {
      ++refused;
    }
  }
  return 1 - static_cast<double>(refused) / rounds;
}

double awkward_number(Random& random) {
  return pick(random, {0.0, -0.0, 1.0, std::nextafter(1.0, 2.0), -1.0, 1e-300, Limits::denorm_min(),
                       1e50, Limits::max(), Limits::lowest(), Limits::infinity(), kNoFigure});
}

int awkward_index(Random& random) {
  return pick(random, {-2, -1, 0, 0, 1, 1, 2, 3, 300, kNoLimit});
}

ColumnPtr awkward_column(Random& random, std::size_t rows, bool numeric, double oddness,
                         int levels) {
  std::vector<double> values;
  std::vector<std::int32_t> codes;
  const double spread = pick(random, {1.0, 3.0, 1e9});
  for (std::size_t row = 0; row < rows; ++row) {
    const bool odd = random.uniform() < oddness;
    values.push_back(odd ? awkward_number(random) : std::floor(random.uniform() * spread));
    codes.push_back(odd ? pick(random, {kMissingCode, kUnseenCode, levels})
                        : static_cast<int>(random.below(levels)));
  }
  return numeric ? numbers(values) : Column::of_categories(codes, levels);
}

Dataset awkward_dataset(Random& random) {
  const std::size_t rows = random.below(20) == 0 ? 330 + random.below(300) : 1 + random.below(30);
  const bool amounts = random.below(3) == 0;
  Dataset data{{}, awkward_column(random, rows, amounts, 0, pick(random, {1, 2, 2, 3, 256}))};
  for (std::size_t left = random.below(5); left > 0; --left) {
    const bool numeric = random.below(2) == 0;
    const double oddness = pick(random, {0.0, 0.1, 0.5, 1.0});
    data.features.push_back(
        awkward_column(random, rows, numeric, oddness, pick(random, {1, 2, 5, 20, 300})));
  }
  return data;
}

Test awkward_test(Random& random) {
  const auto index = [&] { return awkward_index(random); };
  if (random.below(2) == 0)
    return ThresholdTest{.feature = index(), .threshold = awkward_number(random)};
  if (random.below(3) == 0)
    return ObliqueTest{{{awkward_number(random), index(), index()}}, awkward_number(random)};
  return CategoryTest{index(), pick(random, {2, 2, 3, 0, -1}), {{0, index()}, {index(), 1}}};
}

Choice awkward_choice(Random& random) {
  Choice choice{.leaf = random.below(5) == 0, .label = awkward_index(random)};
  for (std::size_t left = random.below(3); left > 0; --left) {
    choice.path.push_back({awkward_index(random), awkward_index(random)});
  }
  if (random.below(2) == 0) choice.test = awkward_test(random);
  if (random.below(2) == 0) choice.feature = awkward_index(random);
  return choice;
}

void check_predictions(const Tree& tree, const Dataset& data) {
  Predictor predictor(tree, data.features);
  for (const Row row : first_rows(data.rows())) {
    const Prediction prediction = predictor.predict(row);
    std::vector<double> mixture(predictor.mixture_size());
    predictor.mix(row, kRoot, 1, mixture);
    REQUIRE(std::isfinite(prediction.value));
    if (tree.classes > 0)
      REQUIRE(std::accumulate(mixture.begin(), mixture.end(), 0.0) == Approx(1));
    const std::vector<RouteStep> route = predictor.route(row);
    REQUIRE(route.size() >= static_cast<std::size_t>(depth_of(tree, prediction.node)));
  }
}

void question_node(const Fit& result, NodeId id, Random& random) {
  const Grown& grown = *result.grown;
  const Sample rows = rows_at(result, *result.tree, id, RowSet::Train);
  REQUIRE(tally_of(*result.problem.data.target, rows).weight ==
          Approx(result.tree->nodes[id].weight));
  rows_at(result, *result.tree, id, RowSet::Test);
  explain_from_counts(*result.tree, id, grown.options.criterion);
  const NodeId origin = grown_node_of(grown.tree, *result.tree, id);
  for (const Candidate& contender : explain(grown, origin).candidates) {
    if (contender.arithmetic) REQUIRE(std::isfinite(contender.arithmetic->score));
    if (contender.feature != kNoFeature) profile(grown, origin, contender.feature);
  }
  try_test(grown, origin, awkward_test(random));
}

void fit_and_question(Random& random) {
  const Dataset data = awkward_dataset(random);
  Problem problem{data, first_rows(data.rows()), random_options(random, data)};
  for (std::size_t left = random.below(4); left > 0; --left)
    problem.choices.push_back(awkward_choice(random));
  const Fit result = fit(problem);

  check_predictions(*result.tree, data);
  REQUIRE(result.score(*result.tree, RowSet::Train)->loss ==
          Approx(score_rows(*result.tree, data, result.partition.train).loss));
  const std::vector<NodeId> nodes = preorder(*result.tree, kRoot, Ghosts::Include);
  question_node(result, nodes[random.below(nodes.size())], random);
  check_predictions(after_splits(result, random.below(9)), data);
  check_predictions(after_decisions(result, random.below(9)), data);
  REQUIRE(size_curve(result).back().point.leaves == 1);
  for (const double share : importance(*result.tree, data.feature_count())) REQUIRE(share >= 0);
  LeakageSearch(result).finish();
  CrossValidation(result).finish();
}

std::vector<NodeOutline> outline_of(const Tree& tree) {
  std::vector<NodeOutline> outline;
  for (NodeId id = 0; std::cmp_less(id, tree.nodes.size()); ++id) {
    NodeOutline& node = outline.emplace_back(NodeOutline{.tally = tree.tally(id)});
    if (tree.nodes[id].leaf()) continue;
    node.split = tree.split(id);
    for (const NodeId child : tree.nodes[id].children()) node.children.push_back(child);
  }
  return outline;
}

void reopen_tree(Random& random) {
  const Dataset data = random_dataset(random.next(), {.rows = 25, .classes = 3, .missing = 0.2});
  const Tree grown = grow(data, random.below(2) == 0 ? id3() : GrowOptions{});
  const Tree tree = assemble({.classes = 3, .blend = random.below(2) == 0}, outline_of(grown));
  REQUIRE(leaf_counts(tree)[kRoot] == leaf_counts(grown)[kRoot]);
  check_predictions(tree, data);
  importance(tree, data.feature_count());
  for (const NodeId id : preorder(tree)) explain_from_counts(tree, id, Criterion::Gini);
}

TEST_CASE("awkward tables, settings and choices give a sound tree or a refusal") {
  CHECK(fuzz(fit_and_question) > 0.7);
}

TEST_CASE("a tree assembled from its outline predicts soundly") { CHECK(fuzz(reopen_tree) == 1); }

}  // namespace
}  // namespace melontree
