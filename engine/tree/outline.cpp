#include "tree/outline.hpp"

#include <utility>

namespace melontree {
namespace {

// Fills in those that were left out.
std::vector<Tally> tallies_of(const std::vector<NodeOutline>& outline) {
  std::vector<Tally> tallies(outline.size());
  for (std::size_t index = outline.size(); index-- > 0;) {
    const NodeOutline& node = outline[index];
    for (const int child : node.children) tallies[index].add(tallies[child]);
    if (node.tally) tallies[index] = *node.tally;
  }
  return tallies;
}

}  // namespace

Tree assemble(Tree tree, std::vector<NodeOutline> outline) {
  const std::vector<Tally> tallies = tallies_of(outline);
  tree.nodes.resize(1);
  std::vector<std::pair<int, NodeId>> stack{{0, kRoot}};
  while (!stack.empty()) {
    const auto [index, id] = stack.back();
    stack.pop_back();
    NodeOutline& given = outline[index];
    tree.set_tally(id, tallies[index]);
    if (given.split) tree.attach(id, std::move(*given.split));
    Node& node = tree.nodes[id];
    if (given.label >= 0) node.value = given.label;
    node.cut = given.cut;
    node.stop = given.stop;
    node.ties = given.ties;
    node.origin = given.origin;
    node.raised = given.raised;
    if (given.decision) {
      given.decision->node = id;
      tree.decisions.push_back(*given.decision);
    }
    for (int branch = node.child_count - 1; branch >= 0; --branch) {
      stack.emplace_back(given.children[branch], node.first_child + branch);
    }
  }
  return tree;
}

}  // namespace melontree
