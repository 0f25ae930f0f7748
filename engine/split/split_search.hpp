#pragma once

#include <optional>
#include <span>
#include <vector>

#include "options.hpp"
#include "split/candidate.hpp"
#include "split/fast/fast_search.hpp"
#include "split/node_targets.hpp"
#include "split/plain_search.hpp"
#include "split/selection.hpp"
#include "table/training_set.hpp"
#include "tree/tree.hpp"

namespace melontree {

// Searches all features at a node and chooses among them. Growth and explanation both use it.
class SplitSearch {
 public:
  SplitSearch(const TrainingSet& training, const GrowOptions& options);
  // Its parts refer to each other.
  SplitSearch(const SplitSearch&) = delete;
  SplitSearch& operator=(const SplitSearch&) = delete;

  // Unless `thorough`, a feature that cannot win or tie may be left without a test. The ranking
  // lasts until the next call.
  const Ranking& rank(const NodeRows& node, bool thorough);
  // One feature's plain search, with a record of all that it tries.
  BestSplit trace(const NodeRows& node, int feature, Trace& trace);

  // Empty if the feature has none.
  List list_of(const NodeRows& node, int feature) const { return lists_.of(node.lists, feature); }
  // Of the node last searched.
  const NodeTargets& targets() const { return targets_; }

  // A candidate as a node would hold it: threshold placed, empty branches added.
  Split split_of(const BestSplit& candidate) const;

 private:
  Bounds load(const NodeRows& node);
  void search(std::span<const int> features, const NodeRows& node, const Bounds& bounds,
              bool thorough);
  void search_drawn(const NodeRows& node, const Bounds& bounds, bool thorough);
  std::optional<BestSplit> search_oblique(const NodeRows& node, const Bounds& bounds) const;

  const TrainingSet& training_;
  const GrowOptions& options_;
  NodeTargets targets_;
  SearchContext context_;
  ListIndex lists_;
  PlainSearch plain_;
  std::optional<FastSearch> fast_;
  Selection selection_;
  FeatureDraw draw_;
  Ranking ranking_;
};

}  // namespace melontree
