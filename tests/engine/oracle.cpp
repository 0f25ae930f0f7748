#include "oracle.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>
#include <set>

namespace melontree::oracle {
namespace {

void add_row(Sums& sums, const Dataset& data, WeightedRow entry) {
  const double target = data.target->value(entry.row);
  sums.weight += entry.weight;
  sums.sum += entry.weight * target;
  sums.squares += entry.weight * target * target;
  sums.counts.resize(data.classes());
  if (!data.regression()) sums.counts[static_cast<std::size_t>(target)] += entry.weight;
}

double surprise(double share) { return share > 0 ? -share * std::log2(share) : 0; }

Rating rate_branches(const std::vector<Sums>& branches, double node_weight, Criterion criterion) {
  Sums known;
  double remaining = 0;
  double information = 0;
  for (const Sums& branch : branches) {
    known.add(branch);
    remaining += branch.weight * branch.impurity(criterion);
    information += surprise(branch.weight / node_weight);
  }
  information += surprise(1 - known.weight / node_weight);
  const double gain = (known.weight * known.impurity(criterion) - remaining) / node_weight;
  return {.gain = gain, .score = criterion == Criterion::GainRatio ? gain / information : gain};
}

// Splitting rows that agree would only copy the missing ones.
bool only_copies(const Dataset& data, const Rows& rows, const Column& column) {
  std::set<double> targets;
  for (const auto& [row, weight] : rows) {
    if (!column.missing(row)) targets.insert(data.target->value(row));
  }
  return targets.size() == 1;
}

std::optional<Rating> best_split(const Dataset& data, const Rows& rows, int feature,
                                 const GrowOptions& options) {
  const Column& column = *data.features[feature];
  if (options.missing == Missing::Fractional && only_copies(data, rows, column)) return {};
  std::map<double, Sums> by_value;
  Sums known;
  double weight = 0;
  for (const WeightedRow entry : rows) {
    weight += entry.weight;
    if (column.missing(entry.row)) continue;
    add_row(by_value[column.value(entry.row)], data, entry);
    add_row(known, data, entry);
  }

  std::optional<Rating> best;
  const auto consider = [&](const std::vector<Sums>& branches, double below = 0) {
    const auto ample = [&](const Sums& sums) { return sums.weight >= options.min_leaf - kTied; };
    if (std::ranges::count_if(branches, ample) < 2) return;
    const Rating rating = rate_branches(branches, weight, options.criterion);
    if (!best || rating.gain > best->gain + kTied)
      best = {feature, rating.gain, rating.score, below};
  };
  const auto consider_side = [&](const Sums& side, double below = 0) {
    Sums rest = known;
    rest.add(side, -1);
    consider({side, rest}, below);
  };

  if (by_value.size() < 2) return {};
  if (column.numeric()) {
    Sums side;
    for (const auto& [value, sums] : by_value | std::views::take(by_value.size() - 1)) {
      side.add(sums);
      consider_side(side, value);
    }
    return best;
  }
  std::vector<Sums> groups;
  groups.reserve(by_value.size());
  for (const auto& [value, sums] : by_value) groups.push_back(sums);
  if (options.branching == Branching::Multiway) {
    consider(groups);
  } else if (options.branching == Branching::OneVsRest) {
    for (const Sums& group : groups) consider_side(group);
  } else {
    for (unsigned members = 1; members < 1U << (groups.size() - 1); ++members) {
      Sums side;
      for (std::size_t i = 0; i < groups.size(); ++i) side.add(groups[i], (members >> i) & 1);
      consider_side(side);
    }
  }
  return best;
}

}  // namespace

void Sums::add(const Sums& other, double times) {
  weight += times * other.weight;
  sum += times * other.sum;
  squares += times * other.squares;
  counts.resize(std::max(counts.size(), other.counts.size()));
  for (std::size_t i = 0; i < other.counts.size(); ++i) counts[i] += times * other.counts[i];
}

double Sums::impurity(Criterion criterion) const {
  if (weight <= 0) return 0;
  if (criterion == Criterion::Variance) return squares / weight - std::pow(sum / weight, 2);
  double total = 0;
  for (const double count : counts) {
    const double share = count / weight;
    total += criterion == Criterion::Gini ? share * (1 - share) : surprise(share);
  }
  return total;
}

Sums sums_of(const Dataset& data, const Rows& rows) {
  Sums sums{.counts = std::vector<double>(data.classes())};
  for (const WeightedRow entry : rows) add_row(sums, data, entry);
  return sums;
}

Rating rate(const Dataset& data, const Rows& rows, const Test& test, Criterion criterion) {
  std::vector<Sums> branches(branch_count(test));
  for (const WeightedRow entry : rows) {
    const int branch = branch_of(test, data.features, entry.row);
    if (branch != kNoBranch) add_row(branches[branch], data, entry);
  }
  return rate_branches(branches, sums_of(data, rows).weight, criterion);
}

std::vector<Rating> candidates(const Dataset& data, const Rows& rows, const GrowOptions& options) {
  std::vector<Rating> found;
  double total_gain = 0;
  for (int feature = 0; feature < data.feature_count(); ++feature) {
    if (const std::optional<Rating> best = best_split(data, rows, feature, options)) {
      found.push_back(*best);
      total_gain += best->gain;
    }
  }
  if (options.criterion == Criterion::GainRatio && options.gain_filter) {
    const double average = total_gain / static_cast<double>(found.size());
    std::erase_if(found, [&](const Rating& rating) { return rating.gain < average - kTied; });
  }
  return found;
}

}  // namespace melontree::oracle
