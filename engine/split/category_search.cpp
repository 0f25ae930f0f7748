#include "split/category_search.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "split/arithmetic.hpp"

namespace melontree {

void CategorySearch::search(BestSplit& candidate, const Demands& demands, GroupingLog* log) {
  feature_ = candidate.feature;
  histogram_.count(*training_.data().features[feature_], targets_.rows());
  demands_ = demands;
  log_ = log;
  best_branches_.clear();

  // A missing value is not the one value, so it is among the rest.
  const bool best_side = options_.missing == Missing::BestSide;
  const bool missing_in_rest = best_side && options_.branching == Branching::OneVsRest;
  const bool has_missing = histogram_.missing()[0] > 0;
  const bool rest_without_values =
      missing_in_rest && has_missing && training_.values(feature_).size() > 1;
  if (histogram_.size() < (rest_without_values ? 1 : 2)) {
    candidate.standing = Standing::OneValue;
    return;
  }
  // Missing rows that take a side later may yet lift a grouping over the bar.
  if (best_side && has_missing && !missing_in_rest) demands_.bar = kNoBar;

  const GroupingMethod chosen = method();
  if (log != nullptr) log->method = chosen;
  switch (chosen) {
    case GroupingMethod::Multiway:
      try_multiway();
      break;
    case GroupingMethod::OneVsRest:
      try_each_against_rest(missing_in_rest && has_missing);
      break;
    case GroupingMethod::Ordered:
      try_in_order_of(0);
      break;
    case GroupingMethod::Exhaustive:
      try_every_grouping();
      break;
    case GroupingMethod::Heuristic:
      try_heuristic();
      break;
  }
  if (!best_branches_.empty()) {
    if (missing_in_rest) candidate.missing_branch = 1;
    describe(candidate);
  } else if (demands.bar == kNoBar) {
    candidate.standing = Standing::MinLeaf;
  }
}

GroupingMethod CategorySearch::method() const {
  if (options_.branching == Branching::Multiway) return GroupingMethod::Multiway;
  if (options_.branching == Branching::OneVsRest) return GroupingMethod::OneVsRest;
  if (training_.classes() <= 2) return GroupingMethod::Ordered;
  // Ordering is exact for two classes, unless a least side rules its best grouping out.
  const bool two_here = targets_.rows().slot_count() <= 2;
  if (two_here && options_.min_leaf <= 1) return GroupingMethod::Ordered;
  if (std::cmp_less_equal(histogram_.size(), options_.exhaustive_up_to)) {
    return GroupingMethod::Exhaustive;
  }
  return two_here ? GroupingMethod::Ordered : GroupingMethod::Heuristic;
}

void CategorySearch::try_multiway() {
  int ample = 0;
  for (std::size_t bin = 0; bin < histogram_.size(); ++bin) {
    ample += static_cast<int>(histogram_[bin][0] >= demands_.least_side);
  }
  if (ample < 2) return;
  double merit = -targets_.purity_of(histogram_.known());
  for (std::size_t bin = 0; bin < histogram_.size(); ++bin) {
    merit += targets_.purity_of(histogram_[bin]);
  }
  const auto own_branch = [](std::size_t bin) { return static_cast<int>(bin); };
  if (consider(merit, own_branch)) keep(own_branch);
}

void CategorySearch::try_each_against_rest(bool missing_in_rest) {
  const auto alone = [](std::size_t one) {
    return [one](std::size_t bin) { return static_cast<int>(bin != one); };
  };
  const bool mirrored = histogram_.size() == 2 && !missing_in_rest;
  std::optional<std::size_t> best;
  sides_.reset(missing_in_rest ? targets_.sums() : histogram_.known());
  for (std::size_t one = 0; one < (mirrored ? 1 : histogram_.size()); ++one) {
    sides_.move_left(histogram_[one]);
    if (consider_sides(alone(one))) best = one;
    sides_.move_right(histogram_[one]);
  }
  if (best) keep(alone(*best));
}

void CategorySearch::try_in_order_of(int slot) {
  const auto key = [&](std::size_t bin) {
    const Sums sums = histogram_[bin];
    return std::pair(sums[0] > 0 ? sums[slot + 1] / sums[0] : 0, bin);
  };
  const auto up_to = [&](std::size_t last) {
    return [&, last](std::size_t bin) { return static_cast<int>(key(bin) > order_[last]); };
  };
  order_.clear();
  for (std::size_t bin = 0; bin < histogram_.size(); ++bin) order_.push_back(key(bin));
  std::ranges::sort(order_);

  std::optional<std::size_t> best;
  sides_.reset(histogram_.known());
  for (std::size_t last = 0; last + 1 < order_.size(); ++last) {
    sides_.move_left(histogram_[order_[last].second]);
    if (consider_sides(up_to(last))) best = last;
  }
  if (best) keep(up_to(*best));
}

// In Gray code, so that one value moves at each step. The last never moves: no mirror is tried.
void CategorySearch::try_every_grouping() {
  const auto grouped = [](std::uint32_t left) {
    return [left](std::size_t bin) { return static_cast<int>(((left >> bin) & 1) == 0); };
  };
  std::uint32_t left = 0;
  std::uint32_t best = 0;
  sides_.reset(histogram_.known());
  for (std::uint32_t step = 1; step < 1U << (histogram_.size() - 1); ++step) {
    const int bin = std::countr_zero(step);
    left ^= 1U << bin;
    if (((left >> bin) & 1) != 0) {
      sides_.move_left(histogram_[bin]);
    } else {
      sides_.move_right(histogram_[bin]);
    }
    if (consider_sides(grouped(left))) best = left;
  }
  if (best != 0) keep(grouped(best));
}

// Orders the values by each of the heaviest classes in turn, then improves on the best cut found.
void CategorySearch::try_heuristic() {
  constexpr std::size_t kClassesTried = 8;
  const Sums known = histogram_.known();
  std::vector<int> slots(known.size() - 1);
  std::iota(slots.begin(), slots.end(), 0);
  std::ranges::sort(slots, {}, [&](int slot) { return std::pair(-known[slot + 1], slot); });
  slots.resize(std::min(slots.size(), kClassesTried));
  // Where the moves start from must not depend on the other features' merits.
  demands_.bar = kNoBar;
  for (const int slot : slots) try_in_order_of(slot);
  if (!best_branches_.empty()) try_single_moves();
}

void CategorySearch::try_single_moves() {
  constexpr int kRounds = 4;
  const auto move = [&](std::size_t bin) {
    best_branches_[bin] = 1 - best_branches_[bin];
    if (best_branches_[bin] == 0) {
      sides_.move_left(histogram_[bin]);
    } else {
      sides_.move_right(histogram_[bin]);
    }
  };
  sides_.reset(histogram_.known());
  for (std::size_t bin = 0; bin < histogram_.size(); ++bin) {
    if (best_branches_[bin] == 0) sides_.move_left(histogram_[bin]);
  }
  bool improved = true;
  for (int round = 0; round < kRounds && improved; ++round) {
    improved = false;
    for (std::size_t bin = 0; bin < histogram_.size(); ++bin) {
      move(bin);
      const bool better = consider_sides([&](std::size_t other) { return best_branches_[other]; });
      if (!better) move(bin);
      improved = improved || better;
    }
  }
}

void CategorySearch::describe(BestSplit& candidate) {
  CategoryTest& test = candidate.groups;
  write_test(test, [&](std::size_t bin) { return best_branches_[bin]; });
  candidate.found = true;
  candidate.merit = best_merit_;
  const Sums missing = histogram_.missing();
  const bool takes_side = options_.missing == Missing::BestSide && missing[0] > 0;
  if (takes_side || options_.criterion == Criterion::GainRatio) {
    const std::size_t width = missing.size();
    std::vector<double>& branches = branch_sums_;
    branches.assign(test.branches * width, 0);
    for (std::size_t bin = 0; bin < histogram_.size(); ++bin) {
      const std::size_t at = test.values[bin].branch * width;
      for (std::size_t i = 0; i < width; ++i) branches[at + i] += histogram_[bin][i];
    }
    if (takes_side && candidate.missing_branch == kNoBranch) {
      candidate.missing_branch = best_branch_for_missing(branches, candidate.merit);
    }
    scratch_.clear();
    for (std::size_t at = 0; at < branches.size(); at += width) scratch_.push_back(branches[at]);
    if (takes_side) scratch_[candidate.missing_branch] += missing[0];
    candidate.split_information = split_information(scratch_, targets_.weight());
  }
}

// Turns `merit` from that on the known rows into that on all of them.
int CategorySearch::best_branch_for_missing(const std::vector<double>& branches, double& merit) {
  const Sums missing = histogram_.missing();
  int best = 0;
  double best_change = kNoBar;
  for (std::size_t at = 0; at < branches.size(); at += missing.size()) {
    const Sums branch = std::span(branches).subspan(at, missing.size());
    scratch_.assign(branch.begin(), branch.end());
    for (std::size_t i = 0; i < missing.size(); ++i) scratch_[i] += missing[i];
    const double change = targets_.purity_of(scratch_) - targets_.purity_of(branch);
    if (change <= best_change + demands_.margin) continue;
    best = static_cast<int>(at / missing.size());
    best_change = change;
  }
  merit +=
      best_change + targets_.purity_of(histogram_.known()) - targets_.purity_of(targets_.sums());
  return best;
}

template <class BranchOf>
bool CategorySearch::consider_sides(const BranchOf& branch_of_bin) {
  return std::min(sides_.left_weight(), sides_.right_weight()) >= demands_.least_side &&
         consider(sides_.merit(), branch_of_bin);
}

template <class BranchOf>
bool CategorySearch::consider(double merit, const BranchOf& branch_of_bin) {
  if (log_ != nullptr) {
    const auto beaten = std::ranges::find_if(
        log_->best, [&](const Grouping& other) { return merit > other.merit + demands_.margin; });
    if (beaten != log_->best.end() || log_->best.size() < GroupingLog::kKept) {
      Grouping grouping{{}, merit};
      write_test(grouping.test, branch_of_bin);
      if (std::ranges::count(log_->best, grouping.test, &Grouping::test) == 0) {
        log_->best.insert(beaten, std::move(grouping));
      }
    }
    if (log_->best.size() > GroupingLog::kKept) log_->best.pop_back();
    ++log_->tried;
  }
  if (merit <= demands_.bar) return false;
  best_merit_ = merit;
  demands_.bar = merit + demands_.margin;
  return true;
}

template <class BranchOf>
void CategorySearch::keep(const BranchOf& branch_of_bin) {
  best_branches_.resize(histogram_.size());
  for (std::size_t bin = 0; bin < histogram_.size(); ++bin)
    best_branches_[bin] = branch_of_bin(bin);
}

template <class BranchOf>
void CategorySearch::write_test(CategoryTest& test, const BranchOf& branch_of_bin) const {
  const bool multiway = options_.branching == Branching::Multiway;
  // Of two subsets, the one with the earliest value comes first.
  const int flip = options_.branching == Branching::Subset ? branch_of_bin(0) : 0;
  test.feature = feature_;
  test.branches = multiway ? static_cast<int>(histogram_.size()) : 2;
  test.values.clear();
  for (std::size_t bin = 0; bin < histogram_.size(); ++bin) {
    test.values.push_back({histogram_.code(bin), branch_of_bin(bin) ^ flip});
  }
}

CategoryTest with_absent_values(CategoryTest test, const TrainingSet& training,
                                const GrowOptions& options) {
  // Listing the rest at every node of a long chain would take memory by the square.
  constexpr int kRestListedUpTo = 1000;
  const auto codes = training.values(test.feature);
  const bool multiway = options.branching == Branching::Multiway;
  const int limit = multiway ? options.empty_branches_up_to : kRestListedUpTo;
  if (options.branching == Branching::Subset) return test;
  if (std::cmp_greater(codes.size(), limit) && test.values.size() > 1) return test;

  CategoryTest full{test.feature, multiway ? static_cast<int>(codes.size()) : 2};
  for (const std::int32_t code : codes) {
    const int two_way = static_cast<int>(test.branch(code) != 0);
    full.values.push_back({code, multiway ? static_cast<int>(full.values.size()) : two_way});
  }
  return full;
}

}  // namespace melontree
