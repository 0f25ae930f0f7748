// The ways of grouping a categorical feature's values that the search tries.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "split/candidate.hpp"
#include "split/histogram.hpp"
#include "split/sides.hpp"

namespace melontree {

enum class GroupingMethod : std::uint8_t {
  Multiway,
  OneVsRest,
  Ordered,
  Exhaustive,
  Heuristic,
  // Ordered, and then the groups that only just reach the least size.
  Knapsack,
  GivenOrder,
};

struct Grouping {
  CategoryTest test;
  double improvement = 0;
};

// What a search tried, for an explanation.
struct GroupingLog {
  static constexpr std::size_t kKept = 64;

  GroupingMethod method = GroupingMethod::Multiway;
  std::size_t tried = 0;
  // The best few, best first.
  std::vector<Grouping> best{};
};

// The bins by ascending share of one class, or by mean.
using ValueOrder = std::vector<std::pair<double, std::size_t>>;

// The best of the groupings of one feature's values at one node. A grouping is given as a function
// from a bin of the histogram to its branch, and is written out only when it is kept.
struct BestGrouping {
  const SearchContext& context;
  int feature;
  const Histogram& values;
  Bounds bounds;
  GroupingLog* log;
  // By bin; none until a grouping is kept.
  std::vector<int>& branches;
  double improvement = 0;

  // True if it is the best so far; the caller then keeps it, unless a better follows.
  template <class BranchOf>
  bool offer(double offered, const BranchOf& branch_of_bin) {
    if (log != nullptr) record(offered, branch_of_bin);
    if (offered <= bounds.to_beat) return false;
    improvement = offered;
    bounds.to_beat = offered + bounds.margin;
    return true;
  }

  template <class BranchOf>
  bool offer(const Sides& sides, const BranchOf& branch_of_bin) {
    return sides.lighter_weight() >= bounds.least_side && offer(sides.improvement(), branch_of_bin);
  }

  template <class BranchOf>
  void keep(const BranchOf& branch_of_bin) {
    branches.resize(values.size());
    for (std::size_t bin = 0; bin < values.size(); ++bin) branches[bin] = branch_of_bin(bin);
  }

  template <class BranchOf>
  void write(CategoryTest& test, const BranchOf& branch_of_bin) const {
    const Branching branching = context.options.branching;
    // Of two subsets, the one with the earliest value comes first.
    const int flip = branching == Branching::Subset ? branch_of_bin(0) : 0;
    test.feature = feature;
    test.branches = branching == Branching::Multiway ? static_cast<int>(values.size()) : 2;
    test.values.clear();
    for (std::size_t bin = 0; bin < values.size(); ++bin) {
      test.values.push_back({values.code(bin), branch_of_bin(bin) ^ flip});
    }
  }

  template <class BranchOf>
  void record(double offered, const BranchOf& branch_of_bin) const {
    const auto beaten = std::ranges::find_if(log->best, [&](const Grouping& other) {
      return offered > other.improvement + bounds.margin;
    });
    if (beaten != log->best.end() || log->best.size() < GroupingLog::kKept) {
      Grouping grouping{{}, offered};
      write(grouping.test, branch_of_bin);
      if (std::ranges::count(log->best, grouping.test, &Grouping::test) == 0) {
        log->best.insert(beaten, std::move(grouping));
      }
    }
    if (log->best.size() > GroupingLog::kKept) log->best.pop_back();
    ++log->tried;
  }
};

void try_branch_for_each(BestGrouping& best);
void try_each_against_rest(BestGrouping& best, bool missing_in_rest);
void try_every_grouping(BestGrouping& best);
// Each cut of the values in the order of their codes.
void try_in_given_order(BestGrouping& best);

// Each cut of the values in order of one slot. For two classes or a number, and with no least size,
// the best grouping is among these (Fisher, 1958; Breiman and others, 1984). Leaves that `order`.
void try_in_order_of(BestGrouping& best, int slot, ValueOrder& order);

// For many values and classes: orders by each of the heaviest classes, then moves single values.
void try_heuristic(BestGrouping& best, ValueOrder& order);

}  // namespace melontree
