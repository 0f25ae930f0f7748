#pragma once

#include <span>
#include <vector>

#include "options.hpp"
#include "split/candidate.hpp"
#include "split/histogram.hpp"
#include "split/node_targets.hpp"
#include "split/scans.hpp"
#include "split/sides.hpp"
#include "table/training_set.hpp"

namespace melontree {

// Finds a numeric feature's best cut: the lowest, of those that tie.
class ThresholdSearch {
 public:
  ThresholdSearch(const TrainingSet& training, const GrowOptions& options,
                  const NodeTargets& targets);

  // `list` is the feature's sorted list, if it has one. `tried` gets every admissible cut.
  void search(BestSplit& candidate, const List& list, const Demands& demands,
              std::vector<Cut>* tried = nullptr);

  // Whether the entries' hashes vouch for a cut after the first.
  bool surely_parts(int feature, List list) const {
    return list.size() > 1 && is_known(list[1]) &&
           ((list[0] ^ list[1]) & features_[feature].telling_bits) != 0;
  }
  // That cut, where rows are whole and its merit is known.
  Cut first_cut(int feature, List list, double merit) {
    feature_ = &features_[feature];
    return {value_of(list[0]), value_of(list[1]), merit, 1, kNoBranch, 1};
  }

 private:
  // What does not change from node to node.
  struct Feature {
    const Column* column;
    // If it has no list: its distinct values. Otherwise its values by row.
    const double* values;
    // The bits in which two entries differ only if their values are apart.
    Entry telling_bits;
  };

  bool load(List list);
  void set_missing_apart();
  double scaled_least_side(double least_side) const;
  void describe(BestSplit& candidate) const;

  // A step is a place among the known values: a bin, or an entry of the list.
  std::size_t steps() const { return list_.empty() ? histogram_.size() : known_rows_; }
  const double* value_at(std::size_t step) const {
    return list_.empty() ? &feature_->values[histogram_.code(step)] : value_of(list_[step]);
  }
  const double* value_of(Entry entry) const {
    return &feature_->values[targets_.rows().sample->rows[position_of(entry)]];
  }
  bool apart(const double* below, const double* above) const { return *below + min_gap_ < *above; }
  bool admissible(double left_weight) const {
    return left_weight >= least_side_ && total_[0] - left_weight >= least_side_;
  }
  int count_cuts(bool only_sure) const;

  void sweep(int missing_branch);
  void sweep_bins(int missing_branch);
  template <class Scan, class... Scratch>
  void sweep_list(int missing_branch, Scratch&... scratch);
  void try_missing_alone();
  void offer(const Cut& cut);
  void record(Cut cut);

  const TrainingSet& training_;
  const GrowOptions& options_;
  const NodeTargets& targets_;
  double min_gap_;
  std::vector<Feature> features_;
  Sides sides_;
  Histogram histogram_;
  std::vector<double> sums_;
  SideCounts side_counts_{};
  WeightedCounts weighted_counts_{};

  const Feature* feature_ = nullptr;
  List list_;
  std::size_t known_rows_ = 0;
  Sums known_;
  // Empty if no row lacks the value.
  Sums missing_;
  // The rows being divided: the known ones, or all where the missing ones take a side.
  Sums total_;
  double least_side_ = 0;

  double bar_ = 0;
  double margin_ = 0;
  BestSplit* candidate_ = nullptr;
  std::vector<Cut>* tried_ = nullptr;
};

}  // namespace melontree
