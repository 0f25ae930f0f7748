#include "prune/chi_square.hpp"

#include <algorithm>
#include <map>

#include "numeric/chi_square.hpp"

namespace melontree {

ChiSquareTest chi_square_test(const Tree& tree, NodeId id) {
  const Node& node = tree.nodes[id];
  std::vector<Tally> branches;
  // The test counts rows: costs play no part, and weights that are shares are turned into rows.
  const ClassCosts in_rows(tree.row_weight != 1 ? tree.classes : 0, 1 / tree.row_weight);
  for (const NodeId child : node.children())
    branches.push_back(scaled_by(in_rows, tree.tally(child)));
  // Not the node's own counts, which include any rows that stay behind.
  const Tally all = pooled(branches);

  ChiSquareTest test;
  test.classes =
      static_cast<int>(std::ranges::count_if(all.counts, [](double n) { return n > 0; }));
  for (int branch = 0; branch < node.child_count; ++branch) {
    const Tally& rows = branches[branch];
    if (rows.weight <= 0) continue;
    ++test.branches;
    for (int label = 0; label < tree.classes; ++label) {
      if (all.counts[label] <= 0) continue;
      const double expected = rows.weight * all.counts[label] / all.weight;
      const double deviation = rows.counts[label] - expected;
      test.cells.push_back({branch, label, rows.counts[label], expected});
      test.statistic += deviation * deviation / expected;
    }
  }
  // What is left of nothing where fractional weights are summed in different orders.
  constexpr double kRoundingNoise = 1e-20;
  if (test.statistic < kRoundingNoise * all.weight) test.statistic = 0;
  test.degrees = std::max(0, test.branches - 1) * std::max(0, test.classes - 1);
  if (test.degrees > 0) {
    test.p_value = ChiSquareDistribution(test.degrees).upper_tail(test.statistic);
  }
  return test;
}

void prune_chi_square(Tree& tree, double significance) {
  // By degrees of freedom. With none, the statistic is 0 and the split is cut.
  std::map<int, double> critical{{0, 0}};
  int leaves = leaf_counts(tree)[kRoot];
  const auto is_leaf = [&](NodeId id) { return tree.nodes[id].leaf(); };
  const std::vector<std::vector<NodeId>> levels = inner_levels(tree);
  for (const NodeId id : levels | std::views::reverse | std::views::join) {
    Node& node = tree.nodes[id];
    if (!std::ranges::all_of(node.children(), is_leaf)) continue;
    const ChiSquareTest test = chi_square_test(tree, id);
    if (!critical.contains(test.degrees)) {
      critical[test.degrees] = ChiSquareDistribution(test.degrees).critical_value(significance);
    }
    node.cut = test.degrees == 0 || test.statistic <= critical[test.degrees];
    if (node.cut) leaves -= node.child_count - 1;
    tree.decisions.push_back({.node = id,
                              .kind = DecisionKind::ChiSquare,
                              .verdict = node.cut ? Verdict::Cut : Verdict::Keep,
                              .as_leaf = critical[test.degrees],
                              .as_subtree = test.statistic,
                              .leaves = leaves});
  }
}

}  // namespace melontree
