#include "explain/explanation.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "grow/distribute.hpp"
#include "table/weights.hpp"
#include "tree/predictor.hpp"

namespace melontree {
namespace {

// Each row once, or the part of it that came here.
Sample unweighted(const Dataset& data, const Sample& sample) {
  const Sample whole = gathered(sample);
  Sample once;
  for (std::size_t at = 0; at < whole.size(); ++at) {
    once.add(whole.rows[at], whole.weight(at) / data.weights->value(whole.rows[at]));
  }
  return once;
}

Candidate worked(Candidate candidate, const Grown& grown, const NodeRows& rows, const Split& split,
                 int cuts) {
  const Dataset& data = grown.training.data();
  GrowOptions options = grown.options;
  const int missing_branch = options.missing == Missing::BestSide ? split.fallback : kNoBranch;
  const std::vector<Tally> branches = tally_branches(split.test, data, rows.sample, missing_branch);
  candidate.test = split.test;
  candidate.arithmetic = work_out(options, rows.tally, branches, cuts);
  if (!options.class_costs.empty()) {
    const ClassCosts costs = std::exchange(options.class_costs, {});
    candidate.without_costs = work_out(options, rows.tally, branches, cuts);
    options.class_costs = costs;
  }
  if (data.weights) {
    const Sample once = unweighted(data, rows.sample);
    options.row_weight = 1;
    candidate.without_weights =
        work_out(options, tally_of(*data.target, once),
                 tally_branches(split.test, data, once, missing_branch), cuts);
  }
  return candidate;
}

// Standings first; scores only where they differ by more than rounding, so ties keep their order.
void sort_best_first(std::vector<Candidate>& candidates, double tolerance) {
  std::ranges::stable_sort(candidates, {}, [&](const Candidate& candidate) {
    const bool best = candidate.standing == Standing::Best;
    const double score =
        candidate.arithmetic && tolerance > 0 ? candidate.arithmetic->score / tolerance : 0;
    const double rank = best ? static_cast<double>(candidate.taken) : std::round(score);
    return std::pair(candidate.standing, -rank);
  });
}

// A test that the search did not find stands by its score, outside the contest: it ties with
// nothing, counts in no average, and leaves its feature's best in the ranking.
void add_own_test(std::vector<Candidate>& candidates, Candidate own) {
  const auto beaten = std::ranges::find_if(candidates, [&](const Candidate& other) {
    return !other.arithmetic || other.arithmetic->score < own.arithmetic->score;
  });
  candidates.insert(beaten, std::move(own));
}

// Fractional rows went down each branch in proportion to its known weight, so the children's counts
// do not tell the known rows' classes from theirs. The figures are then of all the rows as sent.
std::vector<Tally> children_tallies(const Tree& tree, NodeId id) {
  std::vector<Tally> tallies;
  for (const NodeId child : tree.nodes[id].children()) tallies.push_back(tree.tally(child));
  return tallies;
}

}  // namespace

NodeId grown_node_of(const Tree& grown, const Tree& stage, NodeId id) {
  lineage(stage, id);
  return stage.nodes[id].raised ? grown.split_order[stage.nodes[id].split] : id;
}

NodeRows grown_rows_at(const Grown& grown, NodeId id) {
  const Dataset& data = grown.training.data();
  NodeRows rows{training_rows_at(grown.tree, id, grown.training, grown.options), {}};
  rows.tally = tally_of(*data.target, rows.sample);
  rows.lists = SortedLists(data, rows.sample);
  rows.key = root_key(grown.options);
  const std::vector<NodeId> way = lineage(grown.tree, id);
  for (std::size_t i = 1; i < way.size(); ++i) {
    rows.key = child_key(rows.key, way[i] - grown.tree.nodes[way[i - 1]].first_child);
  }
  return rows;
}

Explanation explain(const Grown& grown, NodeId id) {
  const NodeRows rows = grown_rows_at(grown, id);
  Explanation explanation{scaled_by(grown.options.class_costs, rows.tally)};
  if (rows.tally.weight <= 0) return explanation;

  SplitSearch search(grown.training, grown.options);
  const Ranking& ranking = search.rank(rows, true);
  explanation.average_gain = ranking.average_gain;
  const Split* taken = grown.tree.nodes[id].child_count > 0 ? &grown.tree.split(id) : nullptr;
  std::vector<Candidate>& candidates = explanation.candidates;
  for (const BestSplit& best : ranking.candidates) {
    Candidate candidate{best.feature, best.standing};
    candidate.averaged = best.averaged;
    if (best.found) {
      Split split = search.split_of(best);
      candidate.taken = taken != nullptr && split.test == taken->test;
      if (candidate.taken) split.fallback = taken->fallback;
      candidate = worked(std::move(candidate), grown, rows, split, best.cuts);
    }
    candidates.push_back(std::move(candidate));
  }
  sort_best_first(candidates, search.targets().tolerance());
  if (taken != nullptr && std::ranges::none_of(candidates, &Candidate::taken)) {
    const Candidate own{feature_of(taken->test), Standing::Lower, true};
    add_own_test(candidates, worked(own, grown, rows, *taken, 0));
  }
  return explanation;
}

Explanation explain_from_counts(const Tree& tree, NodeId id, Criterion criterion) {
  lineage(tree, id);
  Explanation explanation{tree.scaled_tally(id)};
  if (tree.nodes[id].child_count == 0 || explanation.node.weight <= 0) return explanation;
  const Test& test = tree.split(id).test;
  explanation.candidates.push_back(
      {.feature = feature_of(test),
       .taken = true,
       .test = test,
       .arithmetic = work_out({.criterion = criterion, .class_costs = tree.class_costs},
                              tree.tally(id), children_tallies(tree, id))});
  return explanation;
}

std::optional<Arithmetic> try_test(const Grown& grown, NodeId id, const Test& test) {
  const Dataset& data = grown.training.data();
  if (!fits(test, data.features)) return std::nullopt;
  const Sample sample = training_rows_at(grown.tree, id, grown.training, grown.options);
  std::vector<Tally> branches =
      tally_branches(test, data, sample, side_for_missing(test, data, sample, grown.options));
  if (pooled(branches).weight <= 0) return std::nullopt;
  return work_out(grown.options, tally_of(*data.target, sample), std::move(branches));
}

Sample rows_at(const Fit& fit, const Tree& stage, NodeId id, RowSet set) {
  const Grown& grown = *fit.grown;
  if (set == RowSet::Train)
    return gathered(training_rows_at(stage, id, grown.training, grown.options));

  const std::vector<NodeId> way = lineage(stage, id);
  const Predictor predictor(stage, fit.problem.data.features);
  Sample sample;
  const Sample held_out = gathered(fit.partition[set]);
  for (std::size_t at = 0; at < held_out.size(); ++at) {
    const Row row = held_out.rows[at];
    double weight = held_out.weight(at);
    for (std::size_t i = 1; i < way.size() && weight > 0; ++i) {
      const Node& parent = stage.nodes[way[i - 1]];
      const RouteStep step = predictor.step(way[i - 1], row);
      if (step.by == RouteKind::Blend) {
        weight *= stage.nodes[way[i]].weight / parent.weight;
      } else if (step.branch != way[i] - parent.first_child) {
        weight = 0;
      }
    }
    if (weight > 0) sample.add(row, weight);
  }
  return sample;
}

}  // namespace melontree
