#pragma once

#include <optional>
#include <span>
#include <vector>

#include "options.hpp"
#include "split/candidate.hpp"
#include "split/category_search.hpp"
#include "split/ceiling.hpp"
#include "split/node_targets.hpp"
#include "split/threshold_search.hpp"
#include "table/sorted_lists.hpp"
#include "table/training_set.hpp"
#include "tree/tree.hpp"

namespace melontree {

// A node's rows in all the forms that the searches read.
struct NodeRows {
  Sample sample;
  Tally tally;
  SortedLists lists{};
};

// Every feature's candidate at a node, and which of them wins.
struct Ranking {
  // By feature, then the oblique one if that is sought.
  std::vector<BestSplit> candidates{};
  const BestSplit* best = nullptr;
  // Others as good as the best.
  int ties = 0;
  // Where the gain filter applies.
  std::optional<double> average_gain{};

  const BestSplit* of(int feature) const;
};

// Searches all features at a node and chooses among them. Growth and explanation both use it.
class SplitSearch {
 public:
  SplitSearch(const TrainingSet& training, const GrowOptions& options);

  // Unless `thorough`, a feature that cannot win or tie is left without a test. The ranking lasts
  // until the next call.
  const Ranking& rank(const NodeRows& node, bool thorough);
  // One feature's search, with a record of all that it tries.
  BestSplit trace(const NodeRows& node, int feature, std::vector<Cut>& cuts,
                  GroupingLog& groupings);

  // Empty if the feature has none.
  List list_of(const NodeRows& node, int feature) const {
    if (list_index_[feature] < 0) return {};
    return node.lists.list(list_index_[feature]);
  }
  // Scores this close at the node last searched are equal.
  double tolerance() const { return tolerance_; }

  // A candidate as a node would hold it: threshold placed, empty branches added.
  Split split_of(const BestSplit& candidate) const;

 private:
  Demands load(const NodeRows& node, bool thorough);
  int find_ceilings(const NodeRows& node, bool wanted);
  double ceiling_of(const NodeRows& node, int feature);
  void search(BestSplit& candidate, const NodeRows& node, const Demands& demands);
  bool known_rows_agree(const Sample& sample, int feature) const;
  void score(BestSplit& candidate) const;
  void filter_by_average_gain();
  void choose();
  void challenge_with_oblique(const NodeRows& node, const Demands& demands);

  const TrainingSet& training_;
  const GrowOptions& options_;
  NodeTargets targets_;
  ThresholdSearch thresholds_;
  CategorySearch categories_;
  Ceiling ceiling_;
  // Features in the order in which they win ties.
  std::vector<int> precedence_;
  std::vector<int> list_index_;
  // By feature: no merit of its splits is above this.
  std::vector<double> ceilings_;
  double tolerance_ = 0;
  Ranking ranking_;
};

}  // namespace melontree
