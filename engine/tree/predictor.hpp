#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "table/dataset.hpp"
#include "tree/tree.hpp"

namespace melontree {

enum class RouteKind : std::uint8_t { Test, Fill, Surrogate, Fallback, Blend };

// How a row leaves a node.
struct RouteStep {
  NodeId node = kRoot;
  // kNoBranch if it stays. A blended row's is the heaviest.
  int branch = kNoBranch;
  RouteKind by = RouteKind::Test;
  int surrogate = -1;
};

struct Prediction {
  // A class, or a number.
  double value = 0;
  // Where the row ends; a blended row follows the heaviest branches.
  NodeId node = kRoot;
  bool blended = false;
};

// Sends rows of any table down a tree. It keeps a reference to the tree, and sees later cuts.
class Predictor {
 public:
  Predictor(const Tree& tree, Features features);

  RouteStep step(NodeId id, Row row) const;
  std::vector<RouteStep> route(Row row) const;
  Prediction predict(Row row);
  // The same values for many rows, ascending, and much sooner.
  std::vector<double> answers(const Rows& rows);

  // A mixture is the classes' probabilities or, in regression, the one mean.
  std::size_t mixture_size() const { return tree_.classes > 0 ? tree_.classes : 1; }
  // Adds `share` of what the subtree at `from` answers for the row.
  void mix(Row row, NodeId from, double share, std::span<double> mixture);
  double answer(std::span<const double> mixture) const;

  // Calls `visit(node, share, ends)` for every node that the row reaches from `from`.
  template <class Visit>
  void follow(Row row, NodeId from, const Visit& visit) {
    pending_.assign(1, {from, 1.0});
    while (!pending_.empty()) {
      const auto [id, share] = pending_.back();
      pending_.pop_back();
      const Node& node = tree_.nodes[id];
      const RouteStep next = node.leaf() ? RouteStep{} : step(id, row);
      visit(id, share, next.branch == kNoBranch);
      if (next.by == RouteKind::Blend) {
        spread(node, share);
      } else if (next.branch != kNoBranch) {
        pending_.emplace_back(node.first_child + next.branch, share);
      }
    }
  }

 private:
  double blend(Row row, NodeId from);
  void spread(const Node& node, double share);

  const Tree& tree_;
  Features given_;
  Features filled_;
  std::vector<std::pair<NodeId, double>> pending_;
  std::vector<double> mixture_;
};

}  // namespace melontree
