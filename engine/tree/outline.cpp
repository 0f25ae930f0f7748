#include "tree/outline.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "refusal.hpp"

namespace melontree {
namespace {

void require(bool holds, std::size_t node) {
  if (!holds) throw Refusal("badTree", static_cast<double>(node));
}

bool sound(const Split& split, const Features& features) {
  const int branches = branch_count(split.test);
  return fits(split.test, features) && split.fallback >= kNoBranch && split.fallback < branches &&
         std::ranges::all_of(
             split.surrogates,
             [&](const Surrogate& surrogate) {
               return fits(surrogate.test, features) && branch_count(surrogate.test) == branches &&
                      (branches == 2 || !surrogate.reversed);
             });
}

bool sound(const Tally& tally, int classes) {
  const auto amount = [](double value) { return std::isfinite(value) && value >= 0; };
  return std::cmp_equal(tally.counts.size(), classes) && amount(tally.weight) &&
         amount(tally.variance) && std::isfinite(tally.mean) &&
         std::ranges::all_of(tally.counts, amount);
}

// Checks each node, and fills in the tallies that were left out.
std::vector<Tally> checked_tallies(const std::vector<NodeOutline>& outline, int classes,
                                   const Features& features) {
  std::vector<Tally> tallies(outline.size());
  std::vector<bool> has_parent(outline.size());
  for (std::size_t index = outline.size(); index-- > 0;) {
    const NodeOutline& node = outline[index];
    require(!node.split || sound(*node.split, features), index);
    require(std::cmp_equal(node.children.size(), node.split ? branch_count(node.split->test) : 0),
            index);
    for (const int child : node.children) {
      require(std::cmp_greater(child, index) && std::cmp_less(child, outline.size()), index);
      require(!has_parent[child], index);
      has_parent[child] = true;
      tallies[index].add(tallies[child]);
    }
    if (node.tally) tallies[index] = *node.tally;
    require((node.tally || node.split) && sound(tallies[index], classes), index);
    require(node.label >= -1 && node.label < classes, index);
  }
  require(!outline.empty() && tallies.front().weight > 0, 0);
  return tallies;
}

}  // namespace

Tree assemble(Tree tree, std::vector<NodeOutline> outline, const Features& features) {
  require(tree.classes >= 0 && tree.classes <= kMaxClasses, 0);
  require((tree.classes == 0) == (tree.measure == Measure::Variance), 0);
  require(tree.fills.empty() || tree.fills.size() == features.size(), 0);
  const std::vector<Tally> tallies = checked_tallies(outline, tree.classes, features);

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
