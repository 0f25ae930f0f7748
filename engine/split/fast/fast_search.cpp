#include "split/fast/fast_search.hpp"

#include <algorithm>
#include <utility>

namespace melontree {
namespace {

// For two splits that divide the rows alike.
void copy_figures(const BestSplit& from, BestSplit& to) {
  to.standing = from.standing;
  to.found = true;
  to.cuts = from.cuts;
  to.improvement = from.improvement;
  to.split_information = from.split_information;
  to.gain = from.gain;
  to.score = from.score;
}

}  // namespace

FastSearch::FastSearch(const SearchContext& context, PlainSearch& plain)
    : context_(context),
      plain_(plain),
      lists_(context.training.data()),
      list_search_(context),
      upper_bound_(context.targets),
      upper_bounds_(context.training.data().feature_count()) {}

void FastSearch::search(std::span<BestSplit> candidates, std::span<const int> features,
                        const NodeRows& node, Bounds bounds, bool thorough) {
  // A gain ratio needs every feature's own best gain; other criteria need only the winner's.
  const bool winner_only = !thorough && context_.options.criterion != Criterion::GainRatio;
  const int favourite = find_upper_bounds(features, node, winner_only);
  const bool pair = !thorough && node.sample.size() == 2 && !node.sample.weighted();
  const BestSplit* parting = nullptr;
  for (int turn = 0; std::cmp_less(turn, features.size()); ++turn) {
    const int at = turn == 0 ? favourite : turn - static_cast<int>(turn <= favourite);
    if (upper_bounds_[at] <= bounds.to_beat) continue;
    const int feature = features[at];
    BestSplit& best = candidates[feature];
    const List list = lists_.of(node.lists, feature);
    const bool parts = pair && list_search_.surely_parts(feature, list);
    if (parts && parting != nullptr) {
      copy_figures(*parting, best);
      best.cut = list_search_.first_cut(feature, list);
      continue;
    }
    search_one(best, list, bounds, thorough);
    if (parts && best.found) parting = &best;
    if (winner_only && best.usable()) {
      const double tying = best.gain * context_.targets.weight() - 2 * bounds.margin;
      bounds.to_beat = std::max(bounds.to_beat, tying);
    }
  }
}

// Returns the place of the highest, whose split the others are then unlikely to reach.
int FastSearch::find_upper_bounds(std::span<const int> features, const NodeRows& node,
                                  bool wanted) {
  const auto bounds = std::span(upper_bounds_).first(features.size());
  // Two rows have one cut, which ties wherever it exists.
  if (!wanted || node.sample.size() <= 2 || !upper_bound_.load()) {
    std::ranges::fill(bounds, kUnbounded);
    return 0;
  }
  // With no branch on a result, the processor overlaps the features' work.
  for (std::size_t at = 0; at < features.size(); ++at)
    bounds[at] = upper_bound_of(node, features[at]);
  const auto finite = [](double bound) { return bound < kUnbounded ? bound : 0; };
  return static_cast<int>(std::ranges::max_element(bounds, {}, finite) - bounds.begin());
}

inline double FastSearch::upper_bound_of(const NodeRows& node, int feature) {
  const TrainingSet& training = context_.training;
  if (context_.options.missing == Missing::BestSide && training.lacks(feature)) return kUnbounded;
  if (lists_.has(feature)) return upper_bound_.of_list(lists_.of(node.lists, feature));
  const Column& column = *training.data().features[feature];
  return column.numeric() ? upper_bound_.of_ranks(*column.ranks()) : kUnbounded;
}

inline void FastSearch::search_one(BestSplit& best, List list, const Bounds& bounds,
                                   bool thorough) {
  if (list.empty()) {
    plain_.search(best, list, bounds);
  } else if (!is_known(list.back()) && plain_.separates_nothing(best.feature)) {
    best.standing = Standing::OneClass;
  } else {
    list_search_.search(best, list, bounds, thorough);
    if (best.found) plain_.score(best);
  }
}

}  // namespace melontree
