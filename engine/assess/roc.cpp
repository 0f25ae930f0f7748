#include "assess/roc.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "assess/score.hpp"
#include "tree/predictor.hpp"
#include "tree/relabel.hpp"

namespace melontree {
namespace {

// The rows that end at one node, or one row that was blended.
struct RankedRows {
  double rate = 0;
  NodeId node = kNoNode;
  double positives = 0;
  double negatives = 0;
  bool answered = false;
};

void add_counts(std::vector<RankedRows>& groups, const Tree& tree, int positive) {
  for (const NodeId id : preorder(tree)) {
    if (!tree.nodes[id].leaf()) continue;
    groups[id].answered = tree.nodes[id].value == positive;
    for (const auto [label, weight] : tree.class_weights(id)) {
      (label == positive ? groups[id].positives : groups[id].negatives) += weight;
    }
  }
}

void add_rows(std::vector<RankedRows>& groups, const Tree& tree, const Dataset& data,
              const Sample& sample, int positive) {
  Predictor predictor(tree, data.features);
  std::vector<double> mixture(predictor.mixture_size());
  for (std::size_t i = 0; i < sample.size(); ++i) {
    const Row row = sample.rows[i];
    const Prediction prediction = predictor.predict(row);
    if (prediction.blended) {
      std::ranges::fill(mixture, 0);
      predictor.mix(row, kRoot, 1, mixture);
      groups.push_back({mixture[positive]});
    }
    RankedRows& group = prediction.blended ? groups.back() : groups[prediction.node];
    group.answered = prediction.value == positive;
    (data.target->codes()[row] == positive ? group.positives : group.negatives) += sample.weight(i);
  }
}

// By falling rate. Every leaf is among them, whether or not any row ends there.
std::vector<RankedRows> ranked_rows(const Tree& tree, const Dataset& data, const Sample& sample,
                                    int positive, bool trained_on) {
  std::vector<RankedRows> groups(tree.nodes.size());
  for (const NodeId id : preorder(tree)) groups[id] = {rate_at(tree, id, positive), id};
  if (trained_on && counts_tell(tree)) {
    add_counts(groups, tree, positive);
  } else {
    add_rows(groups, tree, data, sample, positive);
  }
  std::erase_if(groups, [&](const RankedRows& group) {
    const bool leaf = group.node != kNoNode && tree.nodes[group.node].leaf();
    return !leaf && group.positives + group.negatives == 0;
  });
  std::ranges::stable_sort(groups, std::greater{}, &RankedRows::rate);
  return groups;
}

// The number of fewest decimals that `rate` reaches and `lower` does not.
double roundest_cutoff(double rate, double lower) {
  constexpr double kTen = 10;
  for (double scale = kTen; scale * Cutoff::kSlack < 1; scale *= kTen) {
    const double cutoff = std::floor((rate + Cutoff::kSlack / 2) * scale) / scale;
    if (cutoff > lower + Cutoff::kSlack) return cutoff;
  }
  return rate;
}

}  // namespace

std::optional<Roc> roc_of(const Tree& tree, const Dataset& data, const Sample& sample, int positive,
                          bool trained_on) {
  const std::vector<RankedRows> groups = ranked_rows(tree, data, sample, positive, trained_on);
  Roc roc;
  RocPoint own;
  for (std::size_t next = 0; next < groups.size();) {
    RocPoint point{.rate = groups[next].rate};
    double positives = 0;
    double negatives = 0;
    for (; next < groups.size() && groups[next].rate + Cutoff::kSlack >= point.rate; ++next) {
      const RankedRows& group = groups[next];
      positives += group.positives;
      negatives += group.negatives;
      own.true_positives += group.answered ? group.positives : 0;
      own.false_positives += group.answered ? group.negatives : 0;
      if (group.node != kNoNode && group.positives + group.negatives > 0) {
        point.leaves.push_back(group.node);
      }
    }
    if (positives + negatives == 0) continue;
    point.cutoff = roundest_cutoff(point.rate, next < groups.size() ? groups[next].rate : -1);
    roc.auc += negatives * (roc.positives + positives / 2);
    point.true_positives = roc.positives += positives;
    point.false_positives = roc.negatives += negatives;
    roc.points.push_back(std::move(point));
  }
  if (roc.positives == 0 || roc.negatives == 0) return std::nullopt;

  roc.auc /= roc.positives * roc.negatives;
  const auto with_shares = [&](RocPoint point) {
    const double answered = point.true_positives + point.false_positives;
    point.true_positive_rate = point.true_positives / roc.positives;
    point.false_positive_rate = point.false_positives / roc.negatives;
    point.coverage = answered / (roc.positives + roc.negatives);
    point.precision = point.true_positives / answered;
    return point;
  };
  std::ranges::transform(roc.points, roc.points.begin(), with_shares);
  if (own.true_positives + own.false_positives > 0) roc.answered = with_shares(own);
  return roc;
}

}  // namespace melontree
