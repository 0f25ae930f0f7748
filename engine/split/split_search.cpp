#include "split/split_search.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "split/arithmetic.hpp"
#include "split/oblique.hpp"
#include "split/threshold.hpp"

namespace melontree {

SplitSearch::SplitSearch(const TrainingSet& training, const GrowOptions& options)
    : training_(training),
      options_(options),
      targets_(training, options),
      context_{training, options, targets_},
      lists_(training.data()),
      plain_(context_),
      selection_(context_),
      draw_(training.data().feature_count()) {
  if (options.accelerate && has_closed_form(targets_.measure())) {
    fast_.emplace(context_, plain_, selection_.precedence());
  }
  for (int feature = 0; feature < training.data().feature_count(); ++feature) {
    ranking_.candidates.push_back({.feature = feature});
  }
  if (options.oblique != Oblique::Off) ranking_.candidates.emplace_back();
}

const Ranking& SplitSearch::rank(const NodeRows& node, bool thorough) {
  const Bounds bounds = load(node);
  const bool oblique = options_.oblique != Oblique::Off;
  if (oblique) ranking_.candidates.back() = {.standing = Standing::NoGain};
  if (options_.features_per_split < training_.data().feature_count()) {
    search_drawn(node, bounds, thorough);
  } else {
    search(draw_.drawn(), node, bounds, thorough);
    selection_.choose(ranking_);
  }
  if (std::optional<BestSplit> found = oblique ? search_oblique(node, bounds) : std::nullopt) {
    ranking_.candidates.back() = std::move(*found);
    selection_.challenge(ranking_, ranking_.candidates.back());
  }
  return ranking_;
}

void SplitSearch::search(std::span<const int> features, const NodeRows& node, const Bounds& bounds,
                         bool thorough) {
  for (const int feature : features) ranking_.candidates[feature].reset();
  if (fast_) {
    fast_->search(ranking_.candidates, features, node, bounds, thorough);
    return;
  }
  for (const int feature : features) {
    plain_.search(ranking_.candidates[feature], list_of(node, feature), bounds);
  }
}

// An unlucky draw makes no leaf: while it offers no split, one more feature is drawn.
void SplitSearch::search_drawn(const NodeRows& node, const Bounds& bounds, bool thorough) {
  for (const int feature : draw_.drawn()) {
    ranking_.candidates[feature].reset();
    ranking_.candidates[feature].standing = Standing::NotDrawn;
  }
  draw_.restart(node.key);
  search(draw_.draw(options_.features_per_split), node, bounds, thorough);
  selection_.choose(ranking_);
  while (ranking_.best == nullptr && !draw_.exhausted()) {
    search(draw_.draw(1), node, bounds, thorough);
    if (ranking_.candidates[draw_.drawn().back()].usable()) selection_.choose(ranking_);
  }
}

BestSplit SplitSearch::trace(const NodeRows& node, int feature, Trace& trace) {
  BestSplit best{.feature = feature};
  plain_.search(best, list_of(node, feature), load(node), &trace);
  return best;
}

Split SplitSearch::split_of(const BestSplit& candidate) const {
  const int feature = candidate.feature;
  int fallback = candidate.missing_branch;
  if (feature == kNoFeature) return {candidate.oblique};
  if (training_.data().features[feature]->numeric()) {
    const Cut& cut = candidate.cut;
    return {threshold_between(feature, *cut.below, *cut.above, training_, options_), {}, fallback};
  }
  const std::vector<CategoryBranch>& present = candidate.groups.values;
  CategoryTest groups = with_absent_values(candidate.groups, training_, options_);
  // Empty branches renumber the others.
  const auto companion = std::ranges::find(present, fallback, &CategoryBranch::branch);
  if (companion != present.end()) fallback = groups.branch(companion->code);
  return {std::move(groups), {}, fallback};
}

Bounds SplitSearch::load(const NodeRows& node) {
  // A side's weight is a difference of sums, so one this light may be nothing but rounding.
  constexpr double kLeastShare = 1e-12;
  targets_.load(node.sample, node.tally);
  return {
      .margin = targets_.tolerance() * targets_.weight(),
      .least_side = std::max(options_.weight_of(options_.min_leaf) - options_.weight_tolerance(),
                             kLeastShare * node.tally.weight)};
}

std::optional<BestSplit> SplitSearch::search_oblique(const NodeRows& node,
                                                     const Bounds& bounds) const {
  // The search passes over a column of categories, so one stands in for each that was not drawn.
  Dataset drawn = training_.data();
  for (int feature = 0; feature < drawn.feature_count(); ++feature) {
    if (ranking_.candidates[feature].standing != Standing::NotDrawn) continue;
    drawn.features[feature] = Column::of_categories({}, 0);
  }
  const std::optional<ObliqueTest> test =
      find_oblique_test(drawn, node.sample,
                        {.measure = targets_.measure(),
                         .quadratic = options_.oblique == Oblique::Quadratic,
                         .least_side = bounds.least_side,
                         .seed = static_cast<std::uint64_t>(options_.seed),
                         .class_costs = options_.class_costs,
                         .row_weight = options_.row_weight});
  if (!test) return std::nullopt;
  std::vector<Tally> branches = tally_branches(*test, training_.data(), node.sample);
  if (std::min(branches[0].weight, branches[1].weight) < bounds.least_side) return std::nullopt;
  const Arithmetic sum = work_out(options_, node.tally, std::move(branches));
  return BestSplit{.found = true, .gain = sum.gain, .score = sum.score, .oblique = *test};
}

}  // namespace melontree
