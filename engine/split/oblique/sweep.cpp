#include "split/oblique/sweep.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "split/fast/closed_forms.hpp"

namespace melontree::oblique {
namespace {

struct Side {
  std::vector<double> sums;
  double size = 0;
  double weight = 0;
  int rows = 0;

  // `sign` is 1 to add the row and -1 to take it away.
  void add(const Targets& targets, std::size_t row, int sign) {
    sums[targets.slots[row]] += sign * targets.amounts[row];
    weight += sign * targets.weights[row];
    size += sign * targets.sizes[row];
    rows += sign;
  }
  bool allowed(const Targets& targets) const {
    return rows > 0 && size >= targets.least_side - kTolerance;
  }
  double impurity_by(Measure measure) const {
    if (has_closed_form(measure)) return closed_form(measure, sums, weight);
    return weighted_impurity(measure, sums, weight);
  }
};

void describe_classes(const Column& target, const Sample& sample, Targets& targets) {
  std::vector<int> slot_of(target.levels(), -1);
  double weight = 0;
  for (std::size_t i = 0; i < sample.size(); ++i) {
    int& slot = slot_of[target.codes()[sample.rows[i]]];
    if (slot < 0) {
      slot = static_cast<int>(targets.totals.size());
      targets.totals.push_back(0);
    }
    targets.slots.push_back(slot);
    targets.totals[slot] += targets.weights[i];
    weight += targets.weights[i];
  }
  targets.amounts = targets.weights;
  targets.disorder = weighted_impurity(targets.measure, targets.totals, weight);
}

void describe_numbers(const Column& target, const Sample& sample, Targets& targets) {
  double weight = 0;
  double mean = 0;
  for (std::size_t i = 0; i < sample.size(); ++i) {
    weight += targets.weights[i];
    mean += (target.numbers()[sample.rows[i]] - mean) * (targets.weights[i] / weight);
  }
  for (std::size_t i = 0; i < sample.size(); ++i) {
    const double deviation = target.numbers()[sample.rows[i]] - mean;
    targets.amounts.push_back(targets.weights[i] * deviation);
    targets.disorder += targets.weights[i] * deviation * deviation;
  }
  targets.slots.assign(sample.size(), 0);
  targets.totals = {0};
}

}  // namespace

Targets targets_of(const Dataset& data, const Sample& sample, const ObliqueOptions& options) {
  Targets targets{.measure = options.measure,
                  .least_side = options.least_side / options.row_weight};
  for (std::size_t i = 0; i < sample.size(); ++i) {
    const int label = data.regression() ? 0 : data.target->codes()[sample.rows[i]];
    targets.sizes.push_back(sample.weight(i) / options.row_weight);
    targets.weights.push_back(targets.sizes.back() * cost_of_class(options.class_costs, label));
  }
  (data.regression() ? describe_numbers : describe_classes)(*data.target, sample, targets);
  return targets;
}

Step best_step(const Targets& targets, std::span<const double> starts,
               std::span<const double> slopes) {
  Side known{.sums = std::vector<double>(targets.totals.size())};
  Side first = known;
  Side second = known;
  // Where each row changes sides. The sweep starts below all of them.
  std::vector<std::pair<double, Row>> crossings;
  crossings.reserve(targets.size());
  for (Row row = 0; row < targets.size(); ++row) {
    if (std::isnan(starts[row] + slopes[row])) continue;
    const bool moves = std::abs(slopes[row]) > kTolerance;
    known.add(targets, row, 1);
    ((moves ? slopes[row] > 0 : starts[row] <= 0) ? first : second).add(targets, row, 1);
    if (moves) crossings.emplace_back(-starts[row] / slopes[row], row);
  }
  if (crossings.empty()) return {};
  std::ranges::sort(crossings);

  const double before = known.impurity_by(targets.measure);
  Step best;
  const auto consider = [&](double at) {
    if (!first.allowed(targets) || !second.allowed(targets)) return;
    const double after = first.impurity_by(targets.measure) + second.impurity_by(targets.measure);
    const double gain = (before - after) / targets.disorder;
    if (gain > best.gain + kTolerance) best = {.at = at, .gain = gain};
  };

  const auto scale = [](double at) { return 1 + std::abs(at); };
  double last = crossings.front().first - scale(crossings.front().first);
  for (const auto& [at, row] : crossings) {
    if (at - last > kTolerance * scale(at)) consider((last + at) / 2);
    const int to_first = slopes[row] > 0 ? -1 : 1;
    first.add(targets, row, to_first);
    second.add(targets, row, -to_first);
    last = at;
  }
  consider(last + scale(last));
  return best;
}

Step best_threshold(const Targets& targets, std::span<const double> values) {
  return best_step(targets, values, std::vector<double>(values.size(), -1));
}

}  // namespace melontree::oblique
