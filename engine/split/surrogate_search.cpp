#include "split/surrogate_search.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "split/threshold.hpp"

namespace melontree {
namespace {

// Placed rows needed on each side of a numeric surrogate, and against a categorical one where
// perfect ones are dropped.
constexpr int kLeastRows = 2;
constexpr int kMostBranches = 255;

// Follows a numeric feature upwards. `lead` is how many more of the rows passed took the first
// branch than the second; a cut there agrees on lead + seconds rows, or reversed on firsts - lead.
class LeadTracker {
 public:
  LeadTracker(int firsts, int seconds, int to_beat) : firsts_(firsts), seconds_(seconds) {
    raise(to_beat);
  }

  // One comparison, as this is the inner loop: whether the lead is outside [low, high].
  bool improves(int lead) const { return static_cast<unsigned>(lead - low_) > span_; }

  void take(int feature, int lead, double below, double above) {
    reversed = firsts_ - lead > lead + seconds_;
    test = ThresholdTest{.feature = feature, .below = below, .above = above};
    raise(std::max(firsts_ - lead, lead + seconds_));
  }

  std::optional<ThresholdTest> test;
  bool reversed = false;
  int agreeing = 0;

 private:
  void raise(int rows) {
    agreeing = rows;
    low_ = firsts_ - rows;
    span_ = static_cast<unsigned>(rows - seconds_ - low_);
  }

  int firsts_;
  int seconds_;
  int low_ = 0;
  unsigned span_ = 0;
};

// Most features stand in for nothing, which the least and the greatest lead show, four at a time.
bool may_improve(List list, const std::int32_t* leans, int lead, const LeadTracker& best) {
  IntLanes carried = IntLanes{} + lead;
  IntLanes greatest = carried;
  IntLanes least_negated = -carried;
  // Running past the end can only widen the range.
  for (std::size_t at = 0; at < list.size(); at += kLanes) {
    const IntLanes leads = carried + running_sums(gather(leans, &list[at]));
    greatest = greater_of(greatest, leads);
    least_negated = greater_of(least_negated, -leads);
    carried = last_in_all(leads);
  }
  return best.improves(greatest_lane(greatest)) || best.improves(-greatest_lane(least_negated));
}

}  // namespace

std::vector<Surrogate> SurrogateSearch::search(const Test& test, const NodeRows& node,
                                               const Routing& routing) {
  const auto lacking = [&](int feature) { return training_.lacks(feature); };
  // Where incomplete rows were dropped, surrogates can still serve prediction.
  const bool wanted = options_.missing == Missing::Surrogate || options_.missing == Missing::Drop;
  if (!wanted || options_.max_surrogates <= 0) return {};
  const int own = feature_of(test);
  if (!options_.surrogates_for_all &&
      !(own != kNoFeature ? lacking(own) : std::ranges::any_of(features_read(test), lacking))) {
    return {};
  }
  if (routing.branch_count > kMostBranches) return {};
  load(node, routing);

  std::vector<Match> matches;
  for (int feature = 0; feature < training_.data().feature_count(); ++feature) {
    const Column& column = *training_.data().features[feature];
    if (feature == own || (column.numeric() && routing.branch_count > 2)) continue;
    std::optional<Match> match;
    if (!column.numeric()) {
      match = match_categories(feature);
    } else if (!has_list(column)) {
      histogram_.count(column, rows_);
      match = match_bins(feature);
    } else if (node.sample.weighted()) {
      histogram_.count_sorted(column, lists_.of(node.lists, feature), rows_);
      match = match_bins(feature);
    } else {
      match = match_list(feature, lists_.of(node.lists, feature));
    }
    if (!match) continue;
    const auto beaten = std::ranges::find_if(
        matches, [&](const Match& other) { return exceeds(match->agreeing, other.agreeing); });
    matches.insert(beaten, std::move(*match));
    if (std::cmp_greater(matches.size(), options_.max_surrogates)) matches.pop_back();
    if (std::cmp_equal(matches.size(), options_.max_surrogates)) to_beat_ = matches.back().agreeing;
  }

  const double placed = std::accumulate(branch_rows_.begin(), branch_rows_.end(), 0.0);
  const double majority = std::ranges::max(branch_rows_);
  std::vector<Surrogate> surrogates;
  surrogates.reserve(matches.size());
  for (Match& match : matches) {
    if (auto* cut = std::get_if<ThresholdTest>(&match.test)) {
      *cut = surrogate_threshold(*cut, training_, options_);
    }
    surrogates.push_back({.test = std::move(match.test),
                          .reversed = match.reversed,
                          .agree = match.agreeing / placed,
                          .adj = (match.agreeing - majority) / (placed - majority)});
  }
  return surrogates;
}

void SurrogateSearch::load(const NodeRows& node, const Routing& routing) {
  const Sample& sample = node.sample;
  branch_rows_ = branch_weights(sample, routing);
  to_beat_ = std::ranges::max(branch_rows_);
  target_sums_.clear();
  rows_.sample = &sample;
  rows_.amounts = sample.weights;
  rows_.total.assign(1, node.tally.weight);
  rows_.total.insert(rows_.total.end(), branch_rows_.begin(), branch_rows_.end());
  rows_.total.push_back(rows_.total[0] -
                        std::accumulate(branch_rows_.begin(), branch_rows_.end(), 0.0));
  rows_.slots.resize(sample.size());
  leans_.resize(training_.sample().size());
  for (std::size_t i = 0; i < sample.size(); ++i) {
    const int branch = routing.branches[i];
    rows_.slots[i] = static_cast<std::uint8_t>(branch < 0 ? routing.branch_count : branch);
    leans_[i] = static_cast<int>(branch == 0) - static_cast<int>(branch == 1);
  }
}

std::optional<SurrogateSearch::Match> SurrogateSearch::match_list(int feature, List list) const {
  const auto numbers = training_.data().features[feature]->numbers();
  const std::int32_t* leans = leans_.data();
  auto firsts = static_cast<int>(branch_rows_[0]);
  auto seconds = static_cast<int>(branch_rows_[1]);
  std::size_t end = list.size();
  for (; end > 0 && !is_known(list[end - 1]); --end) {
    firsts -= static_cast<int>(leans[position_of(list[end - 1])] > 0);
    seconds -= static_cast<int>(leans[position_of(list[end - 1])] < 0);
  }
  if (firsts + seconds < 2 * kLeastRows || firsts + seconds <= to_beat_) return std::nullopt;

  // Cuts may fall before the entries from `begin` to `end`, inclusive.
  int lead = 0;
  std::size_t begin = 0;
  for (int placed = 0; placed < kLeastRows; ++begin) {
    lead += leans[position_of(list[begin])];
    placed += std::abs(leans[position_of(list[begin])]);
  }
  for (int placed = 0; placed < kLeastRows;) placed += std::abs(leans[position_of(list[--end])]);

  LeadTracker best(firsts, seconds, static_cast<int>(to_beat_));
  if (!may_improve(list.subspan(begin, end + 1 - begin), leans, lead, best)) return std::nullopt;
  for (std::size_t i = begin; i <= end; lead += leans[position_of(list[i++])]) {
    if (!best.improves(lead)) continue;
    const double below = numbers[rows_.sample->rows[position_of(list[i - 1])]];
    const double above = numbers[rows_.sample->rows[position_of(list[i])]];
    if (below < above) best.take(feature, lead, below, above);
  }
  if (!best.test) return std::nullopt;
  return Match{*best.test, best.reversed, static_cast<double>(best.agreeing)};
}

// The plain form of `match_list`, on the values as counted.
std::optional<SurrogateSearch::Match> SurrogateSearch::match_bins(int feature) const {
  const double firsts = histogram_.known()[1];
  const double seconds = histogram_.known()[2];
  const double least = kLeastRows * options_.row_weight - options_.weight_tolerance();
  std::optional<Match> best;
  double to_beat = to_beat_;
  double lead = 0;
  double placed = 0;
  for (std::size_t bin = 0; bin + 1 < histogram_.size(); ++bin) {
    lead += histogram_[bin][1] - histogram_[bin][2];
    placed += histogram_[bin][1] + histogram_[bin][2];
    const bool reversed = firsts - lead > lead + seconds;
    const double agreeing = reversed ? firsts - lead : lead + seconds;
    if (!exceeds(agreeing, to_beat) || placed < least || firsts + seconds - placed < least)
      continue;
    const ThresholdTest cut{
        .feature = feature, .below = *histogram_.value(bin), .above = *histogram_.value(bin + 1)};
    best = Match{cut, reversed, to_beat = agreeing};
  }
  return best;
}

std::optional<SurrogateSearch::Match> SurrogateSearch::match_categories(int feature) {
  histogram_.count(*training_.data().features[feature], rows_);
  const std::size_t branches = branch_rows_.size();
  const Sums known = histogram_.known().subspan(1, branches);
  double agreeing = 0;
  for (std::size_t bin = 0; bin < histogram_.size(); ++bin) {
    agreeing += std::ranges::max(histogram_[bin].subspan(1, branches));
  }
  const double disagreeing = std::accumulate(known.begin(), known.end(), 0.0) - agreeing;
  if (!exceeds(agreeing, to_beat_)) return std::nullopt;
  if (!options_.perfect_surrogates && exceeds(kLeastRows * options_.row_weight, disagreeing))
    return std::nullopt;

  // A value whose rows are evenly divided follows the larger branch, then the higher targets.
  const auto outranks = [&](Sums rows, int branch, int other) {
    for (const Sums weights : {rows, known}) {
      if (exceeds(weights[branch], weights[other])) return true;
      if (exceeds(weights[other], weights[branch])) return false;
    }
    return mean_target(branch) > mean_target(other);
  };
  CategoryTest test{feature, static_cast<int>(branches)};
  for (std::size_t bin = 0; bin < histogram_.size(); ++bin) {
    const Sums rows = histogram_[bin].subspan(1, branches);
    if (std::ranges::max(rows) == 0) continue;
    int best = 0;
    for (int branch = 1; branch < test.branches; ++branch) {
      if (outranks(rows, branch, best)) best = branch;
    }
    test.values.push_back({histogram_.code(bin), best});
  }
  return Match{std::move(test), false, agreeing};
}

double SurrogateSearch::mean_target(int branch) {
  if (target_sums_.empty()) {
    target_sums_.resize(rows_.slot_count());
    for (std::size_t i = 0; i < rows_.slots.size(); ++i) {
      target_sums_[rows_.slots[i]] +=
          rows_.sample->weight(i) * training_.data().target->value(rows_.sample->rows[i]);
    }
  }
  return branch_rows_[branch] > 0 ? target_sums_[branch] / branch_rows_[branch] : 0;
}

}  // namespace melontree
