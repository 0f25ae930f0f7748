// Small cases worked by hand.
#include <doctest/doctest.h>

#include <cmath>
#include <limits>
#include <utility>
#include <vector>

#include "explain/explanation.hpp"
#include "refusal.hpp"
#include "support.hpp"
#include "tree/predictor.hpp"

namespace melontree {
namespace {

using doctest::Approx;

constexpr double kGap = kNoFigure;

double root_threshold(const Tree& tree) {
  return std::get<ThresholdTest>(tree.split(kRoot).test).threshold;
}

const Node& branch(const Tree& tree, int index) {
  return tree.nodes[tree.nodes[kRoot].first_child + index];
}

double training_loss(const Dataset& data, const Tree& tree) {
  return score_rows(tree, data, {first_rows(data.rows())}).loss;
}

TEST_CASE("one row, one class or constant features give a single leaf") {
  CHECK(grow({{numbers({1})}, categories({0})}).nodes[kRoot].stop == Stop::Pure);
  CHECK(grow({{numbers({1, 2})}, categories({1, 1})}).nodes[kRoot].stop == Stop::Pure);
  CHECK(grow({{numbers({1, 2, 3})}, numbers({0.1, 0.1, 0.1})}, regression()).nodes.size() == 1);
  const Dataset constant{{numbers({0.0, -0.0}), categories({0, 0}), numbers({kGap, kGap})},
                         categories({1, 0})};
  const Tree leaf = grow(constant);
  CHECK(leaf.nodes[kRoot].stop == Stop::NoSplit);
  CHECK(leaf.nodes[kRoot].value == 0);
}

TEST_CASE("XOR takes a split that gains nothing") {
  const Dataset data{{numbers({0, 0, 1, 1}), categories({0, 1, 0, 1})}, categories({0, 1, 1, 0})};
  CHECK(training_loss(data, grow(data)) == 0);
  CHECK(training_loss(data, grow(data, c45())) == 0);
  CHECK(grow(data, {.split_on_zero_gain = false}).nodes[kRoot].stop == Stop::NoGain);
}

TEST_CASE("a tie goes to the leftmost or the preferred feature, then to the lowest threshold") {
  const Dataset data{{numbers({1, 2, 3, 4}), numbers({10, 20, 30, 40})}, categories({0, 1, 1, 0})};
  CHECK(root_threshold(grow(data)) == 1.5);
  CHECK(grow(data).nodes[kRoot].ties == 1);
  CHECK(root_threshold(grow(data, {.prefer = {1}})) == 15);
}

TEST_CASE("a threshold parts any two different numbers") {
  using Limits = std::numeric_limits<double>;
  const std::vector<std::pair<double, double>> neighbours{
      {1, std::nextafter(1.0, 2.0)},
      {std::nextafter(1.0, 0.0), 1},
      {0, Limits::denorm_min()},
      {Limits::lowest(), Limits::max()},
      {std::nextafter(Limits::max(), 0.0), Limits::max()},
      {0.1 + 0.2 - 1e-16, 0.1 + 0.2},
      {1e15, 1e15 + 1}};
  for (const auto& [below, above] : neighbours) {
    for (const ThresholdAt at :
         {ThresholdAt::Midpoint, ThresholdAt::RawMidpoint, ThresholdAt::LowerValue}) {
      for (const bool strict : {false, true}) {
        const Dataset data{{numbers({below, above})}, categories({0, 1})};
        const Tree tree = grow(data, {.threshold_at = at, .strict_thresholds = strict});
        CHECK(std::isfinite(root_threshold(tree)));
        CHECK(training_loss(data, tree) == 0);
      }
    }
  }
}

TEST_CASE("a row without the value goes down each branch by that branch's share") {
  const Tree tree =
      grow({{categories({0, 0, 0, 1, kMissingCode})}, categories({0, 0, 0, 1, 1})}, id3());
  CHECK(branch(tree, 0).weight == 3.75);
  CHECK(branch(tree, 1).weight == 1.25);
}

TEST_CASE("a row without the value follows a surrogate, and failing that the heavier branch") {
  const Dataset data{
      {numbers({1, 2, 3, 4, 5, 6, 7, kGap, kGap}), numbers({9, 8, 7, 6, 3, 2, 6.5, 1, kGap})},
      categories({0, 0, 0, 0, 1, 1, 1, 1, 0})};
  const Tree tree = grow(data, {.max_depth = 1});
  REQUIRE(root_threshold(tree) == 4.5);
  const Surrogate& surrogate = tree.split(kRoot).surrogates.at(0);
  CHECK(surrogate.reversed);
  CHECK(surrogate.agree == Approx(6.0 / 7));
  CHECK(surrogate.adj == Approx(2.0 / 3));
  CHECK(surrogate.routed == 1);
  CHECK(training_loss(data, tree) == 0);
}

TEST_CASE("a feature is passed over where the rows that have it are of one class") {
  const Dataset data{{numbers({1, 2, 3, 4, 5, 11, 12, kGap})},
                     categories({0, 0, 0, 0, 0, 1, 1, 1})};
  for (const Missing missing : {Missing::Surrogate, Missing::Fractional, Missing::BestSide}) {
    CHECK(leaves_of(grow(data, {.missing = missing})) == 2);
  }
  CHECK(leaves_of(grow(data, {.fractional_stops = false})) == 6);
}

TEST_CASE("the two rare values at the ends of the order may make one branch") {
  const Dataset data{{categories({0, 1, 1, 1, 1, 2})}, categories({0, 0, 0, 0, 1, 1})};
  CHECK(branch(grow(data, {.min_leaf = 2}), 0).weight == 2);
  CHECK(grow(data, {.min_leaf = 2, .subsets = Subsets::Ordered}).nodes[kRoot].stop ==
        Stop::MinLeaf);
}

TEST_CASE("imputation uses the training rows alone") {
  const Dataset data{{numbers({1, 3, kGap, 1000}), categories({1, 1, 0, 0})},
                     categories({0, 1, 0, 1})};
  const Fit result =
      fit_all(data, {.grow = {.missing = Missing::Impute}, .rows = {.test_rows = {3}}});
  CHECK(result.tree->fills == std::vector{2.0, 1.0});
}

TEST_CASE("a limit on leaves spends them where the gain is greatest") {
  const Dataset data{{numbers({1, 2, 3, 4})}, numbers({0, 1, 100, 110})};
  const Tree tree = grow(data, {.criterion = Criterion::Variance, .max_leaves = 3});
  CHECK(branch(tree, 0).stop == Stop::MaxLeaves);
  CHECK(training_loss(data, tree) == 0.5);
}

TEST_CASE("choices split, stop and label the nodes that they name, and a stale one is reported") {
  const Dataset data{{categories({0, 0, 1, 1}), numbers({1, 2, 1, 2})}, categories({0, 0, 1, 1})};
  const std::vector<Choice> choices{{.feature = 1},
                                    {.path = {{1, 0}}, .leaf = true, .label = 1},
                                    {.path = {{0, 0}}, .leaf = true}};
  const Fit result = fit({data, first_rows(4), {}, choices});
  CHECK(root_feature(*result.tree) == 1);
  CHECK(branch(*result.tree, 0).stop == Stop::Chosen);
  CHECK(branch(*result.tree, 0).value == 1);
  CHECK(!branch(*result.tree, 1).leaf());
  CHECK(result.grown->applied == std::vector{true, true, false});
}

TEST_CASE("a test chosen by hand learns a side for the rows that lack its value") {
  const Dataset data{{numbers({1, 2, 3, 4, kGap})}, categories({0, 1, 1, 1, 0})};
  const auto by_hand = [&](double threshold) {
    const Choice choice{.test = ThresholdTest{.feature = 0, .threshold = threshold}};
    return fit({data, first_rows(5), {{.missing = Missing::BestSide}}, {choice}});
  };
  const Fit parted = by_hand(1.2);
  CHECK(branch(*parted.tree, 0).weight == 2);
  CHECK(try_test(*parted.grown, kRoot, parted.tree->split(kRoot).test)->gain == Approx(0.48));
  CHECK(explain(*parted.grown, kRoot).candidates[0].arithmetic->gain == Approx(0.48));

  const Fit missing_alone = by_hand(9);
  CHECK(root_threshold(*missing_alone.tree) == 9);
  CHECK(branch(*missing_alone.tree, 1).weight == 1);
}

TEST_CASE("a tree 4,000 deep grows, prunes and predicts") {
  std::vector<double> values;
  std::vector<std::int32_t> labels;
  for (int row = 0; row <= 4000; ++row) {
    values.push_back(row);
    labels.push_back(row % 2);
  }
  const Dataset data{{numbers(values)}, categories(labels)};
  const Fit result = fit_all(data, {.prune = {.method = Pruning::CostComplexity, .alpha = 0}});
  CHECK(Predictor(*result.tree, data.features).route(4000).size() == 4000);
}

TEST_CASE("what cannot be trained is refused by name") {
  const Dataset classes{{numbers({1, 2})}, categories({0, 1})};
  const Dataset amounts{{numbers({1, 2})}, numbers({0, 1})};
  CHECK_THROWS_WITH_AS(grow(classes, regression()), "criterionNeedsNumbers", Refusal);
  CHECK_THROWS_WITH_AS(grow(amounts), "criterionNeedsClasses", Refusal);
  CHECK_THROWS_WITH_AS(fit_all(classes, {.rows = {.test = 2}}), "noTrainingRows", Refusal);
  CHECK_THROWS_WITH_AS(fit_all(classes, {.prune = {.method = Pruning::Pre}}), "noValidationRows",
                       Refusal);
  CHECK_THROWS_WITH_AS(grow({{numbers({1})}, categories({0, 1})}), "badColumns", Refusal);
  CHECK_THROWS_WITH_AS(grow({{numbers({1, 2})}, categories({0, 256})}), "tooManyClassesToTrain",
                       Refusal);
}

}  // namespace
}  // namespace melontree
