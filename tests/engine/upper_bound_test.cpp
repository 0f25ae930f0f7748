#include "split/fast/upper_bound.hpp"

#include <doctest/doctest.h>

#include <array>
#include <vector>

#include "split/split_search.hpp"
#include "support.hpp"

namespace melontree {
namespace {

// Each numeric feature's upper bound at the root, against the improvement that the exact search
// finds.
void check_upper_bounds(const Dataset& data) {
  const GrowOptions options = data.regression() ? regression() : GrowOptions{};
  const TrainingSet training(data, {first_rows(data.rows())}, options);
  const Sample& sample = training.sample();
  const NodeRows rows{sample, tally_of(*data.target, sample), SortedLists(data, sample)};
  NodeTargets targets(training, options);
  targets.load(sample, rows.tally);
  UpperBound upper(targets);
  REQUIRE(upper.load());

  SplitSearch search(training, options);
  int bounded = 0;
  const Ranks* last_ranks = nullptr;
  for (const BestSplit& exact : search.rank(rows, true).candidates) {
    CAPTURE(exact.feature);
    const Column& column = *data.features[exact.feature];
    const Ranks* ranks = column.ranks();
    double bound = kUnbounded;
    if (ranks == nullptr) {
      bound = upper.of_list(search.list_of(rows, exact.feature));
    } else if (upper.suits(*ranks)) {
      // Beside another feature, in each lane by turns.
      std::array<const Ranks*, kLanes> batch{};
      batch.fill(last_ranks != nullptr ? last_ranks : ranks);
      batch.at(bounded % kLanes) = last_ranks = ranks;
      bound = upper.of_ranks(batch).at(bounded % kLanes);
    }
    if (bound == kUnbounded || !exact.found) continue;
    ++bounded;
    CHECK(bound >= exact.improvement);
    // A list's bound also counts cuts between equal values, so only that on ranks is always tight.
    if (!has_list(column)) CHECK(bound <= exact.improvement * 1.02 + 0.02);
  }
  CHECK(bounded > 0);
}

TEST_CASE("no threshold's improvement is above its feature's upper bound") {
  for (const int classes : {0, 2, 9}) {
    for (const std::size_t rows : {501, 502, 503, 20'001, 40'000}) {
      CAPTURE(classes);
      CAPTURE(rows);
      const double missing = rows % 2 == 0 ? 0.2 : 0;
      check_upper_bounds(random_dataset(rows, {rows, classes, missing, false}));
    }
  }
}

TEST_CASE("an upper bound holds for targets of any size, and beside an outlier") {
  for (const double scale : {1e-100, 1.0, 1e50}) {
    for (const double outlier : {1.0, 1e4, 1e9}) {
      Dataset data = random_dataset(3, {.rows = 5000, .classes = 0, .categories = false});
      std::vector<double> values;
      for (const double value : data.target->numbers()) values.push_back((value + 1e3) * scale);
      values[77] *= outlier;
      data.target = numbers(values);
      check_upper_bounds(data);
    }
  }
}

}  // namespace
}  // namespace melontree
