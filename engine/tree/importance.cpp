#include "tree/importance.hpp"

namespace melontree {

std::vector<double> importance(const Tree& tree, int features) {
  constexpr double kRoundingNoise = 1e-12;
  std::vector<double> shares(features);
  double total = 0;
  for (const NodeId id : preorder(tree)) {
    if (tree.nodes[id].leaf()) continue;
    Tally sent;
    double remaining = 0;
    for (const NodeId child : tree.nodes[id].children()) {
      const Tally tally = tree.scaled_tally(child);
      remaining += tally.weight * impurity(tree.measure, tally);
      sent.add(tally);
    }
    const double removed = sent.weight * impurity(tree.measure, sent) - remaining;
    if (removed <= kRoundingNoise * remaining) continue;
    const std::vector<int> read = features_read(tree.split(id).test);
    for (const int feature : read) shares[feature] += removed / static_cast<double>(read.size());
    total += removed;
  }
  if (total > 0) {
    for (double& share : shares) share /= total;
  }
  return shares;
}

}  // namespace melontree
