#include "assess/other_counts.hpp"

#include <utility>
#include <vector>

#include "table/tally.hpp"
#include "tree/predictor.hpp"

namespace melontree {

Tree with_counts_of(const Tree& tree, const Dataset& data, const Sample& sample) {
  // With the cuts undone, rows go on to the ghosts.
  Tree open = tree;
  for (Node& node : open.nodes) node.cut = false;
  Predictor predictor(open, data.features);
  std::vector<Tally> tallies(tree.nodes.size(), {.counts = std::vector<double>(tree.classes)});
  for (std::size_t i = 0; i < sample.size(); ++i) {
    const double value = data.target->value(sample.rows[i]);
    predictor.follow(sample.rows[i], kRoot, [&](NodeId id, double share, bool /*ends*/) {
      const double weight = share * sample.weight(i);
      if (data.regression()) {
        tallies[id].add({.weight = weight, .mean = value});
      } else {
        tallies[id].weight += weight;
        tallies[id].counts[static_cast<int>(value)] += weight;
      }
    });
  }

  Tree shown = tree;
  shown.counts.clear();
  for (NodeId id = kRoot; std::cmp_less(id, tree.nodes.size()); ++id) {
    shown.set_tally(id, tallies[id]);
    shown.nodes[id].value = tree.nodes[id].value;
  }
  return shown;
}

}  // namespace melontree
