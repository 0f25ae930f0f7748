// A tree is a plain value: nodes in a vector, each node's children side by side and after it.
// Pruning marks nodes and never removes them, so an id means one node in the grown tree, in the
// pruned one and at every stage between. What no walk from the root reaches is not in the tree.
#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <ranges>
#include <span>
#include <vector>

#include "split/impurity.hpp"
#include "table/tally.hpp"
#include "tree/cutoff.hpp"
#include "tree/origin.hpp"
#include "tree/test.hpp"

namespace melontree {

using NodeId = std::int32_t;
constexpr NodeId kRoot = 0;
constexpr NodeId kNoNode = -1;
constexpr double kNoFigure = std::numeric_limits<double>::quiet_NaN();

// web/core/tree/types.ts explains these three enums.
enum class Stop : std::int8_t {
  None = -1,
  Pure,
  Empty,
  NoSplit,
  NoGain,
  MaxDepth,
  MaxLeaves,
  MinSplit,
  MinLeaf,
  MinGain,
  Light,
  Chosen,
  Undecided,
  Refilled,
};
enum class DecisionKind : std::uint8_t {
  Pre,
  ReducedError,
  Collapse,
  ErrorBased,
  CostComplexity,
  ChiSquare,
  Penalty
};
enum class Verdict : std::uint8_t { Keep, Cut, Raise };

struct Surrogate {
  Test test;
  // The test's first branch stands for the split's second.
  bool reversed = false;
  double agree = 0;
  double adj = 0;
  double routed = 0;

  int branch(const Features& features, Row row) const {
    const int own = branch_of(test, features, row);
    return reversed && own != kNoBranch ? 1 - own : own;
  }
};

struct Split {
  Test test;
  std::vector<Surrogate> surrogates{};
  // For a row that neither places; kNoBranch keeps it at the node.
  int fallback = kNoBranch;
  // Of the training rows here that the test does not place.
  double missing_weight = 0;
};

struct ClassWeight {
  int label;
  double weight;
};

struct Node {
  NodeId parent = kNoNode;
  NodeId first_child = 0;
  int child_count = 0;
  // An index into the tree's splits, or -1.
  int split = -1;
  // A range of the tree's counts.
  int counts_begin = 0;
  int counts_end = 0;
  double weight = 0;
  // The predicted class, or the mean.
  double value = 0;
  double variance = 0;
  int ties = 0;
  Stop stop = Stop::None;
  Origin origin = Origin::Greedy;
  // Pruning made it a leaf; its children remain, as ghosts.
  bool cut = false;
  bool raised = false;

  bool leaf() const { return child_count == 0 || cut; }
  auto children() const { return std::views::iota(first_child, first_child + child_count); }
};

struct Decision {
  NodeId node = kRoot;
  DecisionKind kind = DecisionKind::Pre;
  Verdict verdict = Verdict::Keep;
  double as_leaf = 0;
  double as_subtree = 0;
  double as_raised = kNoFigure;
  double rows = kNoFigure;
  double alpha = kNoFigure;
  NodeId raised_child = kNoNode;
  // Of the whole tree afterwards.
  int leaves = 0;
};

struct Tree {
  Measure measure = Measure::Gini;
  // None in regression.
  int classes = 0;
  // Weights this close are equal.
  double tolerance = 1e-9;
  // A row that nothing places mixes all branches.
  bool blend = false;
  // By feature, or none: what stands in for a missing value, if not NaN.
  std::vector<double> fills{};
  // A node answers with the class that is heaviest once scaled by these. Its counts are not scaled.
  ClassCosts class_costs{};
  // What one row weighs, for the rules that count rows.
  double row_weight = 1;
  // Where a cut-off gives the answers: it, and the tree as it answered before. See relabel.hpp.
  std::optional<Cutoff> cutoff{};
  std::shared_ptr<const Tree> before_cutoff{};

  std::vector<Node> nodes{};
  // Only the classes present at each node.
  std::vector<ClassWeight> counts{};
  std::vector<Split> splits{};
  std::vector<NodeId> split_order{};
  std::vector<Decision> decisions{};

  const Tree& without_cutoff() const { return before_cutoff ? *before_cutoff : *this; }
  const Split& split(NodeId id) const { return splits[nodes[id].split]; }
  std::span<const ClassWeight> class_weights(NodeId id) const;
  Tally tally(NodeId id) const;
  // The training loss of the node as a leaf: weight misclassified, or squared deviations.
  double errors(NodeId id) const;
  // The same two, scaled by the class costs.
  Tally scaled_tally(NodeId id) const { return scaled_by(class_costs, tally(id)); }
  double cost(NodeId id) const;
  double scaled(ClassWeight count) const {
    return count.weight * cost_of_class(class_costs, count.label);
  }
  // What an average row weighs once scaled.
  double scaled_row_weight() const;
  // Whether no class at the node is heavier, once scaled.
  bool among_heaviest(NodeId id, int label) const;

  // Also sets the prediction: the first heaviest class, the mean, or if empty the parent's.
  void set_tally(NodeId id, const Tally& tally);
  // Gives the node a split and as many new children as that has branches.
  void attach(NodeId id, Split split);
};

enum class Ghosts : std::uint8_t { Skip, Include };

std::vector<NodeId> preorder(const Tree& tree, NodeId from = kRoot, Ghosts ghosts = Ghosts::Skip);

// The inner nodes, level by level and from left to right.
std::vector<std::vector<NodeId>> inner_levels(const Tree& tree);

// From the root down to the node itself. Refuses a node that is not in the tree.
std::vector<NodeId> lineage(const Tree& tree, NodeId id);

// By node: the leaves at or beneath it.
std::vector<int> leaf_counts(const Tree& tree);

}  // namespace melontree
