#pragma once

#include <span>
#include <vector>

#include "options.hpp"
#include "split/candidate.hpp"
#include "split/histogram.hpp"
#include "split/node_targets.hpp"
#include "split/sides.hpp"
#include "table/training_set.hpp"

namespace melontree {

// A place between two neighbouring values of a numeric feature.
struct Cut {
  double below = 0;
  // Infinite for the cut that parts the known values from the missing ones.
  double above = 0;
  double merit = 0;
  double left_weight = 0;
  int missing_branch = kNoBranch;
};

// Finds a numeric feature's best cut: the lowest, of those that tie.
class ThresholdSearch {
 public:
  ThresholdSearch(const TrainingSet& training, const GrowOptions& options,
                  const NodeTargets& targets)
      : training_(training), options_(options), targets_(targets), sides_(targets) {}

  // `list` is the feature's sorted list, if it has one. `tried` gets every admissible cut.
  void search(Candidate& candidate, std::span<const Entry> list, const Demands& demands,
              std::vector<Cut>* tried = nullptr);

 private:
  void load_list(std::span<const Entry> list);
  void load_histogram(const Ranks& ranks);
  double least_side(const Demands& demands) const;
  bool apart(double below, double above) const { return below + options_.min_gap < above; }
  bool admissible(double left_weight) const {
    return left_weight >= least_side_ && total_[0] - left_weight >= least_side_;
  }

  void sweep(int missing_branch);
  void sweep_bins(int missing_branch);
  template <class Scan>
  void sweep_list(Scan scan, int missing_branch);
  void try_missing_alone();
  void offer(const Cut& cut);
  int count_cuts(double enough) const;
  template <class Visit>
  void each_step(const Visit& visit) const;

  const TrainingSet& training_;
  const GrowOptions& options_;
  const NodeTargets& targets_;
  Sides sides_;
  Histogram histogram_;
  std::vector<double> sums_;
  std::vector<double> real_scratch_;
  std::vector<int> whole_scratch_;

  // The feature in hand: either `ranks_` and the histogram, or `numbers_` and the two lists.
  const Ranks* ranks_ = nullptr;
  std::span<const double> numbers_;
  std::span<const Entry> known_list_;
  std::span<const Entry> missing_list_;
  Sums known_;
  Sums missing_;
  // The rows being divided: the known ones, or all where the missing ones take a side.
  Sums total_;
  double least_side_ = 0;

  double bar_ = 0;
  double margin_ = 0;
  std::optional<Cut> best_;
  std::vector<Cut>* tried_ = nullptr;
};

}  // namespace melontree
