#include "grow/decider.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "split/arithmetic.hpp"

namespace melontree {
namespace {

Stop why_no_candidate(const Ranking& ranking) {
  Stop stop = Stop::NoSplit;
  for (const BestSplit& candidate : ranking.candidates) {
    if (candidate.feature == kNoFeature) continue;
    if (candidate.found || candidate.standing == Standing::NoGain) return Stop::NoGain;
    if (candidate.standing == Standing::MinLeaf) stop = Stop::MinLeaf;
  }
  return stop;
}

// Of a sample that weighs 1 or less. A row that was given less than 1 is still one row.
bool one_row_at_most(const Sample& sample, const Dataset& data, double tolerance) {
  if (!data.weights) return true;
  double rows = 0;
  for (std::size_t i = 0; i < sample.size() && rows <= 1 + tolerance; ++i) {
    rows += sample.weight(i) / std::min(1.0, data.weights->numbers()[sample.rows[i]]);
  }
  return rows <= 1 + tolerance;
}

void find_neighbours(ThresholdTest& test, const Column& column, const Sample& sample) {
  test.below = -std::numeric_limits<double>::infinity();
  test.above = std::numeric_limits<double>::infinity();
  test.close_in(column.numbers(), sample.rows);
}

}  // namespace

std::optional<Resolution> Decider::resolve_unsearched(const OpenNode& node) const {
  if (node.rows.tally.weight <= 0) return Resolution{.stop = Stop::Empty};
  if (const std::optional<int> choice = choice_at(node)) {
    if (!choices_[*choice].leaf) return std::nullopt;
    return Resolution{.stop = Stop::Chosen, .choice = choice};
  }
  const Stop stop = limit_at(node);
  if (stop == Stop::None) return std::nullopt;
  return Resolution{.stop = stop};
}

Resolution Decider::resolve(const OpenNode& node) {
  const std::optional<int> choice = choice_at(node);
  const Ranking& ranking = search_.rank(node.rows, choice.has_value());
  const BestSplit* best = ranking.best;
  const double improvement = best != nullptr ? best->gain * search_.targets().weight() : 0;
  if (choice) {
    // It keeps the best split's place in the order, so that breaking a tie moves nothing else.
    if (auto split = split_chosen(choices_[*choice], node.rows, ranking)) {
      const BestSplit* own = ranking.of(feature_of(split->test));
      const bool tied = !choices_[*choice].test && own->standing == Standing::Best;
      return {std::move(split), Stop::None, tied ? ranking.ties : 0, improvement, choice};
    }
    if (const Stop stop = limit_at(node); stop != Stop::None) return {.stop = stop};
  }
  if (best == nullptr) return {.stop = why_no_candidate(ranking)};
  if (best->gain < options_.min_gain * (1 - options_.tolerance)) return {.stop = Stop::MinGain};
  if (best->cut.position == 0) {
    return {.split = search_.split_of(*best), .ties = ranking.ties, .improvement = improvement};
  }
  return {.split = Split{ThresholdTest{.feature = best->feature}, {}, best->missing_branch},
          .ties = ranking.ties,
          .improvement = improvement,
          .list = search_.list_of(node.rows, best->feature),
          .cut = best->cut};
}

// The latest wins.
std::optional<int> Decider::choice_at(const OpenNode& node) const {
  for (const int index : node.choices | std::views::reverse) {
    const Choice& choice = choices_[index];
    const bool shapes = choice.leaf || choice.test || choice.feature;
    if (shapes && std::cmp_equal(choice.path.size(), node.depth)) return index;
  }
  return std::nullopt;
}

Stop Decider::limit_at(const OpenNode& node) const {
  const double weight = node.rows.tally.weight;
  const double tolerance = options_.weight_tolerance();
  if (node.rows.tally.errors() <= (training_.data().regression() ? 0 : tolerance))
    return Stop::Pure;
  if (options_.by_hand) return Stop::Undecided;
  if (options_.fractional_stops && weight <= 1 + options_.tolerance &&
      one_row_at_most(node.rows.sample, training_.data(), options_.tolerance))
    return Stop::Light;
  if (node.depth >= options_.max_depth) return Stop::MaxDepth;
  if (weight < options_.weight_of(options_.min_split) - tolerance) return Stop::MinSplit;
  if (weight < 2 * options_.weight_of(options_.min_leaf) - tolerance) return Stop::MinLeaf;
  return Stop::None;
}

std::optional<Split> Decider::split_chosen(const Choice& choice, const NodeRows& rows,
                                           const Ranking& ranking) const {
  if (!choice.test) {
    const BestSplit* candidate = ranking.of(choice.feature.value_or(kNoFeature));
    if (candidate == nullptr || !candidate->found) return std::nullopt;
    return search_.split_of(*candidate);
  }
  const Dataset& data = training_.data();
  if (!fits(*choice.test, data.features)) return std::nullopt;
  Split split{.test = *choice.test,
              .fallback = side_for_missing(*choice.test, data, rows.sample, options_)};
  if (split.fallback != kNoBranch && choice.missing_branch >= 0 &&
      choice.missing_branch < branch_count(split.test)) {
    split.fallback = *choice.missing_branch;
  }
  const std::vector<Tally> branches = tally_branches(split.test, data, rows.sample, split.fallback);
  if (std::ranges::count_if(branches, [](const Tally& tally) { return tally.weight > 0; }) < 2) {
    return std::nullopt;
  }
  if (auto* cut = std::get_if<ThresholdTest>(&split.test)) {
    find_neighbours(*cut, *data.features[cut->feature], rows.sample);
  }
  return split;
}

}  // namespace melontree
