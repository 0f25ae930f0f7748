#include "grow/distribute.hpp"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <span>
#include <utility>

namespace melontree {
namespace {

template <class Weights>
int heaviest_branch(const Weights& weights, const GrowOptions& options) {
  int heaviest = 0;
  bool drawn = false;
  for (int branch = 1; std::cmp_less(branch, weights.size()); ++branch) {
    if (weights[branch] < weights[heaviest] - options.weight_tolerance()) continue;
    drawn = weights[branch] <= weights[heaviest] + options.weight_tolerance();
    if (!drawn) heaviest = branch;
  }
  return drawn && options.unrouted == Unrouted::HeaviestOrStay ? kNoBranch : heaviest;
}

std::vector<double> shares_of(std::vector<double> weights) {
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  const double equal = 1 / static_cast<double>(weights.size());
  for (double& weight : weights) weight = total > 0 ? weight / total : equal;
  return weights;
}

bool has_own_side(const Split& split, const GrowOptions& options) {
  return options.missing == Missing::BestSide && split.fallback != kNoBranch;
}

// Rows that are new to a node may lie nearer its threshold, which then needs more digits.
void narrow_neighbours(Test& test, const Dataset& data, const Sample& sample) {
  auto* cut = std::get_if<ThresholdTest>(&test);
  if (cut != nullptr) cut->close_in(data.features[cut->feature]->numbers(), sample.rows);
}

}  // namespace

Unplaced route_the_rest(Routing& routing, const Split& split, const Dataset& data,
                        const Sample& sample, const GrowOptions& options) {
  Unplaced unplaced{.routed = std::vector<double>(split.surrogates.size())};
  if (routing.places_all()) return unplaced;

  const std::vector<double> by_test = branch_weights(sample, routing);
  std::vector<double> placed = by_test;
  for (std::size_t i = 0; i < sample.size(); ++i) {
    int& branch = routing.branches[i];
    if (branch != kNoBranch) continue;
    unplaced.weight += sample.weight(i);
    for (std::size_t index = 0; index < split.surrogates.size() && branch == kNoBranch; ++index) {
      branch = split.surrogates[index].branch(data.features, sample.rows[i]);
      if (branch == kNoBranch) continue;
      unplaced.routed[index] += sample.weight(i);
      placed[branch] += sample.weight(i);
    }
  }

  if (options.missing == Missing::Fractional) {
    routing.shares = shares_of(by_test);
  } else if (has_own_side(split, options)) {
    std::ranges::replace(routing.branches, kNoBranch, split.fallback);
  } else {
    // Going by the surrogates' rows too keeps that branch the heaviest, as prediction expects.
    const bool by_test_alone = options.unrouted == Unrouted::HeaviestOrStay;
    std::ranges::replace(routing.branches, kNoBranch,
                         heaviest_branch(by_test_alone ? by_test : placed, options));
  }
  return unplaced;
}

Routing route(const Split& split, const Dataset& data, const Sample& sample,
              const GrowOptions& options) {
  Routing routing = route_by_test(split.test, data.features, sample);
  route_the_rest(routing, split, data, sample, options);
  return routing;
}

void record_routing(Tree& tree, NodeId id, const Unplaced& unplaced, const GrowOptions& options) {
  Split& split = tree.splits[tree.nodes[id].split];
  split.missing_weight = unplaced.weight;
  for (std::size_t index = 0; index < split.surrogates.size(); ++index) {
    split.surrogates[index].routed = unplaced.routed[index];
  }
  if (has_own_side(split, options)) return;
  const auto children =
      std::span(tree.nodes).subspan(tree.nodes[id].first_child, tree.nodes[id].child_count);
  split.fallback = heaviest_branch(children | std::views::transform(&Node::weight), options);
}

Sample training_rows_at(const Tree& tree, NodeId id, const TrainingSet& training,
                        const GrowOptions& options) {
  Sample sample = training.sample();
  for (const NodeId next : lineage(tree, id)) {
    const NodeId parent = tree.nodes[next].parent;
    if (next == kRoot) continue;
    std::vector<Sample> parts =
        divide(sample, route(tree.split(parent), training.data(), sample, options));
    sample = std::move(parts[next - tree.nodes[parent].first_child]);
  }
  return sample;
}

void recount(Tree& tree, NodeId from, Sample sample, const Dataset& data,
             const GrowOptions& options) {
  std::vector<std::pair<NodeId, Sample>> stack;
  stack.emplace_back(from, std::move(sample));
  while (!stack.empty()) {
    const auto [id, rows] = std::move(stack.back());
    stack.pop_back();
    if (tree.nodes[id].child_count == 0) continue;
    narrow_neighbours(tree.splits[tree.nodes[id].split].test, data, rows);
    Routing routing = route_by_test(tree.split(id).test, data.features, rows);
    const Unplaced unplaced = route_the_rest(routing, tree.split(id), data, rows, options);
    NodeId child = tree.nodes[id].first_child;
    for (Sample& part : divide(rows, routing)) {
      Node& node = tree.nodes[child];
      const double label = node.value;
      const Tally tally = tally_of(*data.target, part);
      tree.set_tally(child, tally);
      if (node.origin != Origin::Greedy && tree.among_heaviest(child, static_cast<int>(label)))
        node.value = label;
      if ((node.stop == Stop::Empty && tally.weight > 0) ||
          (node.stop == Stop::Pure && tally.errors() > options.weight_tolerance())) {
        node.stop = Stop::Refilled;
      }
      stack.emplace_back(child++, std::move(part));
    }
    record_routing(tree, id, unplaced, options);
  }
}

}  // namespace melontree
