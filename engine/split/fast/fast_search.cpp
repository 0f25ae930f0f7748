#include "split/fast/fast_search.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>

namespace melontree {

FastSearch::FastSearch(const SearchContext& context, PlainSearch& plain,
                       std::span<const int> precedence)
    : context_(context),
      plain_(plain),
      lists_(context.training.data()),
      list_search_(context),
      upper_bound_(context.targets),
      few_rows_(context),
      features_(precedence.size()),
      upper_bounds_(precedence.size()),
      cuts_(precedence.size()),
      shortlist_(precedence.size()) {
  for (int place = 0; const int feature : precedence) {
    const Column& column = *context.training.data().features[feature];
    const bool lacked = context.training.lacks(feature);
    const bool learns_side = lacked && context.options.missing == Missing::BestSide;
    const bool bounded = column.numeric() && !learns_side;
    features_[feature] = {bounded ? lists_.index(feature) : -1, bounded ? column.ranks() : nullptr,
                          lacked, place++, list_search_.telling_bits(feature)};
  }
}

void FastSearch::search(std::span<BestSplit> candidates, std::span<const int> features,
                        const NodeRows& node, Bounds bounds, bool thorough) {
  // A gain ratio needs every feature's own best gain; other criteria need only the winner's.
  if (thorough || context_.options.criterion == Criterion::GainRatio || features.empty()) {
    for (const int feature : features) search_one(candidates[feature], node, bounds, thorough);
    return;
  }
  const auto raise_bar = [&](const BestSplit& best) {
    if (!best.usable()) return;
    const double tying = best.gain * context_.targets.weight() - 2 * bounds.margin;
    bounds.to_beat = std::max(bounds.to_beat, tying);
  };

  const auto twinned = few_rows_.load(bounds) ? find_twins(features, node) : std::nullopt;
  const Favourite favourite = twinned ? *twinned : find_upper_bounds(features, node);
  search_favourite(candidates[favourite.feature], favourite, node, bounds);
  raise_bar(candidates[favourite.feature]);
  upper_bounds_[favourite.feature] = -kUnbounded;

  // Here and below, a loop over the features has no branch on a result: each would be a guess.
  std::size_t rivals = 0;
  for (const int feature : features) {
    shortlist_[rivals] = feature;
    rivals += static_cast<std::size_t>(upper_bounds_[feature] > bounds.to_beat);
  }
  for (const int feature : std::span(shortlist_).first(rivals)) {
    if (upper_bounds_[feature] <= bounds.to_beat) continue;
    search_one(candidates[feature], node, bounds, false);
    raise_bar(candidates[feature]);
  }
}

// The favourite is the twin that wins their tie. The others get a bound that rules them out.
std::optional<FastSearch::Favourite> FastSearch::find_twins(std::span<const int> features,
                                                            const NodeRows& node) {
  using Subsets = FewRows::Subsets;
  constexpr Subsets kAny = ~Subsets{0};
  const ListRanges lists = node.lists.ranges();
  FewRows::Cuts* const cuts_by_feature = cuts_.data();
  Subsets sure = 0;
  for (const int feature : features) {
    const Feature& own = features_[feature];
    FewRows::Cuts cuts{.possible = kAny};
    if (own.list >= 0 && !own.lacked) {
      cuts = FewRows::cuts_of(lists[own.list], own.telling_bits);
    } else if (own.ranks != nullptr && !own.lacked) {
      cuts = few_rows_.cuts_of(own.ranks->keys);
    }
    cuts_by_feature[feature] = cuts;
    sure |= cuts.sure;
  }
  const auto [equal, better] = few_rows_.rivals_of(sure);

  static constexpr std::array kBoundIfOut{kUnbounded, -kUnbounded};
  constexpr int kLast = std::numeric_limits<int>::max();
  double* const upper_bounds = upper_bounds_.data();
  Favourite favourite{.feature = kNoFeature, .twins = -1};
  int earliest = kLast;
  for (const int feature : features) {
    const FewRows::Cuts cuts = cuts_by_feature[feature];
    const int no_better = static_cast<int>((cuts.possible & better) == 0);
    const int twin = no_better & static_cast<int>((cuts.sure & equal) != 0);
    const int worse = no_better & static_cast<int>((cuts.possible & equal) == 0);
    upper_bounds[feature] = kBoundIfOut[twin | worse];
    const int place = features_[feature].precedence | (kLast & (twin - 1));
    favourite.feature = place < earliest ? feature : favourite.feature;
    earliest = std::min(earliest, place);
    favourite.twins += twin;
  }
  if (favourite.feature == kNoFeature) return std::nullopt;
  return favourite;
}

// The favourite has the highest.
FastSearch::Favourite FastSearch::find_upper_bounds(std::span<const int> features,
                                                    const NodeRows& node) {
  // The bound is of cuts that may not be allowed, but one nearly as good usually is.
  constexpr double kExpectedShare = 0.9;
  for (const int feature : features) upper_bounds_[feature] = kUnbounded;
  if (!upper_bound_.load()) return {features.front()};

  const ListRanges lists = node.lists.ranges();
  std::size_t ranked = 0;
  for (const int feature : features) {
    const Feature& own = features_[feature];
    if (own.list >= 0) {
      upper_bounds_[feature] = upper_bound_.of_list(lists[own.list]);
    } else if (own.ranks != nullptr && upper_bound_.suits(*own.ranks)) {
      shortlist_[ranked++] = feature;
    }
  }
  for (std::size_t first = 0; first < ranked; first += kLanes) {
    const auto feature_in = [&](std::size_t lane) {
      return shortlist_[std::min(first + lane, ranked - 1)];
    };
    std::array<const Ranks*, kLanes> batch{};
    for (std::size_t lane = 0; lane < kLanes; ++lane)
      batch[lane] = features_[feature_in(lane)].ranks;
    const std::array<double, kLanes> bounds = upper_bound_.of_ranks(batch);
    for (std::size_t lane = 0; lane < kLanes; ++lane)
      upper_bounds_[feature_in(lane)] = bounds[lane];
  }

  int favourite = features.front();
  std::int64_t highest = 0;
  for (const int feature : features) {
    // Doubles that are not negative are in the order of their bits.
    const double bound = upper_bounds_[feature];
    const std::int64_t bits = bound < kUnbounded ? std::bit_cast<std::int64_t>(bound) : 0;
    favourite = bits > highest ? feature : favourite;
    highest = std::max(highest, bits);
  }
  if (highest == 0 || features_[favourite].list < 0) return {favourite};
  return {.feature = favourite, .expected = kExpectedShare * upper_bounds_[favourite]};
}

// A scan that starts with a high bar passes over most cuts, instead of improving at each.
inline void FastSearch::search_favourite(BestSplit& best, const Favourite& favourite,
                                         const NodeRows& node, const Bounds& bounds) {
  // Under a wider tolerance, the cut that wins depends on those passed over.
  constexpr double kWidestTolerance = 1e-9;
  if (favourite.expected > bounds.to_beat && context_.options.tolerance <= kWidestTolerance) {
    Bounds hopeful = bounds;
    hopeful.to_beat = favourite.expected;
    search_one(best, node, hopeful, false);
    if (best.found && best.improvement > hopeful.to_beat + 4 * bounds.margin) return;
    best.reset();
  }
  search_one(best, node, bounds, false);
  best.twins = favourite.twins;
}

void FastSearch::search_one(BestSplit& best, const NodeRows& node, const Bounds& bounds,
                            bool thorough) {
  const List list = lists_.of(node.lists, best.feature);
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
