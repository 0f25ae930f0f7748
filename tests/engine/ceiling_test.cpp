#include "split/ceiling.hpp"

#include <doctest/doctest.h>

#include <vector>

#include "split/split_search.hpp"
#include "support.hpp"

namespace melontree {
namespace {

// Each numeric feature's ceiling at the root, against the merit that the exact search finds.
void check_ceilings(const Dataset& data) {
  const GrowOptions options = data.regression() ? regression() : GrowOptions{};
  const TrainingSet training(data, first_rows(data.rows()), options);
  const Sample& sample = training.sample();
  const NodeRows rows{sample, tally_of(*data.target, sample), SortedLists(data, sample)};
  NodeTargets targets(data, measure_of(options.criterion));
  targets.load(sample, rows.tally);
  Ceiling ceiling(targets);
  REQUIRE(ceiling.load());

  SplitSearch search(training, options);
  int bounded = 0;
  for (const BestSplit& exact : search.rank(rows, true).candidates) {
    CAPTURE(exact.feature);
    const Column& column = *data.features[exact.feature];
    const double bound = has_list(column) ? ceiling.of_list(search.list_of(rows, exact.feature))
                                          : ceiling.of_ranks(*column.ranks());
    if (bound == kNoCeiling || !exact.found) continue;
    ++bounded;
    CHECK(bound >= exact.merit);
    // A list's bound also counts cuts between equal values, so only that on ranks is always tight.
    if (!has_list(column)) CHECK(bound <= exact.merit * 1.02 + 0.02);
  }
  CHECK(bounded > 0);
}

TEST_CASE("no threshold's merit is above its feature's ceiling") {
  for (const int classes : {0, 2, 9}) {
    for (const std::size_t rows : {501, 502, 503, 40'000}) {
      CAPTURE(classes);
      CAPTURE(rows);
      const double missing = rows % 2 == 0 ? 0.2 : 0;
      check_ceilings(random_dataset(rows, {rows, classes, missing, false}));
    }
  }
}

TEST_CASE("a ceiling holds for targets of any size, and beside an outlier") {
  for (const double scale : {1e-100, 1.0, 1e50}) {
    for (const double outlier : {1.0, 1e4, 1e9}) {
      Dataset data = random_dataset(3, {.rows = 5000, .classes = 0, .categories = false});
      std::vector<double> values;
      for (const double value : data.target->numbers()) values.push_back((value + 1e3) * scale);
      values[77] *= outlier;
      data.target = numbers(values);
      check_ceilings(data);
    }
  }
}

}  // namespace
}  // namespace melontree
