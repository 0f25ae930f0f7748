#include "tree/relabel.hpp"

#include <utility>

namespace melontree {

double rate_at(const Tree& tree, NodeId id, int label) {
  while (tree.nodes[id].weight <= 0 && id != kRoot) id = tree.nodes[id].parent;
  for (const ClassWeight& present : tree.class_weights(id)) {
    if (present.label == label) return present.weight / tree.nodes[id].weight;
  }
  return 0;
}

std::shared_ptr<const Tree> relabelled(std::shared_ptr<const Tree> tree,
                                       const std::optional<Cutoff>& cutoff) {
  if (!cutoff) return tree;
  auto copy = std::make_shared<Tree>(*tree);
  for (NodeId id = kRoot; std::cmp_less(id, tree->nodes.size()); ++id) {
    copy->nodes[id].value = cutoff->answer(rate_at(*tree, id, cutoff->positive));
  }
  copy->cutoff = cutoff;
  copy->before_cutoff = std::move(tree);
  return copy;
}

}  // namespace melontree
