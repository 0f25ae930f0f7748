#include "split/split_search.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "split/arithmetic.hpp"
#include "split/oblique.hpp"
#include "split/threshold.hpp"

namespace melontree {

const BestSplit* Ranking::of(int feature) const {
  const auto found = std::ranges::find(candidates, feature, &BestSplit::feature);
  return found != candidates.end() ? &*found : nullptr;
}

SplitSearch::SplitSearch(const TrainingSet& training, const GrowOptions& options)
    : training_(training),
      options_(options),
      targets_(training.data(), measure_of(options.criterion)),
      thresholds_(training, options, targets_),
      categories_(training, options, targets_),
      ceiling_(targets_),
      list_index_(list_indexes(training.data())),
      ceilings_(list_index_.size()) {
  for (int feature = 0; feature < training.data().feature_count(); ++feature) {
    precedence_.push_back(feature);
    ranking_.candidates.push_back({.feature = feature});
  }
  std::ranges::stable_sort(precedence_, {}, [&](int feature) {
    return std::ranges::find(options.prefer, feature) - options.prefer.begin();
  });
  if (options.oblique != Oblique::Off) ranking_.candidates.emplace_back();
}

const Ranking& SplitSearch::rank(const NodeRows& node, bool thorough) {
  Demands demands = load(node, thorough);
  // A gain ratio needs every feature's own best gain; other criteria need only the winner's.
  const bool rising_bar = !thorough && options_.criterion != Criterion::GainRatio;
  const int favourite = find_ceilings(node, rising_bar);
  const int features = training_.data().feature_count();
  // Many of a full tree's splits part two rows, and every feature that does so scores alike.
  const bool pair = !thorough && node.sample.size() == 2 && !node.sample.weighted();
  const BestSplit* parting = nullptr;
  for (int turn = 0; turn < features; ++turn) {
    const int feature = turn == 0 ? favourite : turn - static_cast<int>(turn <= favourite);
    BestSplit& candidate = ranking_.candidates[feature];
    candidate.reset();
    if (ceilings_[feature] <= demands.bar) continue;
    const List list = pair ? list_of(node, feature) : List{};
    const bool parts = thresholds_.surely_parts(feature, list);
    if (parts && parting != nullptr) {
      candidate.tie_with(*parting, thresholds_.first_cut(feature, list, parting->merit));
      continue;
    }
    search(candidate, node, demands);
    if (parts && candidate.found) parting = &candidate;
    if (rising_bar && candidate.usable()) {
      demands.bar = std::max(demands.bar, candidate.gain * node.tally.weight - 2 * demands.margin);
    }
  }
  if (options_.oblique != Oblique::Off) ranking_.candidates.back() = {.standing = Standing::NoGain};
  filter_by_average_gain();
  choose();
  if (options_.oblique != Oblique::Off) challenge_with_oblique(node, demands);
  return ranking_;
}

BestSplit SplitSearch::trace(const NodeRows& node, int feature, std::vector<Cut>& cuts,
                             GroupingLog& groupings) {
  const Demands demands = load(node, true);
  BestSplit candidate{.feature = feature};
  if (training_.data().features[feature]->numeric()) {
    thresholds_.search(candidate, list_of(node, feature), demands, &cuts);
  } else {
    categories_.search(candidate, demands, &groupings);
  }
  return candidate;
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

Demands SplitSearch::load(const NodeRows& node, bool thorough) {
  // A side's weight is a difference of sums, so one this light may be nothing but rounding.
  constexpr double kLeastShare = 1e-12;
  targets_.load(node.sample, node.tally);
  // Variance has the target's units, so its tolerance is relative.
  tolerance_ = options_.tolerance * (training_.data().regression() ? node.tally.variance : 1);
  return {.margin = tolerance_ * node.tally.weight,
          .least_side =
              std::max(options_.min_leaf - options_.tolerance, kLeastShare * node.tally.weight),
          .thorough = thorough};
}

// Returns the feature with the highest, which is likely to set a bar that the others cannot reach.
int SplitSearch::find_ceilings(const NodeRows& node, bool wanted) {
  // Two rows have one cut, which ties wherever it exists.
  if (!wanted || node.sample.size() <= 2 || !ceiling_.load()) {
    std::ranges::fill(ceilings_, kNoCeiling);
    return 0;
  }
  // With no branch on a result, the processor overlaps the features' work.
  const int features = training_.data().feature_count();
  for (int feature = 0; feature < features; ++feature)
    ceilings_[feature] = ceiling_of(node, feature);
  const auto finite = [](double ceiling) { return ceiling < kNoCeiling ? ceiling : 0; };
  return static_cast<int>(std::ranges::max_element(ceilings_, {}, finite) - ceilings_.begin());
}

inline double SplitSearch::ceiling_of(const NodeRows& node, int feature) {
  if (options_.missing == Missing::BestSide && training_.lacks(feature)) return kNoCeiling;
  if (list_index_[feature] >= 0) return ceiling_.of_list(list_of(node, feature));
  const Column& column = *training_.data().features[feature];
  return column.numeric() ? ceiling_.of_ranks(*column.ranks()) : kNoCeiling;
}

inline void SplitSearch::search(BestSplit& candidate, const NodeRows& node,
                                const Demands& demands) {
  const int feature = candidate.feature;
  if (options_.missing == Missing::Fractional && options_.fractional_stops &&
      known_rows_agree(node.sample, feature)) {
    candidate.standing = Standing::OneClass;
  } else if (list_index_[feature] >= 0 || training_.data().features[feature]->numeric()) {
    thresholds_.search(candidate, list_of(node, feature), demands);
  } else {
    categories_.search(candidate, demands);
  }
  if (candidate.found) score(candidate);
}

// Splitting rows that agree gains nothing, yet copies the missing ones into every branch.
bool SplitSearch::known_rows_agree(const Sample& sample, int feature) const {
  if (!training_.lacks(feature)) return false;
  const Column& column = *training_.data().features[feature];
  const Column& target = *training_.data().target;
  std::optional<double> first;
  bool some_missing = false;
  for (const Row row : sample.rows) {
    if (column.missing(row)) {
      some_missing = true;
    } else if (!first) {
      first = target.value(row);
    } else if (*first != target.value(row)) {
      return false;
    }
  }
  return first && some_missing;
}

inline void SplitSearch::score(BestSplit& candidate) const {
  const double weight = targets_.weight();
  candidate.gain =
      std::max(0.0, candidate.merit / weight) - threshold_charge(candidate.cuts, weight);
  if (candidate.cuts > 0 && candidate.gain <= tolerance_) candidate.standing = Standing::NoGain;
  candidate.score = options_.criterion == Criterion::GainRatio
                        ? gain_ratio(candidate.gain, candidate.split_information)
                        : candidate.gain;
}

void SplitSearch::filter_by_average_gain() {
  ranking_.average_gain.reset();
  if (options_.criterion != Criterion::GainRatio || !options_.gain_filter) return;

  constexpr double kValuesPerRow = 0.3;
  const double many = kValuesPerRow * static_cast<double>(training_.sample().size());
  const auto many_valued = [&](int feature) {
    const auto values = static_cast<double>(training_.values(feature).size());
    return values > 0 && values >= many - options_.tolerance;
  };
  const bool all_count =
      options_.average_many_valued || std::ranges::all_of(precedence_, many_valued);
  double total = 0;
  int count = 0;
  for (BestSplit& candidate : ranking_.candidates) {
    candidate.averaged = candidate.usable() && (all_count || !many_valued(candidate.feature));
    if (!candidate.averaged) continue;
    total += candidate.gain;
    ++count;
  }
  if (count > 0) ranking_.average_gain = total / count;
  for (BestSplit& candidate : ranking_.candidates) {
    const bool passes =
        count > 0 && candidate.gain >= total / count - std::max(options_.filter_slack, tolerance_);
    if (candidate.usable() && !passes) candidate.standing = Standing::BelowAverage;
  }
}

void SplitSearch::choose() {
  const auto contends = [](const BestSplit& candidate) {
    return candidate.found && candidate.standing == Standing::Lower;
  };
  const BestSplit* best = nullptr;
  for (const int feature : precedence_) {
    const BestSplit& candidate = ranking_.candidates[feature];
    if (!contends(candidate)) continue;
    if (best == nullptr || candidate.score > best->score + tolerance_) best = &candidate;
  }
  ranking_.best = best;
  ranking_.ties = 0;
  if (best == nullptr) return;

  const bool gains = options_.split_on_zero_gain || best->score > tolerance_;
  if (!gains) ranking_.best = nullptr;
  for (BestSplit& candidate : ranking_.candidates) {
    if (!contends(candidate)) continue;
    if (!gains) {
      candidate.standing = Standing::NoGain;
    } else if (candidate.score >= best->score - tolerance_) {
      candidate.standing = Standing::Best;
      ranking_.ties += static_cast<int>(&candidate != best);
    }
  }
}

// An oblique split is harder to read than an ordinary one, so a tie is not enough.
void SplitSearch::challenge_with_oblique(const NodeRows& node, const Demands& demands) {
  BestSplit& oblique = ranking_.candidates.back();
  const std::optional<ObliqueTest> test =
      find_oblique_test(training_.data(), node.sample,
                        {.measure = targets_.measure(),
                         .quadratic = options_.oblique == Oblique::Quadratic,
                         .least_side = demands.least_side,
                         .seed = static_cast<std::uint64_t>(options_.seed)});
  if (!test) return;
  const Arithmetic sum = work_out(options_.criterion, node.tally,
                                  tally_branches(*test, training_.data(), node.sample));
  if (std::min(sum.branches[0].weight, sum.branches[1].weight) < demands.least_side) return;
  oblique = {.found = true, .gain = sum.gain, .score = sum.score, .oblique = *test};

  const double to_beat = ranking_.best != nullptr ? ranking_.best->score : 0;
  if (sum.gain < ranking_.average_gain.value_or(0) - std::max(options_.filter_slack, tolerance_)) {
    oblique.standing = Standing::BelowAverage;
  } else if (sum.score > to_beat + tolerance_) {
    for (BestSplit& candidate : ranking_.candidates) {
      if (candidate.standing == Standing::Best) candidate.standing = Standing::Lower;
    }
    oblique.standing = Standing::Best;
    ranking_.best = &oblique;
    ranking_.ties = 0;
  }
}

}  // namespace melontree
