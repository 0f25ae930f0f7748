// `search_thresholds` for a feature with a sorted list, in one pass that sums nothing by value.
#pragma once

#include <cstddef>
#include <vector>

#include "split/candidate.hpp"
#include "split/fast/scans.hpp"
#include "split/node_targets.hpp"
#include "split/threshold_search.hpp"

namespace melontree {

// One feature's values at one node, in order.
struct SortedValues {
  List list;
  // The entries that have a value, which come first.
  std::size_t known;
  // By table row, and by position.
  const double* numbers;
  const Row* rows;
  // The bits in which two entries differ only if their values are apart.
  Entry telling_bits;

  const double* of(Entry entry) const { return &numbers[rows[position_of(entry)]]; }
  bool surely_apart(Entry below, Entry above) const {
    return ((below ^ above) & telling_bits) != 0;
  }
};

class ListSearch {
 public:
  explicit ListSearch(const SearchContext& context);

  // Unless `thorough`, a cut that would not pay the threshold charge is not found.
  void search(BestSplit& best, List list, const Bounds& bounds, bool thorough);

  // See `SortedValues`.
  Entry telling_bits(int feature) const { return features_[feature].telling_bits; }

 private:
  // What does not change from node to node.
  struct Feature {
    const double* numbers;
    Entry telling_bits;
  };

  SortedValues values_of(int feature, List list) const {
    return {list, list.size(), features_[feature].numbers,
            context_.targets.rows().sample->rows.data(), features_[feature].telling_bits};
  }
  Sums sum_known(const SortedValues& values);
  void try_each_cut(const SortedValues& values, int missing_branch, BestCut& best);

  const SearchContext& context_;
  std::vector<Feature> features_;
  // Memory that is kept between searches.
  std::vector<double> known_sums_;
  SideCounts side_counts_{};
  WeightedCounts weighted_counts_{};
};

}  // namespace melontree
