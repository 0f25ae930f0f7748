// Changes to a table or to the way of growing, and what they must do to the tree.
#include <doctest/doctest.h>

#include <algorithm>
#include <functional>
#include <numeric>
#include <vector>

#include "support.hpp"
#include "tree/importance.hpp"
#include "tree/predictor.hpp"

namespace melontree {
namespace {

using doctest::Approx;

using Property = std::function<void(const Dataset&, GrowOptions)>;

// On complete tables, under ID3, C4.5 and both kinds of CART.
void for_trees(const Property& holds) {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    CAPTURE(seed);
    const GrowOptions options = std::vector{id3(), c45(), GrowOptions{}, regression()}[seed % 4];
    const int classes = options == regression() ? 0 : 2 + static_cast<int>(seed % 3);
    holds(random_dataset(seed, {.rows = seed < 4 ? 400U : 60U, .classes = classes}), options);
  }
}

ColumnPtr mapped(const Column& column, const std::function<double(double)>& map) {
  std::vector<double> values(column.numbers().begin(), column.numbers().end());
  std::ranges::transform(values, values.begin(), map);
  return numbers(values);
}

// Which rows end together: for each row, the position in preorder of its leaf.
std::vector<std::ptrdiff_t> grouping(const Dataset& data, const Tree& tree) {
  const std::vector<NodeId> order = preorder(tree);
  Predictor predictor(tree, data.features);
  std::vector<std::ptrdiff_t> leaves;
  for (const Row row : first_rows(data.rows())) {
    leaves.push_back(std::ranges::find(order, predictor.predict(row).node) - order.begin());
  }
  return leaves;
}

TEST_CASE("a full tree makes no training error") {
  for_trees([](const Dataset& data, const GrowOptions& options) {
    CHECK(score_rows(grow(data, options), data, {first_rows(data.rows())}).loss == 0);
  });
}

TEST_CASE("shuffling the rows, repeating them all or adding a constant column changes no split") {
  for_trees([](const Dataset& data, const GrowOptions& options) {
    const std::vector<double> tests = tests_of(grow(data, options));
    Rows rows = first_rows(data.rows());
    Random(1).shuffle(rows);
    CHECK(tests_of(grow(taken(data, rows), options)) == tests);

    for (const Row row : first_rows(data.rows())) rows.insert(rows.end(), {row, row});
    CHECK(tests_of(grow(taken(data, rows), options)) == tests);

    Dataset wider = data;
    wider.features.push_back(numbers(std::vector(data.rows(), 7.0)));
    CHECK(tests_of(grow(wider, options)) == tests);
  });
}

TEST_CASE("an increasing map of the features groups the training rows as before") {
  for_trees([](const Dataset& data, const GrowOptions& options) {
    Dataset bent = data;
    for (ColumnPtr& column : bent.features) {
      if (column->numeric()) column = mapped(*column, [](double x) { return x * x * x - 1e6; });
    }
    CHECK(grouping(bent, grow(bent, options)) == grouping(data, grow(data, options)));
  });
}

TEST_CASE("reversing the columns changes nothing if the old order is preferred") {
  for_trees([](const Dataset& data, GrowOptions options) {
    const auto before = grouping(data, grow(data, options));
    Dataset reversed = data;
    std::ranges::reverse(reversed.features);
    options.prefer = {4, 3, 2, 1, 0};
    CHECK(grouping(reversed, grow(reversed, options)) == before);
  });
}

TEST_CASE("renaming the classes, or shifting and scaling a numeric target, keeps the splits") {
  for_trees([](const Dataset& data, GrowOptions options) {
    // Between groupings of equal gain, the order of the classes decides.
    options.branching = Branching::Multiway;
    Dataset renamed = data;
    if (data.regression()) {
      renamed.target = mapped(*data.target, [](double y) { return 1e-3 - y * 1e-7; });
    } else {
      std::vector<std::int32_t> codes;
      for (const std::int32_t code : data.target->codes())
        codes.push_back(data.classes() - 1 - code);
      renamed.target = categories(codes);
    }
    CHECK(tests_of(grow(renamed, options)) == tests_of(grow(data, options)));
  });
}

TEST_CASE("Gini on two classes splits as variance does on 0 and 1") {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    CAPTURE(seed);
    const Dataset data = random_dataset(seed, {.rows = 400, .categories = false});
    const auto codes = data.target->codes();
    const Dataset amounts{data.features, numbers({codes.begin(), codes.end()})};
    CHECK(tests_of(grow(amounts, regression())) == tests_of(grow(data)));
  }
}

TEST_CASE("a shallower tree is the top of a deeper one") {
  for_trees([](const Dataset& data, GrowOptions options) {
    Tree top = grow(data, options);
    for (options.max_depth = 4; options.max_depth >= 0; --options.max_depth) {
      for (const NodeId id : preorder(top))
        top.nodes[id].cut = depth_of(top, id) == options.max_depth;
      CHECK(contents_of(grow(data, options)) == contents_of(top));
    }
  });
}

TEST_CASE("growing in small steps, or best first, ends in the same tree") {
  for_trees([](const Dataset& data, GrowOptions options) {
    const std::vector<double> whole = contents_of(grow(data, options));
    Fitting fitting({data, first_rows(data.rows()), {.grow = options}});
    std::vector<double> progress;
    while (!fitting.advance(1)) progress.push_back(fitting.progress());
    CHECK(progress.size() > 5);
    CHECK(std::ranges::is_sorted(progress));
    CHECK(contents_of(*fitting.take().tree) == whole);

    options.max_leaves = kNoLimit - 1;
    CHECK(contents_of(grow(data, options)) == whole);
    options.max_leaves = 8;
    CHECK(leaves_of(grow(data, options)) <= 8);
  });
}

TEST_CASE("importances are shares, and an unused feature has none") {
  for_trees([](const Dataset& data, GrowOptions options) {
    const std::vector<double> shares = importance(grow(data, options), data.feature_count());
    CHECK(std::ranges::min(shares) >= 0);
    CHECK(std::accumulate(shares.begin(), shares.end(), 0.0) == Approx(1));
    options.max_depth = 1;
    const Tree stump = grow(data, options);
    CHECK(importance(stump, data.feature_count())[root_feature(stump)] == 1);
  });
}

TEST_CASE("held-out rows never reach the grown tree") {
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Dataset data = random_dataset(
        seed, {.rows = seed < 6 ? 400U : 50U, .classes = pick(random, {0, 2, 4}), .missing = 0.1});
    Options options = random_options(random, data);
    // That convention declares every category in the table, as an ARFF header does.
    options.grow.values_from_table = false;
    const Fit result = fit_all(data, options);
    const Tree alone = grow(taken(data, result.partition.train.rows), options.grow);
    CHECK(tests_of(result.grown->tree) == tests_of(alone));
  }
}

}  // namespace
}  // namespace melontree
