#include "optimal/ranked_table.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "refusal.hpp"
#include "table/weights.hpp"

namespace melontree::optimal {
namespace {

// More than the leaves of any tree that a search can reach.
constexpr Loss kLeafRange = 1 << 20;
constexpr double kMostWholeWeight = 0x1p36;
// Fractional weights are rounded to parts of this. A leaf must be worth more than that rounding,
// or 0.1 + 0.2 against 0.3 would seem to earn one.
constexpr double kFractionalTotal = 0x1p52;
constexpr Loss kFractionalLeaf = 1 << 12;

}  // namespace

RankedTable::RankedTable(const TrainingSet& training, const GrowOptions& options)
    : classes(training.data().classes()), branching(options.branching) {
  const Dataset& data = training.data();
  const Sample sample = gathered(training.sample());
  table_rows = sample.rows;
  std::vector<double> costs;
  for (std::size_t i = 0; i < sample.size(); ++i) {
    labels.push_back(data.target->codes()[sample.rows[i]]);
    costs.push_back(sample.weight(i) * cost_of_class(options.class_costs, labels.back()));
  }
  weigh(costs);
  for (int feature = 0; feature < data.feature_count(); ++feature) {
    if (data.features[feature]->numeric()) {
      add_axes(training, feature);
    } else if (options.cuts_in_order(feature)) {
      // An axis also sets the rows without a value apart, which no cut of the values can.
      if (training.lacks(feature)) throw Refusal("orderWithGapsToProve", feature);
      add_axes(training, feature);
    } else {
      add_category(training, feature, options);
    }
  }
}

int RankedTable::most_leaves(int depth) const {
  const double leaves = std::pow(most_branches, depth);
  return leaves < kNoLimit ? static_cast<int>(std::lround(leaves)) : kNoLimit;
}

double RankedTable::errors_in(Loss loss) const {
  if (!unit_) {
    const Loss errors = loss / error_loss;
    return static_cast<double>(errors);
  }
  // Eight or nine digits of the total, which leaves out what the leaves add.
  const double total = *unit_ * kFractionalTotal;
  double scale = 1;
  while (total * scale < 1e8) scale *= 10;
  return std::round(static_cast<double>(loss) * *unit_ * scale) / scale;
}

void RankedTable::weigh(const std::vector<double>& costs) {
  const double total = std::accumulate(costs.begin(), costs.end(), 0.0);
  if (total <= kMostWholeWeight &&
      std::ranges::all_of(costs, [](double cost) { return cost == std::floor(cost); })) {
    error_loss = kLeafRange;
  } else {
    leaf_loss = kFractionalLeaf;
    unit_ = total / kFractionalTotal;
  }
  for (const double cost : costs) {
    weights.push_back(std::max(std::llround(cost / unit_.value_or(1)), 1LL));
  }
  total_weight = std::accumulate(weights.begin(), weights.end(), Weight{0});
}

void RankedTable::add_axes(const TrainingSet& training, int feature) {
  const Column& column = *training.data().features[feature];
  const Rows& rows = table_rows;
  std::vector<std::pair<double, Row>> known;
  std::vector<std::uint32_t> missing;
  for (Row row = 0; row < rows.size(); ++row) {
    if (column.missing(rows[row])) {
      missing.push_back(row << 1 | static_cast<std::uint32_t>(missing.empty()));
    } else {
      known.emplace_back(column.value(rows[row]), row);
    }
  }
  if (known.empty()) return;
  std::ranges::sort(known);

  Axis axis{feature};
  for (std::size_t i = 0; i < known.size(); ++i) {
    const bool begins = i == 0 || known[i].first != known[i - 1].first;
    axis.entries.push_back(known[i].second << 1 | static_cast<std::uint32_t>(begins));
  }
  axis.entries.insert(axis.entries.end(), missing.begin(), missing.end());
  axes.push_back(axis);
  if (missing.empty()) return;
  axis.missing_first = true;
  std::ranges::rotate(axis.entries, axis.entries.end() - std::ssize(missing));
  axes.push_back(std::move(axis));
}

void RankedTable::add_category(const TrainingSet& training, int feature,
                               const GrowOptions& options) {
  const auto codes = training.values(feature);
  const int count = static_cast<int>(codes.size());
  if (count < 2) return;
  if (branching == Branching::Subset && count > kMostValuesToGroup) {
    throw Refusal("tooManyValuesToProve", feature);
  }
  if (branching == Branching::Multiway) most_branches = std::max(most_branches, count);

  Category category{feature, {codes.begin(), codes.end()}};
  category.empty_branches = count <= options.empty_branches_up_to;
  const Column& column = *training.data().features[feature];
  for (const Row row : table_rows) {
    const auto found = std::ranges::lower_bound(codes, column.codes()[row]);
    category.values.push_back(column.missing(row) ? count
                                                  : static_cast<int>(found - codes.begin()));
  }
  categories.push_back(std::move(category));
}

}  // namespace melontree::optimal
