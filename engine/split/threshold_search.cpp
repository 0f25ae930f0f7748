#include "split/threshold_search.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "split/arithmetic.hpp"
#include "split/scans.hpp"

namespace melontree {

void ThresholdSearch::search(Candidate& candidate, std::span<const Entry> list,
                             const Demands& demands, std::vector<Cut>* tried) {
  const Column& column = *training_.data().features[candidate.feature];
  numbers_ = column.numbers();
  ranks_ = list.empty() ? column.ranks() : nullptr;
  if (ranks_ != nullptr) {
    load_histogram(*ranks_);
  } else if (training_.lacks(candidate.feature)) {
    load_list(list);
  } else {
    known_list_ = list;
    known_ = targets_.sums();
    missing_ = {};
  }
  if ((ranks_ != nullptr ? histogram_.size() : known_list_.size()) == 0) {
    candidate.standing = Standing::OneValue;
    return;
  }

  const bool takes_side =
      options_.missing == Missing::BestSide && !missing_.empty() && missing_[0] > 0;
  total_ = takes_side ? targets_.sums() : known_;
  least_side_ = least_side(demands);
  bar_ = demands.bar;
  margin_ = demands.margin;
  tried_ = tried;
  best_.reset();
  sweep(takes_side ? 1 : kNoBranch);
  if (takes_side) {
    sweep(0);
    try_missing_alone();
  }

  if (!best_) {
    if (demands.bar != kNoBar) return;
    bool varies = false;
    each_step([&](double below, double above, double) { return varies = apart(below, above); });
    candidate.standing = varies ? Standing::MinLeaf : Standing::OneValue;
    return;
  }
  candidate.test =
      ThresholdTest{.feature = candidate.feature, .below = best_->below, .above = best_->above};
  candidate.missing_branch = best_->missing_branch;
  candidate.merit = best_->merit;
  if (options_.threshold_charge) {
    // Beyond 2^merit thresholds the charge takes all the gain, and their number no longer matters.
    constexpr double kAnyCount = 31;
    candidate.cuts =
        count_cuts(binary_exp(demands.thorough ? kAnyCount : std::min(best_->merit, kAnyCount)));
  }
  if (options_.criterion == Criterion::GainRatio) {
    const std::array weights{best_->left_weight, total_[0] - best_->left_weight};
    candidate.split_information = split_information(weights, targets_.weight());
  }
}

void ThresholdSearch::load_list(std::span<const Entry> list) {
  const Contributions& rows = targets_.rows();
  const Sums all = targets_.sums();
  sums_.assign(2 * all.size(), 0);
  const std::span<double> missing = std::span(sums_).first(all.size());
  const std::span<double> known = std::span(sums_).last(all.size());
  std::size_t count = list.size();
  for (; count > 0 && std::isnan(numbers_[row_of(list[count - 1])]); --count) {
    const Entry entry = list[count - 1];
    missing[0] += rows.sample->weighted() ? targets_.row_weights()[row_of(entry)] : 1;
    missing[targets_.slot(entry) + 1] += rows.whole() ? 1 : targets_.row_amounts()[row_of(entry)];
  }
  for (std::size_t i = 0; i < all.size(); ++i) known[i] = all[i] - missing[i];
  known_list_ = list.first(count);
  missing_list_ = list.subspan(count);
  known_ = known;
  missing_ = missing;
}

void ThresholdSearch::load_histogram(const Ranks& ranks) {
  histogram_.count(ranks.codes, static_cast<int>(ranks.values.size()), targets_.rows());
  known_ = histogram_.known();
  missing_ = histogram_.missing();
}

double ThresholdSearch::least_side(const Demands& demands) const {
  constexpr double kShareOfClass = 0.1;
  constexpr double kCap = 25;
  if (!options_.scaled_min_leaf) return demands.least_side;
  const double scaled = kShareOfClass * known_[0] / std::max(training_.classes(), 1);
  if (scaled <= options_.min_leaf + options_.tolerance) return demands.least_side;
  return std::max(std::min(scaled, kCap) - options_.tolerance, scaled * options_.tolerance);
}

void ThresholdSearch::sweep(int missing_branch) {
  const Contributions& rows = targets_.rows();
  const bool by_entropy = targets_.measure() == Measure::Entropy;
  if (ranks_ != nullptr) {
    sweep_bins(missing_branch);
  } else if (targets_.measure() == Measure::Variance) {
    if (rows.sample->weighted()) {
      sweep_list(NumberScan<true>(targets_, total_), missing_branch);
    } else {
      sweep_list(NumberScan<false>(targets_, total_), missing_branch);
    }
  } else if (rows.sample->weighted()) {
    sweep_list(SquaresScan<true>(targets_, total_, real_scratch_), missing_branch);
  } else if (rows.slot_count == 2 && by_entropy) {
    sweep_list(TwoClassScan<Measure::Entropy>(targets_, total_), missing_branch);
  } else if (rows.slot_count == 2) {
    sweep_list(TwoClassScan<Measure::Gini>(targets_, total_), missing_branch);
  } else if (by_entropy) {
    sweep_list(EntropyScan(targets_, total_, whole_scratch_), missing_branch);
  } else {
    sweep_list(SquaresScan<false>(targets_, total_, real_scratch_), missing_branch);
  }
}

void ThresholdSearch::sweep_bins(int missing_branch) {
  if (histogram_.size() < 2) return;
  sides_.reset(total_);
  if (missing_branch == 0) sides_.move_left(missing_);
  for (std::size_t bin = 0; bin + 1 < histogram_.size(); ++bin) {
    sides_.move_left(histogram_[bin]);
    const double below = ranks_->values[histogram_.code(bin)];
    const double above = ranks_->values[histogram_.code(bin + 1)];
    if (!apart(below, above) || !admissible(sides_.left_weight())) continue;
    offer({below, above, sides_.merit(), sides_.left_weight(), missing_branch});
  }
}

// Values are scattered in memory, so they are read only for a cut whose merit might matter.
template <class Scan>
void ThresholdSearch::sweep_list(Scan scan, int missing_branch) {
  if (missing_branch == 0) {
    for (const Entry entry : missing_list_) scan.add(entry);
  }
  const std::span<const Entry> list = known_list_;
  const std::size_t last = list.size() - 1;
  double bar = tried_ != nullptr ? kNoBar : bar_;
  for (std::size_t i = 0; i < last;) {
    const std::size_t end = std::min(i + kBlock, last);
    if constexpr (requires(Block block) { scan.skip(block, bar); }) {
      if (end - i == kBlock && scan.skip(list.subspan(i).template first<kBlock>(), bar)) i = end;
    }
    for (; i < end; ++i) {
      scan.add(list[i]);
      if (!scan.may_beat(bar)) [[likely]] {
        continue;
      }
      const double below = numbers_[row_of(list[i])];
      const double above = numbers_[row_of(list[i + 1])];
      if (!apart(below, above) || !admissible(scan.left_weight())) continue;
      offer({below, above, scan.merit(), scan.left_weight(), missing_branch});
      if (tried_ == nullptr) bar = bar_;
    }
  }
}

void ThresholdSearch::try_missing_alone() {
  if (!admissible(known_[0])) return;
  sides_.reset(total_);
  sides_.move_left(known_);
  const double greatest = ranks_ != nullptr ? ranks_->values[histogram_.code(histogram_.size() - 1)]
                                            : numbers_[row_of(known_list_.back())];
  offer({greatest, std::numeric_limits<double>::infinity(), sides_.merit(), known_[0], 1});
}

inline void ThresholdSearch::offer(const Cut& cut) {
  if (tried_ != nullptr) tried_->push_back(cut);
  if (cut.merit <= bar_) return;
  best_ = cut;
  bar_ = cut.merit + margin_;
}

// Counts admissible cuts, but stops once there are more than `enough`.
int ThresholdSearch::count_cuts(double enough) const {
  int cuts = 0;
  each_step([&](double below, double above, double left_weight) {
    cuts += static_cast<int>(apart(below, above)) & static_cast<int>(admissible(left_weight));
    return cuts > enough;
  });
  return cuts;
}

// Calls `visit(below, above, left weight)` for each pair of neighbours until it returns true.
template <class Visit>
void ThresholdSearch::each_step(const Visit& visit) const {
  double left_weight = 0;
  if (ranks_ != nullptr) {
    for (std::size_t bin = 0; bin + 1 < histogram_.size(); ++bin) {
      left_weight += histogram_[bin][0];
      const double below = ranks_->values[histogram_.code(bin)];
      if (visit(below, ranks_->values[histogram_.code(bin + 1)], left_weight)) return;
    }
    return;
  }
  const bool weighted = targets_.rows().sample->weighted();
  for (std::size_t i = 0; i + 1 < known_list_.size(); ++i) {
    const Row row = row_of(known_list_[i]);
    left_weight += weighted ? targets_.row_weights()[row] : 1;
    if (visit(numbers_[row], numbers_[row_of(known_list_[i + 1])], left_weight)) return;
  }
}

}  // namespace melontree
