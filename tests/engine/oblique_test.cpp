#include "split/oblique.hpp"

#include <doctest/doctest.h>

#include <array>
#include <functional>
#include <limits>
#include <numeric>

#include "numeric/random.hpp"

namespace melontree {
namespace {

using Point = std::vector<double>;
using Points = std::vector<Point>;
using Rule = std::function<int(const Point&)>;

Points random_points(int count, int dimensions, std::uint64_t seed) {
  Random random(seed);
  Points points(count, Point(dimensions));
  for (Point& point : points) {
    for (double& value : point) value = 2 * random.uniform() - 1;
  }
  return points;
}

Features columns_of(const Points& points) {
  Features features;
  for (std::size_t feature = 0; feature < points.front().size(); ++feature) {
    std::vector<double> values;
    for (const Point& point : points) values.push_back(point[feature]);
    features.push_back(Column::of_numbers(values));
  }
  return features;
}

Dataset labelled(const Points& points, const Rule& rule, int classes = 2) {
  std::vector<std::int32_t> codes;
  for (const Point& point : points) codes.push_back(rule(point));
  return {.features = columns_of(points), .target = Column::of_categories(codes, classes)};
}

Sample all_rows(const Dataset& data) {
  Sample sample{.rows = Rows(data.rows())};
  std::iota(sample.rows.begin(), sample.rows.end(), 0);
  return sample;
}

// A test with no terms stands for none.
ObliqueTest found(const Dataset& data, const ObliqueOptions& options = {}) {
  return find_oblique_test(data, all_rows(data), options).value_or(ObliqueTest{});
}

std::vector<int> sides(const ObliqueTest& test, const Dataset& data) {
  std::vector<int> branches(data.rows());
  for (Row row = 0; row < data.rows(); ++row) branches[row] = branch_of(test, data.features, row);
  return branches;
}

// Whichever side stands for class 1.
double accuracy(const ObliqueTest& test, const Dataset& data) {
  const std::vector<int> branches = sides(test, data);
  double same = 0;
  for (Row row = 0; row < data.rows(); ++row) same += branches[row] == data.target->codes()[row];
  const double share = same / static_cast<double>(data.rows());
  return std::max(share, 1 - share);
}

double purity_of(const std::vector<int>& branches, const Dataset& data, Measure measure) {
  std::array<std::array<double, 3>, 2> counts{};
  for (Row row = 0; row < data.rows(); ++row) counts[branches[row]][data.target->codes()[row]] += 1;
  double total = 0;
  for (const auto& side : counts)
    total -= weighted_impurity(measure, side, side[0] + side[1] + side[2]);
  return total;
}

// On a grid of 6 × 6, some direction of these lies between any two in which points line up.
double best_purity_on_grid(const Points& points, const Dataset& data, Measure measure) {
  constexpr int kReach = 10;
  double best = -std::numeric_limits<double>::infinity();
  for (int a = 0; a <= kReach; ++a) {
    for (int b = -kReach; b <= kReach; ++b) {
      for (const Point& last : points) {
        std::vector<int> branches;
        for (const Point& p : points)
          branches.push_back(a * (p[0] - last[0]) > b * (last[1] - p[1]));
        best = std::max(best, purity_of(branches, data, measure));
      }
    }
  }
  return best;
}

int slanted(const Point& p) { return p[0] + 0.7 * p[1] > 0.2; }

TEST_CASE("one oblique split learns a plane from 1,000 points") {
  for (const int dimensions : {2, 5, 12}) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
      CAPTURE(dimensions);
      CAPTURE(seed);
      const Point normal = random_points(1, dimensions, seed + 100).front();
      const Rule rule = [&](const Point& p) {
        return std::inner_product(p.begin(), p.end(), normal.begin(), 0.0) > 0.1;
      };
      const Dataset train = labelled(random_points(1000, dimensions, seed), rule);
      const ObliqueTest test = found(train);
      CHECK(accuracy(test, train) == 1);
      CHECK(accuracy(test, labelled(random_points(2000, dimensions, 0), rule)) >= 0.97);
    }
  }
}

TEST_CASE("one curved split learns a disc, wherever it lies") {
  for (const double centre : {0.0, 0.3}) {
    const Rule disc = [&](const Point& p) {
      return (p[0] - centre) * (p[0] - centre) + (p[1] + centre) * (p[1] + centre) < 0.4;
    };
    const Dataset train = labelled(random_points(1000, 2, 1), disc);
    const ObliqueTest test = found(train, {.quadratic = true});
    CHECK(accuracy(test, train) == 1);
    CHECK(accuracy(test, labelled(random_points(2000, 2, 2), disc)) >= 0.97);
  }
}

TEST_CASE("no line beats the one found for two features, even where points line up or coincide") {
  for (std::uint64_t seed = 1; seed <= 30; ++seed) {
    CAPTURE(seed);
    Points points = random_points(14, 2, seed);
    for (Point& p : points) p = {std::floor(3 * p[0]), std::floor(3 * p[1])};
    Random random(seed + 100);
    const Dataset data =
        labelled(points, [&](const Point&) { return static_cast<int>(random.below(3)); }, 3);
    const Measure measure = seed % 2 == 0 ? Measure::Gini : Measure::Entropy;
    double best = purity_of(sides(found(data, {.measure = measure}), data), data, measure);
    // Where an ordinary threshold is as good, no oblique test need be offered.
    for (const Point& last : points) {
      for (const int feature : {0, 1}) {
        const ObliqueTest upright{.terms = {{1, feature}}, .threshold = last[feature]};
        best = std::max(best, purity_of(sides(upright, data), data, measure));
      }
    }
    CHECK(best == doctest::Approx(best_purity_on_grid(points, data, measure)));
  }
}

TEST_CASE("an oblique split does not depend on the columns' units") {
  for (const int count : {60, 700}) {
    for (const bool quadratic : {false, true}) {
      Points points = random_points(count, 3, 5);
      Random noise(6);
      const Dataset data =
          labelled(points, [&](const Point& p) { return p[0] - p[1] + p[2] > noise.uniform(); });
      for (Point& p : points) p = {p[0] * 1e-6, p[1] * 1.8 + 32, p[2] * 2.54e7};
      const Dataset converted{.features = columns_of(points), .target = data.target};
      const ObliqueTest test = found(data, {.quadratic = quadratic});
      CHECK(accuracy(test, data) > 0.8);
      CHECK(sides(test, data) == sides(found(converted, {.quadratic = quadratic}), converted));
    }
  }
}

TEST_CASE("constant, copied and irrelevant columns stay out of the equation") {
  Points points = random_points(600, 5, 7);
  for (Point& p : points) p.insert(p.end(), {0.1, p[0], 3 * p[1] + 1});
  const Dataset data = labelled(points, slanted);
  for (const bool quadratic : {false, true}) {
    const ObliqueTest test = found(data, {.quadratic = quadratic});
    CHECK(accuracy(test, data) == 1);
    CHECK(test.terms.size() == 2);
  }
}

TEST_CASE("an equation has as few digits as route its rows") {
  Points points;
  for (int x = 0; x < 10; ++x) {
    for (int y = 0; y < 10; ++y) points.push_back({1.0 * x, 100.0 * y});
  }
  const Dataset data = labelled(points, [](const Point& p) { return p[0] > p[1] / 100; });
  CHECK(found(data) == ObliqueTest{.terms = {{1, 0}, {-0.01, 1}}, .threshold = 0.5});
}

TEST_CASE("rows that lack a value do not bend an oblique split") {
  Points points = random_points(500, 3, 8);
  const Dataset complete = labelled(points, slanted);
  for (std::size_t row = 0; row < points.size(); row += 7) points[row][row % 3] = NAN;
  const ObliqueTest test = found({.features = columns_of(points), .target = complete.target});
  CHECK(accuracy(test, complete) >= 0.99);
}

TEST_CASE("an oblique split serves several classes, and a numeric target") {
  const Points points = random_points(500, 3, 9);
  const Dataset halves = labelled(points, slanted);
  const Rule quarters = [](const Point& p) { return 2 * slanted(p) + (p[0] + 0.7 * p[1] > 1.4); };
  CHECK(accuracy(found(labelled(points, quarters, 4)), halves) == 1);

  std::vector<double> steps;
  for (const Point& p : points) steps.push_back(1e6 + 5 * slanted(p) + p[2] / 10);
  const Dataset numeric{.features = halves.features, .target = Column::of_numbers(steps)};
  CHECK(accuracy(found(numeric, {.measure = Measure::Variance}), halves) == 1);
}

TEST_CASE("an oblique split leaves the least weight on each side") {
  const Dataset data =
      labelled(random_points(100, 2, 10), [](const Point& p) { return p[0] + p[1] > 1; });
  const auto second = std::ranges::count(sides(found(data, {.least_side = 30}), data), 1);
  CHECK(second >= 30);
  CHECK(second <= 70);
}

TEST_CASE("a large table's direction comes from a seeded sample") {
  const Dataset data = labelled(random_points(20000, 3, 11), slanted);
  const ObliqueTest test = found(data);
  CHECK(accuracy(test, data) >= 0.995);
  CHECK(test == found(data));
  CHECK(test != found(data, {.seed = 2}));
}

TEST_CASE("no oblique test is offered where there is nothing to combine or to gain") {
  const Rule right = [](const Point& p) { return p[0] > 0; };
  CHECK(found(labelled(random_points(50, 1, 12), right)).terms.empty());
  CHECK(found(labelled(random_points(900, 4, 12), right)).terms.empty());
  CHECK(found(labelled(Points(9, {1, 2}), right), {.quadratic = true}).terms.empty());
  const Points huge{{1e308, -1e308}, {-1e308, 1e308}, {1e-308, 5}};
  CHECK(found(labelled(huge, right), {.quadratic = true}).terms.empty());
}

}  // namespace
}  // namespace melontree
