#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "explain/explanation.hpp"
#include "forest/bagging.hpp"
#include "forest/packing.hpp"
#include "forest/ranked/rank_grower.hpp"
#include "split/feature_draw.hpp"
#include "support.hpp"
#include "tree/predictor.hpp"

namespace melontree {
namespace {

// Any member of any forest.
Problem random_member(std::uint64_t seed) {
  Random random(seed);
  const Dataset data = random_dataset(seed, {.rows = seed % 3 == 0 ? 500U : 60U,
                                             .classes = pick(random, {0, 2, 2, 5}),
                                             .missing = pick(random, {0.0, 0.15})});
  Options options = random_options(random, data);
  options.grow.oblique = Oblique::Off;
  options.grow.balanced = !data.regression() && random.below(4) == 0;
  options.grow.member = options.rows.member = pick(random, {1, 2, 77});
  options.grow.features_per_split = pick(random, {1, 2, 3, kNoLimit});
  return {data, first_rows(data.rows()), options};
}

// The values of these rows are replaced by those of others.
ColumnPtr spoilt(const Column& column, const Rows& rows) {
  Rows from = first_rows(column.size());
  for (const Row row : rows) from[row] = (row * 7 + 1) % from.size();
  return taken(column, from);
}

std::vector<int> drawn_at(const Grown& grown, NodeId id) {
  std::vector<int> drawn;
  for (const Candidate& candidate : explain(grown, id).candidates) {
    if (candidate.standing != Standing::NotDrawn) drawn.push_back(candidate.feature);
  }
  std::ranges::sort(drawn);
  return drawn;
}

TEST_CASE("a forest's member with all rows and features is the plain tree") {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    Problem problem = random_member(seed);
    problem.options.rows.bootstrap = false;
    problem.options.grow.features_per_split = problem.data.feature_count();
    const Fit member = fit(problem);
    problem.options.grow.member = problem.options.rows.member = 0;
    problem.options.grow.features_per_split = kNoLimit;
    REQUIRE(contents_of(*member.tree) == contents_of(*fit(problem).tree));
  }
}

TEST_CASE("a forest's member is the same whatever its out-of-bag rows hold") {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Problem problem = random_member(seed);
    const Fit member = fit(problem);
    const Rows& unseen = member.partition.out_of_bag.rows;
    REQUIRE(!unseen.empty());
    for (ColumnPtr& column : problem.data.features) column = spoilt(*column, unseen);
    // Held-out rows are drawn by class.
    const bool holds_out = !member.partition.test.empty() || !member.partition.validation.empty();
    if (!holds_out) {
      problem.data.target = spoilt(*problem.data.target, unseen);
    }
    REQUIRE(contents_of(*member.tree) == contents_of(*fit(problem).tree));
  }
}

TEST_CASE("a forest's member is the same without the accelerations") {
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    CAPTURE(seed);
    Problem problem = random_member(seed);
    // For the reasons in acceleration_test.cpp.
    problem.options = {.grow = problem.options.grow, .rows = problem.options.rows};
    problem.options.grow.tolerance = 1e-9;
    problem.options.grow.max_leaves = kNoLimit;
    const Fit fast = fit(problem);
    problem.options.grow.accelerate = false;
    REQUIRE(contents_of(*fast.tree) == contents_of(*fit(problem).tree));
  }
}

// Numbers with none missing, and two classes: from constant to all distinct, and some with one
// value in most rows.
Dataset ranked_dataset(Random& random, std::size_t rows) {
  Dataset data;
  std::vector<double> signal(rows);
  for (std::size_t left = 2 + random.below(17); left > 0; --left) {
    const std::size_t values = pick(random, {1U, 2U, 9U, 200U, 700U, 1'000'000U, 1'000'000U});
    const double zeros = pick(random, {0.0, 0.0, 0.8});
    std::vector<double> column(rows);
    for (std::size_t row = 0; row < rows; ++row) {
      const auto value = static_cast<double>(random.below(values));
      column[row] = random.uniform() < zeros ? 0 : value / 10 - 3;
      if (left <= 2) signal[row] += value / static_cast<double>(values);
    }
    data.features.push_back(numbers(column));
    if (random.below(8) == 0) data.features.push_back(numbers(column));
  }
  const double noise = pick(random, {0.0, 0.5, 9.0});
  std::vector<std::int32_t> labels(rows, 1);
  for (std::size_t row = 1; row < rows; ++row) {
    labels[row] = static_cast<int>(signal[row] + noise * (random.uniform() - 0.5) > 0.8);
  }
  data.target = categories(labels);
  return data;
}

TEST_CASE("a forest's member grown by ranks is the one grown by sorted lists") {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Dataset data =
        ranked_dataset(random, seed % 50 == 0 ? 8000 : pick(random, {3U, 45U, 500U}));
    const GrowOptions options{
        .missing = pick(random, {Missing::Surrogate, Missing::BestSide, Missing::Impute}),
        .max_depth = pick(random, {kNoLimit, kNoLimit, 4}),
        .min_split = pick(random, {0.0, 0.0, 9.0}),
        .min_leaf = pick(random, {0.0, 0.0, 0.5, 2.5, 30.0}),
        .threshold_at =
            pick(random, {ThresholdAt::Midpoint, ThresholdAt::LowerValue, ThresholdAt::Round}),
        .strict_thresholds = random.below(2) == 0,
        .unrouted = pick(random, {Unrouted::Heaviest, Unrouted::HeaviestOrStay}),
        .member = 1,
        .features_per_split = 1 + static_cast<int>(random.below(data.feature_count() / 2))};
    Draws draws = draws_of(data.rows(), {.seed = static_cast<int>(seed), .member = 1});
    if (seed % 7 == 0) draws[1] = 600;
    Sample bag;
    for (Row row = 0; row < draws.size(); ++row) bag.rows.insert(bag.rows.end(), draws[row], row);
    REQUIRE(RankGrower::suits(data, bag, options));

    RankGrower by_ranks(data, bag, options, std::make_shared<RankTable>(data.features));
    Grower by_lists(data, bag, options);
    by_ranks.finish();
    by_lists.finish();
    const Tree& ours = by_ranks.grown()->tree;
    const Tree& theirs = by_lists.grown()->tree;
    REQUIRE(contents_of(ours) == contents_of(theirs));
    REQUIRE(ours.split_order == theirs.split_order);
    REQUIRE(std::ranges::equal(ours.nodes, theirs.nodes, [](const Node& a, const Node& b) {
      return a.stop == b.stop && a.ties == b.ties && a.first_child == b.first_child;
    }));
    REQUIRE(std::ranges::equal(ours.splits, theirs.splits, [](const Split& a, const Split& b) {
      return a.test == b.test && a.fallback == b.fallback;
    }));
  }
}

TEST_CASE("an ordinary member, as its fit has set it up, suits the grower by ranks") {
  Random random(1);
  const Dataset data = ranked_dataset(random, 500);
  const Options options{.grow = {.member = 1, .features_per_split = 1}, .rows = {.member = 1}};
  const Fit member = fit({data, first_rows(data.rows()), options});
  CHECK(RankGrower::suits(data, member.partition.train, member.problem.options.grow));
}

TEST_CASE("a forest's draws follow from the seed, the member and the node's path") {
  const Dataset data = random_dataset(1, {.rows = 300, .categories = false});
  const Options options{.grow = {.seed = 5, .member = 3, .features_per_split = 2},
                        .rows = {.seed = 5, .member = 3}};
  const Fit member = fit_all(data, options);
  const Tree& tree = *member.tree;
  std::vector<DrawKey> keys(tree.nodes.size(), root_key(options.grow));
  for (const NodeId id : preorder(tree)) {
    if (tree.nodes[id].leaf()) continue;
    const std::vector<int> drawn = drawn_at(*member.grown, id);
    FeatureDraw draw(data.feature_count());
    draw.restart(keys[id]);
    REQUIRE(drawn.size() >= 2);
    REQUIRE(std::ranges::is_permutation(drawn, draw.draw(drawn.size())));
    REQUIRE(std::ranges::count(drawn, feature_of(tree.split(id).test)) == 1);
    for (int branch = 0; const NodeId child : tree.nodes[id].children()) {
      keys[child] = child_key(keys[id], branch++);
    }
  }

  // Best-first growth meets the nodes in another order.
  Options best_first = options;
  best_first.grow.max_leaves = 10'000;
  CHECK(contents_of(*fit_all(data, best_first).tree) == contents_of(tree));
}

TEST_CASE("a forest draws every feature and every row about equally often") {
  constexpr int kMembers = 4000;
  std::vector<double> features(5);
  std::vector<double> rows(50);
  double left_out = 0;
  for (int member = 1; member <= kMembers; ++member) {
    FeatureDraw draw(5);
    draw.restart(child_key(root_key({.member = member}), 1));
    for (const int feature : draw.draw(2)) features[feature] += 1.0 / kMembers;
    const Draws draws = draws_of(rows.size(), {.member = member});
    for (std::size_t row = 0; row < rows.size(); ++row) rows[row] += 1.0 * draws[row] / kMembers;
    left_out += static_cast<double>(std::ranges::count(draws, 0U)) / 50 / kMembers;
  }
  for (const double share : features) CHECK(std::abs(share - 0.4) < 0.03);
  for (const double mean : rows) CHECK(std::abs(mean - 1) < 0.06);
  CHECK(std::abs(left_out - std::pow(0.98, 50)) < 0.005);
}

TEST_CASE("a forest's member is the same once packed and unpacked") {
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    CAPTURE(seed);
    const Fit member = fit(random_member(seed));
    const Tree copy = unpack(pack(*member.tree));
    const auto& [data, rows, options, choices, ranks] = member.problem;
    REQUIRE(contents_of(copy) == contents_of(*member.tree));
    REQUIRE(score_rows(copy, data, {rows}).cost == score_rows(*member.tree, data, {rows}).cost);
  }
}

TEST_CASE("a forest's member answers many rows as it answers each, on its thresholds too") {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Dataset data = ranked_dataset(random, 700);
    const Options options{.grow = {.threshold_at = ThresholdAt::Round,
                                   .strict_thresholds = seed % 2 == 0,
                                   .member = 1,
                                   .features_per_split = 1},
                          .prune = {.method = pick(random, {Pruning::None, Pruning::Penalty})},
                          .rows = {.member = 1}};
    const Fit member = fit_all(data, options);
    Predictor predictor(*member.tree, data.features);
    const std::vector<double> answers = predictor.answers(first_rows(data.rows()));
    const auto alone = [&](Row row) { return predictor.predict(row).value; };
    REQUIRE(std::ranges::equal(answers, first_rows(data.rows()), {}, {}, alone));
  }
}

TEST_CASE("a tie in a forest's vote goes to the earlier class, in any order of voting") {
  for (const std::vector<double>& votes :
       {std::vector<double>{2, 1, 2, 1, 0}, {1, 1, 0, 2, 2}, {0, 2, 2, 1, 1}}) {
    Ballot ballot(1, {.classes = 3});
    for (const double answer : votes) ballot.cast(0, answer);
    CHECK(ballot.answer(0) == 1);
    CHECK(ballot.share(0, 2) == 0.4);
  }
}

}  // namespace
}  // namespace melontree
