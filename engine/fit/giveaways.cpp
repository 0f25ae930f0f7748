#include "fit/giveaways.hpp"

#include <algorithm>

namespace melontree {

std::vector<int> giveaways(const Fit& fit) {
  // With fewer rows, a perfect feature is as likely to be luck.
  constexpr std::size_t kLeastRows = 30;
  constexpr double kRowsSampled = 4000;
  constexpr int kMostLeaves = 32;
  constexpr double kShareOfBaseline = 0.05;
  const Dataset& data = fit.problem.data;
  Rows rows = fit.partition.train;
  if (rows.size() < kLeastRows) return {};
  if (static_cast<double>(rows.size()) > kRowsSampled) {
    rows = partition_rows(*data.target, rows, {.test = kRowsSampled}).test;
  }
  const Partition halves = partition_rows(*data.target, rows, {.test = 0.5});
  const GrowOptions options{.criterion = data.regression() ? Criterion::Variance : Criterion::Gini,
                            .missing = Missing::BestSide,
                            .max_leaves = std::max(kMostLeaves, data.classes())};

  std::vector<int> found;
  for (int feature = 0; feature < data.feature_count(); ++feature) {
    const Dataset alone{{data.features[feature]}, data.target};
    Grower grower(alone, halves.train, options);
    grower.finish();
    const Score score = score_rows(grower.grown()->tree, alone, halves.test);
    if (score.baseline_loss > 0 && score.loss <= kShareOfBaseline * score.baseline_loss) {
      found.push_back(feature);
    }
  }
  return found;
}

}  // namespace melontree
