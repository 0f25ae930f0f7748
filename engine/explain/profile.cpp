#include "explain/profile.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

#include "explain/explanation.hpp"
#include "refusal.hpp"
#include "split/threshold.hpp"

namespace melontree {
namespace {

std::vector<ValueBin> equal_bins(const Column& column, const Sample& sample) {
  constexpr double kMostBins = 24;
  constexpr double kLeastBins = 8;
  double least = std::numeric_limits<double>::infinity();
  double greatest = -least;
  for (const Row row : sample.rows) {
    if (column.missing(row)) continue;
    least = std::min(least, column.value(row));
    greatest = std::max(greatest, column.value(row));
  }
  if (least > greatest) return {};
  if (least == greatest) return {{least, greatest}};
  const double count = std::clamp(std::ceil(2 * std::sqrt(static_cast<double>(sample.size()))),
                                  kLeastBins, kMostBins);
  std::vector<ValueBin> bins;
  bins.reserve(static_cast<std::size_t>(count));
  for (int bin = 0; bin < count; ++bin) {
    bins.push_back(
        {std::lerp(least, greatest, bin / count), std::lerp(least, greatest, (bin + 1) / count)});
  }
  return bins;
}

std::vector<ValueBin> category_bins(const Column& column, const Sample& sample) {
  std::vector<bool> present(column.levels());
  for (const Row row : sample.rows) {
    if (!column.missing(row)) present[column.codes()[row]] = true;
  }
  std::vector<ValueBin> bins;
  for (int code = 0; code < column.levels(); ++code) {
    if (present[code]) bins.push_back({static_cast<double>(code), static_cast<double>(code)});
  }
  return bins;
}

std::vector<ValueBin> filled_bins(const Dataset& data, int feature, const Sample& sample) {
  const Column& column = *data.features[feature];
  std::vector<ValueBin> bins = (column.numeric() ? equal_bins : category_bins)(column, sample);
  Routing routing{static_cast<int>(bins.size())};
  for (const Row row : sample.rows) {
    const auto beyond = std::ranges::upper_bound(bins, column.value(row), {}, &ValueBin::from);
    routing.branches.push_back(column.missing(row) ? kNoBranch
                                                   : static_cast<int>(beyond - bins.begin()) - 1);
  }
  const std::vector<Sample> parts = divide(sample, routing);
  for (std::size_t bin = 0; bin < bins.size(); ++bin) {
    bins[bin].tally = tally_of(*data.target, parts[bin]);
  }
  return bins;
}

// Missing rows may have been tried on either side of a cut: the better stands for it.
void keep_one_for_each_place(std::vector<Cut>& cuts) {
  std::ranges::stable_sort(cuts, {},
                           [](const Cut& cut) { return std::pair(*cut.below, -cut.improvement); });
  cuts.erase(std::ranges::unique(cuts, {}, [](const Cut& cut) { return *cut.below; }).begin(),
             cuts.end());
}

}  // namespace

Profile profile(const Grown& grown, NodeId id, int feature) {
  constexpr std::size_t kMostThresholds = 400;
  const Dataset& data = grown.training.data();
  if (feature < 0 || feature >= data.feature_count()) throw Refusal("badColumns");
  const NodeRows rows = grown_rows_at(grown, id);
  Profile result{.bins = filled_bins(data, feature, rows.sample)};
  if (rows.tally.weight <= 0) return result;

  Trace trace;
  auto& [cuts, groupings] = trace;
  SplitSearch search(grown.training, grown.options);
  const BestSplit best = search.trace(rows, feature, trace);
  Tally known;
  for (const ValueBin& bin : result.bins) known.add(bin.tally);
  const bool missing_placed =
      grown.options.missing == Missing::BestSide &&
      (data.features[feature]->numeric() ||
       (grown.options.branching == Branching::OneVsRest && !grown.options.cuts_in_order(feature)));
  const Tally divided = scaled_by(grown.options.class_costs, missing_placed ? rows.tally : known);
  const auto add_trial = [&](Test test, double improvement) {
    const double removed = std::max(0.0, improvement);
    const double before = impurity(grown.tree.measure, divided);
    result.trials.push_back({std::move(test), removed / search.targets().weight(),
                             std::max(0.0, before - removed / divided.weight)});
  };

  keep_one_for_each_place(cuts);
  const std::size_t stride = cuts.size() / kMostThresholds + 1;
  for (std::size_t i = 0; i < cuts.size(); ++i) {
    const Cut& cut = cuts[i];
    if (i % stride != 0 && *cut.below != *best.cut.below) continue;
    add_trial(threshold_between(feature, *cut.below, *cut.above, grown.training, grown.options),
              cut.improvement);
  }
  for (Grouping& grouping : groupings.best) {
    add_trial(with_absent_values(std::move(grouping.test), grown.training, grown.options),
              grouping.improvement);
  }
  result.tried = cuts.size() + groupings.tried;
  result.method = groupings.method;
  return result;
}

}  // namespace melontree
