#include "explain/explanation.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "grow/distribute.hpp"
#include "tree/predictor.hpp"

namespace melontree {
namespace {

Arithmetic arithmetic_of(const Grown& grown, const NodeRows& rows, const Split& split, int cuts) {
  const int missing_branch =
      grown.options.missing == Missing::BestSide ? split.fallback : kNoBranch;
  return work_out(grown.options.criterion, rows.tally,
                  tally_branches(split.test, grown.training.data(), rows.sample, missing_branch),
                  cuts);
}

// The user's own test takes the place of its feature's best, and is judged by what it scores.
void judge_own_test(Candidate& candidate, const Ranking& ranking, Arithmetic arithmetic,
                    double tolerance) {
  const bool as_good =
      ranking.best == nullptr || arithmetic.score >= ranking.best->score - tolerance;
  candidate.standing = as_good ? Standing::Best : Standing::Lower;
  candidate.arithmetic = std::move(arithmetic);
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
  return rows;
}

Explanation explain(const Grown& grown, NodeId id) {
  const NodeRows rows = grown_rows_at(grown, id);
  Explanation explanation{rows.tally};
  if (rows.tally.weight <= 0) return explanation;

  SplitSearch search(grown.training, grown.options);
  const Ranking& ranking = search.rank(rows, true);
  explanation.average_gain = ranking.average_gain;
  const Split* taken = grown.tree.nodes[id].child_count > 0 ? &grown.tree.split(id) : nullptr;
  std::vector<BestSplit> found = ranking.candidates;
  // The user may give an oblique test where none is sought.
  if (taken != nullptr && ranking.of(feature_of(taken->test)) == nullptr) found.emplace_back();

  for (const BestSplit& best : found) {
    Candidate candidate{best.feature, best.standing};
    candidate.averaged = best.averaged;
    candidate.taken = taken != nullptr && best.feature == feature_of(taken->test);
    if (best.found) {
      Split split = search.split_of(best);
      if (candidate.taken) split.fallback = taken->fallback;
      candidate.arithmetic = arithmetic_of(grown, rows, split, best.cuts);
      candidate.test = std::move(split.test);
    }
    if (candidate.taken && candidate.test != taken->test) {
      candidate.test = taken->test;
      judge_own_test(candidate, ranking, arithmetic_of(grown, rows, *taken, 0), search.tolerance());
    }
    explanation.candidates.push_back(std::move(candidate));
  }
  sort_best_first(explanation.candidates, search.tolerance());
  return explanation;
}

Explanation explain_from_counts(const Tree& tree, NodeId id, Criterion criterion) {
  lineage(tree, id);
  Explanation explanation{tree.tally(id)};
  if (tree.nodes[id].child_count == 0 || explanation.node.weight <= 0) return explanation;
  const Test& test = tree.split(id).test;
  explanation.candidates.push_back(
      {.feature = feature_of(test),
       .taken = true,
       .test = test,
       .arithmetic = work_out(criterion, explanation.node, children_tallies(tree, id))});
  return explanation;
}

std::optional<Arithmetic> try_test(const Grown& grown, NodeId id, const Test& test) {
  const Dataset& data = grown.training.data();
  if (!fits(test, data.features)) return std::nullopt;
  const Sample sample = training_rows_at(grown.tree, id, grown.training, grown.options);
  std::vector<Tally> branches =
      tally_branches(test, data, sample, side_for_missing(test, data, sample, grown.options));
  if (pooled(branches).weight <= 0) return std::nullopt;
  return work_out(grown.options.criterion, tally_of(*data.target, sample), std::move(branches));
}

Sample rows_at(const Fit& fit, const Tree& stage, NodeId id, RowSet set) {
  const Grown& grown = *fit.grown;
  if (set == RowSet::Train) return training_rows_at(stage, id, grown.training, grown.options);

  const std::vector<NodeId> way = lineage(stage, id);
  const Predictor predictor(stage, fit.problem.data.features);
  Sample sample;
  for (const Row row : fit.partition[set]) {
    double weight = 1;
    for (std::size_t i = 1; i < way.size() && weight > 0; ++i) {
      const Node& parent = stage.nodes[way[i - 1]];
      const RouteStep step = predictor.step(way[i - 1], row);
      if (step.by == RouteKind::Blend) {
        weight *= stage.nodes[way[i]].weight / parent.weight;
      } else if (step.branch != way[i] - parent.first_child) {
        weight = 0;
      }
    }
    if (weight <= 0) continue;
    sample.rows.push_back(row);
    sample.weights.push_back(weight);
  }
  return sample;
}

}  // namespace melontree
