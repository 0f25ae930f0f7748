// Ranking by a leaf's rate, the cut-off, and rows from a second table.
#include <doctest/doctest.h>

#include <optional>

#include "assess/other_counts.hpp"
#include "assess/roc.hpp"
#include "support.hpp"

namespace melontree {
namespace {

// Rows 0 to 7 train two leaves, of rates 0 and 1/4. Rows 8 to 12 are a second table's.
Fit ranked_fit(std::optional<Cutoff> cutoff) {
  const Dataset data{{numbers({1, 1, 1, 1, 2, 2, 2, 2, 1, 1, 1, 2, 2})},
                     categories({0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 1})};
  return fit({.data = data,
              .rows = {0, 1, 2, 3, 4, 5, 6, 7},
              .options = {.rows = {.test_table = {8, 9, 10, 11, 12}}, .cutoff = cutoff}});
}

TEST_CASE("the ROC curve has a point for each leaf, and a tie counts a half") {
  const Fit result = ranked_fit({});
  const Roc roc = roc_of(*result.tree, result.problem.data, result.partition.test, 1).value();
  REQUIRE(roc.points.size() == 2);
  CHECK(roc.points[0].rate == 0.25);
  CHECK(roc.points[0].cutoff == 0.2);
  CHECK(roc.points[0].true_positive_rate == 0.5);
  CHECK(roc.points[0].false_positive_rate == doctest::Approx(1.0 / 3));
  // Of six pairs, two are in order and three are tied.
  CHECK(roc.auc == doctest::Approx(3.5 / 6));
  CHECK_FALSE(roc.answered.has_value());
}

TEST_CASE(
    "a rate that equals the cut-off takes the class, and other rows' counts change no answer") {
  const Fit result = ranked_fit(Cutoff{.positive = 1, .rate = 0.25});
  const NodeId right = result.tree->nodes[kRoot].first_child + 1;
  CHECK(result.tree->nodes[right].value == 1);
  CHECK(result.tree->without_cutoff().nodes[right].value == 0);
  CHECK(ranked_fit(Cutoff{.positive = 1, .rate = 0.26}).tree->nodes[right].value == 0);

  const Tree counted = with_counts_of(*result.tree, result.problem.data, result.partition.test);
  CHECK(counted.nodes[right - 1].weight == 3);
  CHECK(counted.nodes[right].weight == 2);
  CHECK(counted.nodes[right].value == 1);
}

}  // namespace
}  // namespace melontree
