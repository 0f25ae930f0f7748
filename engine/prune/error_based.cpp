#include "prune/error_based.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "grow/distribute.hpp"
#include "prune/pessimism.hpp"

namespace melontree {
namespace {

class Pruner {
 public:
  Pruner(Tree& tree, const Grown& grown, const PruneOptions& options)
      : tree_(tree),
        grown_(grown),
        data_(grown.training.data()),
        options_(options),
        pessimism_(options.confidence),
        row_weight_(tree.scaled_row_weight()),
        errors_(tree.nodes.size()),
        leaves_(leaf_counts(tree)),
        all_leaves_(leaves_[kRoot]) {}

  void run() {
    // Only raising needs the rows.
    stack_.push_back({kRoot, options_.raising ? grown_.training.sample() : Sample{}});
    while (!stack_.empty()) {
      const NodeId id = stack_.back().id;
      if (tree_.nodes[id].leaf()) {
        errors_[id] = as_leaf(tree_.tally(id));
        stack_.pop_back();
      } else if (!stack_.back().opened) {
        open();
      } else if (decide(stack_.back()) != Verdict::Raise) {
        stack_.pop_back();
      }
    }
  }

 private:
  struct Visit {
    NodeId id;
    Sample sample;
    // Its children have been put on the stack.
    bool opened = false;
    NodeId heaviest = kNoNode;
    // The rows that raising would add to the heaviest child's, where no row is spread.
    std::optional<Sample> newcomers{};
  };

  // Costs change the classes' shares, and not how many rows there are to be confident by.
  double as_leaf(Tally rows) const {
    const Tally tally = scaled_by(tree_.class_costs, std::move(rows));
    return row_weight_ *
           pessimism_.errors(tally.weight / row_weight_, tally.errors() / row_weight_);
  }

  void open() {
    Visit& visit = stack_.back();
    const Node& node = tree_.nodes[visit.id];
    visit.opened = true;
    visit.heaviest = node.first_child;
    for (const NodeId child : node.children()) {
      const double to_match = tree_.nodes[visit.heaviest].weight - tree_.tolerance;
      if (tree_.nodes[child].weight >= to_match) visit.heaviest = child;
    }

    const Routing routing = route(tree_.split(visit.id), data_, visit.sample, grown_.options);
    visit.newcomers.reset();
    if (!routing.spreads() && !visit.sample.weighted() && !tree_.nodes[visit.heaviest].leaf()) {
      Rows& rows = visit.newcomers.emplace().rows;
      for (std::size_t i = 0; i < visit.sample.size(); ++i) {
        if (node.first_child + routing.branches[i] == visit.heaviest) continue;
        rows.push_back(visit.sample.rows[i]);
      }
    }
    std::vector<Sample> parts = divide(visit.sample, routing);
    for (int branch = node.child_count - 1; branch >= 0; --branch) {
      stack_.push_back({node.first_child + branch, std::move(parts[branch])});
    }
  }

  Verdict decide(Visit& visit) {
    const NodeId id = visit.id;
    Decision decision{
        .node = id, .kind = DecisionKind::ErrorBased, .as_leaf = as_leaf(tree_.tally(id))};
    leaves_[id] = 0;
    for (const NodeId child : tree_.nodes[id].children()) {
      decision.as_subtree += errors_[child];
      leaves_[id] += leaves_[child];
    }
    // Raising a leaf would only make this node a leaf.
    const bool can_raise = options_.raising && !tree_.nodes[visit.heaviest].leaf();
    if (can_raise) decision.as_raised = as_raised(visit);

    const double slack = options_.slack * row_weight_ + tree_.tolerance;
    if (decision.as_leaf <= decision.as_subtree + slack &&
        (!can_raise || decision.as_leaf <= decision.as_raised + slack)) {
      decision.verdict = Verdict::Cut;
      tree_.nodes[id].cut = true;
      errors_[id] = decision.as_leaf;
      all_leaves_ -= std::exchange(leaves_[id], 1) - 1;
    } else if (can_raise && decision.as_raised <= decision.as_subtree + slack) {
      decision.verdict = Verdict::Raise;
      decision.raised_child = visit.heaviest;
      all_leaves_ -= leaves_[id] - leaves_[visit.heaviest];
      raise_child(tree_, id, visit.heaviest);
      recount(tree_, id, visit.sample, data_, grown_.options);
      visit.opened = false;
    } else {
      errors_[id] = decision.as_subtree;
    }
    decision.leaves = all_leaves_;
    tree_.decisions.push_back(decision);
    return decision.verdict;
  }

  double as_raised(const Visit& visit) const {
    if (visit.newcomers) {
      if (const auto errors = send_down(visit.heaviest, *visit.newcomers, true)) return *errors;
    }
    return send_down(visit.heaviest, visit.sample, false).value_or(0);
  }

  // The pessimistic errors of a subtree's leaves given these rows, `on_top` of their own or not.
  // On top is quicker, but gives up at a split whose way with missing values the rows could change.
  std::optional<double> send_down(NodeId top, const Sample& sample, bool on_top) const {
    double errors = 0;
    std::vector<std::pair<NodeId, Sample>> stack{{top, sample}};
    while (!stack.empty()) {
      const auto [id, rows] = std::move(stack.back());
      stack.pop_back();
      if (rows.empty()) {
        if (on_top) errors += errors_[id];
      } else if (tree_.nodes[id].leaf()) {
        Tally tally = tally_of(*data_.target, rows);
        if (on_top) tally.add(tree_.tally(id));
        errors += as_leaf(std::move(tally));
      } else {
        const Split& split = tree_.split(id);
        Routing routing = route_by_test(split.test, data_.features, rows);
        const Unplaced unplaced = route_the_rest(routing, split, data_, rows, grown_.options);
        if (on_top && unplaced.weight + split.missing_weight > 0) return std::nullopt;
        NodeId child = tree_.nodes[id].first_child;
        for (Sample& part : divide(rows, routing)) stack.emplace_back(child++, std::move(part));
      }
    }
    return errors;
  }

  Tree& tree_;
  const Grown& grown_;
  const Dataset& data_;
  const PruneOptions& options_;
  Pessimism pessimism_;
  double row_weight_;
  // By node, once it is decided: its subtree's pessimistic errors, and its leaves.
  std::vector<double> errors_;
  std::vector<int> leaves_;
  int all_leaves_;
  std::vector<Visit> stack_;
};

}  // namespace

void prune_error_based(Tree& tree, const Grown& grown, const PruneOptions& options) {
  Pruner(tree, grown, options).run();
}

void raise_child(Tree& tree, NodeId id, NodeId child) {
  Node& node = tree.nodes[id];
  const Node& raised = tree.nodes[child];
  node.first_child = raised.first_child;
  node.child_count = raised.child_count;
  node.split = raised.split;
  node.ties = raised.ties;
  node.origin = raised.origin;
  node.raised = true;
  for (const NodeId grandchild : node.children()) tree.nodes[grandchild].parent = id;
}

}  // namespace melontree
