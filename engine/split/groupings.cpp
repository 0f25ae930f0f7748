#include "split/groupings.hpp"

#include <bit>
#include <numeric>
#include <optional>

namespace melontree {
namespace {

void try_single_moves(BestGrouping& best) {
  constexpr int kRounds = 4;
  const Histogram& values = best.values;
  std::vector<int>& branches = best.branches;
  Sides sides(best.context.targets, values.known());
  const auto move = [&](std::size_t bin) {
    branches[bin] = 1 - branches[bin];
    if (branches[bin] == 0) {
      sides.move_left(values[bin]);
    } else {
      sides.move_right(values[bin]);
    }
  };
  for (std::size_t bin = 0; bin < values.size(); ++bin) {
    if (branches[bin] == 0) sides.move_left(values[bin]);
  }
  bool improved = true;
  for (int round = 0; round < kRounds && improved; ++round) {
    improved = false;
    for (std::size_t bin = 0; bin < values.size(); ++bin) {
      move(bin);
      const bool better = best.offer(sides, [&](std::size_t other) { return branches[other]; });
      if (!better) move(bin);
      improved = improved || better;
    }
  }
}

}  // namespace

void try_branch_for_each(BestGrouping& best) {
  const NodeTargets& targets = best.context.targets;
  const Histogram& values = best.values;
  int ample = 0;
  for (std::size_t bin = 0; bin < values.size(); ++bin) {
    ample += static_cast<int>(values[bin][0] >= best.bounds.least_side);
  }
  if (ample < 2) return;
  double improvement = targets.weighted_impurity(values.known());
  for (std::size_t bin = 0; bin < values.size(); ++bin) {
    improvement -= targets.weighted_impurity(values[bin]);
  }
  const auto own_branch = [](std::size_t bin) { return static_cast<int>(bin); };
  if (best.offer(improvement, own_branch)) best.keep(own_branch);
}

void try_each_against_rest(BestGrouping& best, bool missing_in_rest) {
  const NodeTargets& targets = best.context.targets;
  const Histogram& values = best.values;
  const auto alone = [](std::size_t one) {
    return [one](std::size_t bin) { return static_cast<int>(bin != one); };
  };
  const bool mirrored = values.size() == 2 && !missing_in_rest;
  std::optional<std::size_t> winner;
  Sides sides(targets, missing_in_rest ? targets.sums() : values.known());
  for (std::size_t one = 0; one < (mirrored ? 1 : values.size()); ++one) {
    sides.move_left(values[one]);
    if (best.offer(sides, alone(one))) winner = one;
    sides.move_right(values[one]);
  }
  if (winner) best.keep(alone(*winner));
}

// In Gray code, so that one value moves at each step. The last never moves: no mirror is tried.
void try_every_grouping(BestGrouping& best) {
  const Histogram& values = best.values;
  const auto grouped = [](std::uint32_t left) {
    return [left](std::size_t bin) { return static_cast<int>(((left >> bin) & 1) == 0); };
  };
  std::uint32_t left = 0;
  std::uint32_t winner = 0;
  Sides sides(best.context.targets, values.known());
  for (std::uint32_t step = 1; step < 1U << (values.size() - 1); ++step) {
    const int bin = std::countr_zero(step);
    left ^= 1U << bin;
    if (((left >> bin) & 1) != 0) {
      sides.move_left(values[bin]);
    } else {
      sides.move_right(values[bin]);
    }
    if (best.offer(sides, grouped(left))) winner = left;
  }
  if (winner != 0) best.keep(grouped(winner));
}

void try_in_given_order(BestGrouping& best) {
  const Histogram& values = best.values;
  const auto up_to = [](std::size_t last) {
    return [last](std::size_t bin) { return static_cast<int>(bin > last); };
  };
  std::optional<std::size_t> winner;
  Sides sides(best.context.targets, values.known());
  for (std::size_t last = 0; last + 1 < values.size(); ++last) {
    sides.move_left(values[last]);
    if (best.offer(sides, up_to(last))) winner = last;
  }
  if (winner) best.keep(up_to(*winner));
}

void try_in_order_of(BestGrouping& best, int slot, ValueOrder& order) {
  const Histogram& values = best.values;
  const auto key = [&](std::size_t bin) {
    const Sums sums = values[bin];
    return std::pair(sums[0] > 0 ? sums[slot + 1] / sums[0] : 0, bin);
  };
  const auto up_to = [&](std::size_t last) {
    return [&, last](std::size_t bin) { return static_cast<int>(key(bin) > order[last]); };
  };
  order.clear();
  for (std::size_t bin = 0; bin < values.size(); ++bin) order.push_back(key(bin));
  std::ranges::sort(order);

  std::optional<std::size_t> winner;
  Sides sides(best.context.targets, values.known());
  for (std::size_t last = 0; last + 1 < order.size(); ++last) {
    sides.move_left(values[order[last].second]);
    if (best.offer(sides, up_to(last))) winner = last;
  }
  if (winner) best.keep(up_to(*winner));
}

void try_heuristic(BestGrouping& best, ValueOrder& order) {
  constexpr std::size_t kClassesTried = 8;
  const Sums known = best.values.known();
  std::vector<int> slots(known.size() - 1);
  std::iota(slots.begin(), slots.end(), 0);
  std::ranges::sort(slots, {}, [&](int slot) { return std::pair(-known[slot + 1], slot); });
  slots.resize(std::min(slots.size(), kClassesTried));
  // Where the moves start from must not depend on what other features gain.
  best.bounds.to_beat = kNothingToBeat;
  for (const int slot : slots) try_in_order_of(best, slot, order);
  if (!best.branches.empty()) try_single_moves(best);
}

}  // namespace melontree
