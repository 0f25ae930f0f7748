#include "split/threshold_search.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "split/arithmetic.hpp"

namespace melontree {

ThresholdSearch::ThresholdSearch(const TrainingSet& training, const GrowOptions& options,
                                 const NodeTargets& targets)
    : training_(training),
      options_(options),
      targets_(targets),
      min_gap_(options.min_gap),
      sides_(targets) {
  for (const ColumnPtr& shared : training.data().features) {
    const Column& column = *shared;
    Feature feature{&column, column.numbers().data(), 0};
    if (!has_list(column)) {
      if (column.numeric()) feature.values = column.ranks()->values.data();
    } else if (min_gap_ <= 0 || column.least_gap() > 2 * min_gap_) {
      feature.telling_bits = kLowByte & ~targets.label_mask();
    }
    features_.push_back(feature);
  }
}

void ThresholdSearch::search(BestSplit& candidate, const List& list, const Demands& demands,
                             std::vector<Cut>* tried) {
  feature_ = &features_[candidate.feature];
  if (!load(list)) {
    candidate.standing = Standing::OneValue;
    return;
  }
  const bool takes_side = !missing_.empty() && options_.missing == Missing::BestSide;
  total_ = takes_side ? targets_.sums() : known_;
  least_side_ =
      options_.scaled_min_leaf ? scaled_least_side(demands.least_side) : demands.least_side;
  bar_ = demands.bar;
  margin_ = demands.margin;
  candidate_ = &candidate;
  tried_ = tried;

  // A cut that does not pay the charge is of no use, and most features have none that does.
  const int sure_cuts = options_.threshold_charge && !demands.thorough ? count_cuts(true) : 0;
  if (sure_cuts > 0) bar_ = std::max(bar_, binary_log(sure_cuts) - margin_);

  sweep(takes_side ? 1 : kNoBranch);
  if (takes_side) {
    sweep(0);
    try_missing_alone();
  }

  if (candidate.found) {
    describe(candidate);
  } else if (sure_cuts > 0) {
    candidate.standing = Standing::NoGain;
  } else if (demands.bar == kNoBar) {
    const bool varies = apart(value_at(0), value_at(steps() - 1));
    candidate.standing = varies && options_.min_leaf > 0 ? Standing::MinLeaf : Standing::OneValue;
  }
}

// False if no row here has the value.
inline bool ThresholdSearch::load(List list) {
  list_ = list;
  known_rows_ = list.size();
  known_ = targets_.sums();
  missing_ = {};
  if (list.empty()) {
    histogram_.count(*feature_->column, targets_.rows());
    known_ = histogram_.known();
    if (histogram_.missing()[0] > 0) missing_ = histogram_.missing();
  } else if (!is_known(list.back())) {
    set_missing_apart();
  }
  return steps() > 0;
}

void ThresholdSearch::set_missing_apart() {
  const Contributions& rows = targets_.rows();
  const Sums all = targets_.sums();
  sums_.assign(2 * all.size(), 0);
  const std::span<double> missing = std::span(sums_).first(all.size());
  const std::span<double> known = std::span(sums_).last(all.size());
  known_rows_ = count_known(list_);
  for (const Entry entry : list_.subspan(known_rows_)) {
    missing[0] += rows.sample->weight(position_of(entry));
    missing[targets_.slot(entry) + 1] += rows.whole() ? 1 : rows.amounts[position_of(entry)];
  }
  for (std::size_t i = 0; i < all.size(); ++i) known[i] = all[i] - missing[i];
  known_ = known;
  missing_ = missing;
}

double ThresholdSearch::scaled_least_side(double least_side) const {
  constexpr double kShareOfClass = 0.1;
  constexpr double kCap = 25;
  const double scaled = kShareOfClass * known_[0] / std::max(training_.classes(), 1);
  if (scaled <= options_.min_leaf + options_.tolerance) return least_side;
  return std::max(std::min(scaled, kCap) - options_.tolerance, scaled * options_.tolerance);
}

inline void ThresholdSearch::describe(BestSplit& candidate) const {
  const Cut& cut = candidate.cut;
  candidate.missing_branch = cut.missing_branch;
  candidate.merit = cut.merit;
  if (options_.threshold_charge) candidate.cuts = count_cuts(false);
  if (options_.criterion == Criterion::GainRatio) {
    const std::array weights{cut.left_weight, total_[0] - cut.left_weight};
    candidate.split_information = split_information(weights, targets_.weight());
  }
}

// The admissible cuts; or, quickly, those of them that the entries' hashes vouch for.
int ThresholdSearch::count_cuts(bool only_sure) const {
  const auto weight_at = [&](std::size_t step) {
    if (list_.empty()) return histogram_[step][0];
    return targets_.rows().sample->weight(position_of(list_[step]));
  };
  // Cuts may fall before the steps from `first` to `last`.
  std::size_t first = 0;
  std::size_t last = steps();
  for (double left = 0; first < last && left < least_side_;) left += weight_at(first++);
  double right = total_[0] - known_[0];
  do {
    right += weight_at(--last);
  } while (last > 0 && right < least_side_);

  int cuts = 0;
  if (list_.empty()) {
    for (std::size_t i = first; i <= last; ++i) {
      cuts += static_cast<int>(apart(value_at(i - 1), value_at(i)));
    }
    return cuts;
  }
  const Entry* entries = list_.data();
  const auto sure = [entries, bits = feature_->telling_bits](std::size_t i) {
    return ((entries[i - 1] ^ entries[i]) & bits) != 0;
  };
  for (std::size_t i = first; i <= last; ++i) cuts += static_cast<int>(sure(i));
  for (std::size_t i = first; i <= last && !only_sure; ++i) {
    if (!sure(i)) cuts += static_cast<int>(apart(value_at(i - 1), value_at(i)));
  }
  return cuts;
}

inline void ThresholdSearch::sweep(int missing_branch) {
  const bool weighted = targets_.rows().sample->weighted();
  const bool by_entropy = targets_.measure() == Measure::Entropy;
  if (list_.empty()) {
    sweep_bins(missing_branch);
  } else if (targets_.measure() == Measure::Variance) {
    weighted ? sweep_list<NumberScan<true>>(missing_branch)
             : sweep_list<NumberScan<false>>(missing_branch);
  } else if (weighted) {
    sweep_list<WeightedClassScan>(missing_branch, weighted_counts_);
  } else if (targets_.rows().slot_count() == 2) {
    by_entropy ? sweep_list<TwoClassScan<Measure::Entropy>>(missing_branch)
               : sweep_list<TwoClassScan<Measure::Gini>>(missing_branch);
  } else {
    by_entropy ? sweep_list<ManyClassScan<Measure::Entropy>>(missing_branch, side_counts_)
               : sweep_list<ManyClassScan<Measure::Gini>>(missing_branch, side_counts_);
  }
}

void ThresholdSearch::sweep_bins(int missing_branch) {
  if (histogram_.size() < 2) return;
  sides_.reset(total_);
  if (missing_branch == 0) sides_.move_left(missing_);
  for (std::size_t bin = 0; bin + 1 < histogram_.size(); ++bin) {
    sides_.move_left(histogram_[bin]);
    const double* below = value_at(bin);
    const double* above = value_at(bin + 1);
    if (!apart(below, above) || !admissible(sides_.left_weight())) continue;
    offer({below, above, sides_.merit(), sides_.left_weight(), missing_branch});
  }
}

// Not inlined, so that each scan's state has the registers to itself.
template <class Scan, class... Scratch>
[[gnu::noinline]] void ThresholdSearch::sweep_list(int missing_branch, Scratch&... scratch) {
  Scan scan(targets_, total_, scratch...);
  if (missing_branch == 0) {
    for (const Entry entry : list_.subspan(known_rows_)) scan.add(entry);
  }
  const Entry* next = list_.data();
  const Entry* const last = next + known_rows_ - 1;
  double bar = tried_ != nullptr ? kNoBar : bar_;
  while (next < last) {
    const Entry* end = last;
    if constexpr (requires(Block block) { scan.skip(block, bar); }) {
      end = next + std::min<std::size_t>(kBlock, last - next);
      next += scan.skip({next, end}, bar);
    }
    for (; next < end; ++next) {
      scan.add(next[0]);
      if (!scan.may_beat(bar)) [[likely]] {
        continue;
      }
      const double* below = value_of(next[0]);
      const double* above = value_of(next[1]);
      if (!admissible(scan.left_weight())) continue;
      if (((next[0] ^ next[1]) & feature_->telling_bits) == 0 && !apart(below, above)) continue;
      const std::size_t position = next + 1 - list_.data();
      offer({below, above, scan.merit(), scan.left_weight(), missing_branch, position});
      if (tried_ == nullptr) bar = bar_;
    }
  }
}

void ThresholdSearch::try_missing_alone() {
  static constexpr double kBeyondAll = std::numeric_limits<double>::infinity();
  if (!admissible(known_[0])) return;
  sides_.reset(total_);
  sides_.move_left(known_);
  offer({value_at(steps() - 1), &kBeyondAll, sides_.merit(), known_[0], 1});
}

[[gnu::always_inline]] inline void ThresholdSearch::offer(const Cut& cut) {
  if (tried_ != nullptr) [[unlikely]]
    record(cut);
  if (cut.merit <= bar_) return;
  candidate_->cut = cut;
  candidate_->found = true;
  bar_ = cut.merit + margin_;
}

[[gnu::noinline]] void ThresholdSearch::record(Cut cut) { tried_->push_back(cut); }

}  // namespace melontree
