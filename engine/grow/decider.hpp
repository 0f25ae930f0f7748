#pragma once

#include <optional>
#include <span>
#include <vector>

#include "grow/choice.hpp"
#include "options.hpp"
#include "split/split_search.hpp"
#include "table/training_set.hpp"
#include "tree/tree.hpp"

namespace melontree {

// A node that has its rows, and is not yet known to be a leaf or a split.
struct OpenNode {
  NodeId id = kRoot;
  int depth = 0;
  NodeRows rows{};
  // Indexes of the choices whose paths lead to this node or through it.
  std::vector<int> choices{};
};

// A split, or the reason for none.
struct Resolution {
  std::optional<Split> split{};
  Stop stop = Stop::None;
  int ties = 0;
  // Weight × gain: what best-first growth orders nodes by.
  double improvement = 0;
  // The index of the choice that settled it.
  std::optional<int> choice{};
  // If the split is a cut of the feature's sorted list: that list, and the cut. The split's test
  // then only names the feature, since growth needs no more.
  List list{};
  Cut cut{};
};

// Decides each node: by the user's choice, else by the limits, else by the search.
class Decider {
 public:
  Decider(const TrainingSet& training, const GrowOptions& options, std::span<const Choice> choices)
      : training_(training), options_(options), choices_(choices), search_(training, options) {}

  // What is known without a search, which needs the node's sorted lists.
  std::optional<Resolution> resolve_unsearched(const OpenNode& node) const;
  Resolution resolve(const OpenNode& node);

 private:
  std::optional<int> choice_at(const OpenNode& node) const;
  Stop limit_at(const OpenNode& node) const;
  std::optional<Split> split_chosen(const Choice& choice, const NodeRows& rows,
                                    const Ranking& ranking) const;

  const TrainingSet& training_;
  const GrowOptions& options_;
  std::span<const Choice> choices_;
  SplitSearch search_;
};

}  // namespace melontree
