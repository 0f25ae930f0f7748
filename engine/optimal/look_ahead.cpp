#include "optimal/look_ahead.hpp"

#include "grow/distribute.hpp"

namespace melontree {

double errors_beneath(const Tree& tree, NodeId from) {
  double errors = 0;
  for (const NodeId id : preorder(tree, from)) {
    if (tree.nodes[id].leaf()) errors += tree.cost(id);
  }
  return errors;
}

LookAhead look_ahead(const Fit& fit, NodeId id) {
  const Grown& grown = *fit.grown;
  const int depth = static_cast<int>(lineage(grown.tree, id).size()) - 1;
  LookAhead result{.errors = errors_beneath(grown.tree, id), .leaves = leaf_counts(grown.tree)[id]};
  const Sample sample = training_rows_at(grown.tree, id, grown.training, grown.options);
  if (sample.rows.empty()) return result;

  GrowOptions options = grown.options;
  options.by_hand = false;
  options.max_depth -= depth;
  options.max_leaves = result.leaves;
  // The costs stay those of the whole tree.
  options.balanced = false;
  Grower greedy(grown.training.data(), sample, options);
  greedy.finish();
  const Tree& tree = greedy.grown()->tree;
  if (!tree.nodes[kRoot].leaf()) result.greedy_test = tree.split(kRoot).test;
  result.greedy_errors = errors_beneath(tree, kRoot);
  return result;
}

}  // namespace melontree
