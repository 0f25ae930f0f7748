#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "assess/roc.hpp"
#include "fit/cross_validation.hpp"
#include "support.hpp"

namespace melontree {
namespace {

using doctest::Approx;

TEST_CASE("held-out rows are apart, stratified, and drawn by the seed") {
  const Dataset data = random_dataset(1, {.rows = 500, .classes = 4});
  const auto draw = [&](int seed) {
    return partition_rows(*data.target, {first_rows(500)},
                          {.validation = 150, .test = 0.2, .seed = seed});
  };
  const Partition parts = draw(1);
  CHECK(parts.validation.size() == 150);
  CHECK(parts.test.size() == 100);
  CHECK(without(without({first_rows(500)}, parts.test), parts.validation) == parts.train);
  CHECK(parts.train.size() == 250);
  const Tally all = tally_of(*data.target, {first_rows(500)});
  const Tally test = tally_of(*data.target, parts.test);
  for (int label = 0; label < 4; ++label)
    CHECK(std::abs(test.counts[label] - all.counts[label] / 5) <= 1);
  CHECK(draw(1).test == parts.test);
  CHECK(draw(2).test != parts.test);
}

TEST_CASE("scores of a hand-worked stump") {
  const ColumnPtr feature = numbers({1, 1, 1, 2, 2});
  const Dataset classes{{feature}, categories({0, 0, 1, 1, 1})};
  const Confusion confusion = confusion_of(grow(classes), classes, {first_rows(5)});
  CHECK(confusion.matrix == std::vector<std::vector<double>>{{2, 0}, {1, 2}});
  CHECK(confusion.precision == std::vector{2.0 / 3, 1.0});
  CHECK(confusion.recall == std::vector{1.0, 2.0 / 3});
  CHECK(score_rows(grow(classes), classes, {first_rows(5)}).baseline() == Approx(0.6));

  const Dataset amounts{{feature}, numbers({1, 2, 3, 6, 8})};
  const Score score = score_rows(grow(amounts, regression()), amounts, {first_rows(5)});
  CHECK(score.headline() == Approx(std::sqrt(4.0 / 5)));
  CHECK(score.r2().value() == Approx(1 - 4.0 / 34));
}

TEST_CASE("cross-validation repeats the whole fit without each fold") {
  const Dataset data = random_dataset(2, {.missing = 0.1});
  const Options options{.grow = {.missing = Missing::Impute},
                        .prune = {.method = Pruning::CostComplexity},
                        .rows = {.folds = 4}};
  CrossValidation job(fit_all(data, options));
  job.finish();
  const std::vector<FoldResult> results = job.result().folds;
  const std::vector<Sample> folds = make_folds(*data.target, {first_rows(120)}, 4, 1);
  REQUIRE(results.size() == 4);
  for (std::size_t i = 0; i < folds.size(); ++i) {
    const Fit rest = fit({data, without({first_rows(120)}, folds[i]).rows, options});
    CHECK(results[i].leaves == leaves_of(*rest.tree));
    CHECK(results[i].score.loss == score_rows(*rest.tree, data, folds[i]).loss);
  }
}

TEST_CASE("a tree's counts give the path's losses and the ROC that its training rows give") {
  int told = 0;
  for (int seed = 1; seed <= 150; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Dataset data = random_dataset(
        seed, {.classes = pick(random, {0, 2, 3}), .missing = pick(random, {0.0, 0.0, 0.02})});
    const Fit result = fit_all(data, random_options(random, data));
    const Sample& rows = result.partition.train;
    const Tree tree = result.unpruned();
    told += static_cast<int>(counts_tell(tree));
    const CostPath path(tree, Cost::Errors);
    const std::vector<double> counted = path.training_losses(tree, data, rows);
    const std::vector<double> followed = path.losses(tree, data, rows);
    CHECK(std::ranges::equal(counted, followed, [](double a, double b) { return a == Approx(b); }));
    if (data.regression()) continue;
    CHECK(roc_of(*result.tree, data, rows, 0, true).value().auc ==
          Approx(roc_of(*result.tree, data, rows, 0).value().auc));
  }
  CHECK(told > 50);
}

}  // namespace
}  // namespace melontree
