#include "split/arithmetic.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "table/routing.hpp"

namespace melontree {
namespace {

// Sums of fractional weights taken in different orders differ by about this share.
constexpr double kRoundingNoise = 1e-12;

double unless_noise(double value, double scale) {
  return value > kRoundingNoise * scale ? value : 0;
}

}  // namespace

double threshold_charge(int cuts, double node_rows) {
  return cuts > 0 ? binary_log(cuts) / node_rows : 0;
}

double split_information(std::span<const double> branch_weights, double node_weight) {
  double missing = node_weight;
  for (const double weight : branch_weights) missing -= weight;
  return entropy(branch_weights, node_weight) -
         x_log_x(unless_noise(missing, node_weight) / node_weight);
}

double gain_ratio(double gain, double information) {
  return information > kRoundingNoise ? gain / information : 0;
}

Arithmetic work_out(const GrowOptions& options, Tally node, std::vector<Tally> branches, int cuts) {
  const ClassCosts& costs = options.class_costs;
  Arithmetic sum{.measure = measure_of(options.criterion), .cuts = cuts, .class_costs = costs};
  sum.charge = threshold_charge(cuts, node.weight / options.row_weight);
  if (!costs.empty()) {
    sum.counted_node = node;
    sum.counted_branches = branches;
    for (Tally& branch : branches) branch = scaled_by(costs, std::move(branch));
  }
  sum.node = scaled_by(costs, std::move(node));
  sum.known = pooled(branches);
  sum.branches = std::move(branches);
  sum.missing_weight = unless_noise(sum.node.weight - sum.known.weight, sum.node.weight);
  sum.known_share = sum.missing_weight > 0 ? sum.known.weight / sum.node.weight : 1;

  std::vector<double> weights;
  int filled = 0;
  for (const Tally& branch : sum.branches) {
    weights.push_back(branch.weight);
    sum.shares.push_back(branch.weight > 0 ? branch.weight / sum.known.weight : 0);
    sum.remaining += sum.shares.back() * impurity(sum.measure, branch);
    sum.unweighted_remaining += impurity(sum.measure, branch);
    filled += static_cast<int>(branch.weight > 0);
  }
  const double before = impurity(sum.measure, sum.known);
  sum.known_gain = unless_noise(before - sum.remaining, before);
  sum.gain = sum.known_share * sum.known_gain - sum.charge;
  if (filled > 0) sum.split_information = split_information(weights, sum.node.weight);
  sum.ratio = gain_ratio(sum.gain, sum.split_information);
  sum.score = options.criterion == Criterion::GainRatio ? sum.ratio : sum.gain;

  sum.unweighted_remaining /= std::max(filled, 1);
  sum.unweighted_gain = sum.known_share * (before - sum.unweighted_remaining);
  return sum;
}

std::vector<Tally> tally_branches(const Test& test, const Dataset& data, const Sample& sample,
                                  int missing_branch) {
  Routing routing = route_by_test(test, data.features, sample);
  std::ranges::replace(routing.branches, kNoBranch, missing_branch);
  std::vector<Tally> tallies;
  for (const Sample& part : divide(sample, routing)) {
    tallies.push_back(tally_of(*data.target, part));
  }
  return tallies;
}

int side_for_missing(const Test& test, const Dataset& data, const Sample& sample,
                     const GrowOptions& options) {
  if (options.missing != Missing::BestSide) return kNoBranch;
  Routing routing = route_by_test(test, data.features, sample);
  if (routing.places_all()) return kNoBranch;
  std::ranges::replace(routing.branches, kNoBranch, routing.branch_count);
  ++routing.branch_count;
  const std::vector<Sample> parts = divide(sample, routing);
  const Tally missing = tally_of(*data.target, parts.back());
  const auto cost = [&](const Tally& rows) {
    const Tally tally = scaled_by(options.class_costs, rows);
    return tally.weight * impurity(measure_of(options.criterion), tally);
  };
  const auto added_cost = [&](int branch) {
    Tally tally = tally_of(*data.target, parts[branch]);
    const double alone = cost(tally);
    tally.add(missing);
    return cost(tally) - alone;
  };
  return std::ranges::min(std::views::iota(0, branch_count(test)) | std::views::reverse, {},
                          added_cost);
}

}  // namespace melontree
