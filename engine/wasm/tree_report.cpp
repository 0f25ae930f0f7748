#include <cstdint>

#include "tree/figures.hpp"
#include "wasm/codec.hpp"
#include "wasm/reports.hpp"

namespace melontree::wasm {
namespace {

template <class Items, class Field>
val wholes(const Items& items, const Field& field) {
  return column_of<std::int32_t>(items, field);
}

template <class Items, class Field>
val reals(const Items& items, const Field& field) {
  return column_of<double>(items, field);
}

val report_nodes(const Tree& tree, const std::vector<int>& split_starts) {
  const std::vector<Node>& nodes = tree.nodes;
  const std::vector<Place> places = places_of(tree);
  const auto fill_branch = [branches = fill_branches_of(tree)](const Node& node) {
    return node.split < 0 ? kNoBranch : branches[node.split];
  };
  const auto errors = [&](NodeId id) { return tree.errors(id); };
  const auto coverage = [&](const Node& node) { return coverage_of(tree, node); };
  const auto split_at = [&](const Node& node) {
    return node.split < 0 ? -1 : split_starts[node.split];
  };
  return object({
      {"parent", wholes(nodes, &Node::parent)},
      {"firstChild", wholes(nodes, &Node::first_child)},
      {"childCount", wholes(nodes, &Node::child_count)},
      {"countsAt", wholes(nodes, &Node::counts_begin)},
      {"countsEnd", wholes(nodes, &Node::counts_end)},
      {"splitAt", wholes(nodes, split_at)},
      {"fillBranch", wholes(nodes, fill_branch)},
      {"stop", wholes(nodes, &Node::stop)},
      {"ties", wholes(nodes, &Node::ties)},
      {"cut", wholes(nodes, &Node::cut)},
      {"chosen", wholes(nodes, [](const Node& node) { return node.origin != Origin::Greedy; })},
      {"raised", wholes(nodes, &Node::raised)},
      {"weight", reals(nodes, &Node::weight)},
      {"value", reals(nodes, &Node::value)},
      {"variance", reals(nodes, &Node::variance)},
      {"depth", wholes(places, &Place::depth)},
      {"descendants", wholes(places, &Place::descendants)},
      {"ghost", wholes(places, &Place::ghost)},
      {"decisionAt", wholes(places, &Place::decision)},
      {"leaves", typed_array(leaf_counts(tree))},
      {"errors", reals(std::views::iota(kRoot, static_cast<NodeId>(nodes.size())), errors)},
      {"coverage", reals(nodes, coverage)},
      {"entropy", typed_array(impurities_of(tree, Measure::Entropy))},
      {"gini", typed_array(impurities_of(tree, Measure::Gini))},
      {"spread", reals(nodes, spread_of)},
  });
}

val report_counts(const std::vector<ClassWeight>& counts,
                  const std::vector<ClassFigures>& figures) {
  return object({
      {"label", wholes(counts, &ClassWeight::label)},
      {"weight", reals(counts, &ClassWeight::weight)},
      {"heaviest", wholes(figures, &ClassFigures::heaviest)},
      {"rate", reals(figures, &ClassFigures::rate)},
      {"lift", reals(figures, &ClassFigures::lift)},
  });
}

val report_decisions(const std::vector<Decision>& decisions) {
  return object({
      {"node", wholes(decisions, &Decision::node)},
      {"kind", wholes(decisions, &Decision::kind)},
      {"verdict", wholes(decisions, &Decision::verdict)},
      {"leaves", wholes(decisions, &Decision::leaves)},
      {"asLeaf", reals(decisions, &Decision::as_leaf)},
      {"asSubtree", reals(decisions, &Decision::as_subtree)},
      {"asRaised", reals(decisions, &Decision::as_raised)},
      {"rows", reals(decisions, &Decision::rows)},
      {"alpha", reals(decisions, &Decision::alpha)},
  });
}

}  // namespace

val report(const Tree& tree) {
  // What a threshold with no surrogates takes.
  constexpr std::size_t kUsualLength = 9;
  Run splits;
  splits.reserve(kUsualLength * tree.splits.size());
  std::vector<int> split_starts;
  split_starts.reserve(tree.splits.size());
  for (const Split& split : tree.splits) {
    split_starts.push_back(static_cast<int>(splits.size()));
    write(split, splits);
  }
  return object({
      {"measure", static_cast<int>(tree.measure)},
      {"blend", tree.blend},
      {"fills", typed_array(tree.fills)},
      {"nodes", report_nodes(tree, split_starts)},
      {"counts", report_counts(tree.counts, class_figures_of(tree))},
      {"decisions", report_decisions(tree.decisions)},
      {"splits", typed_array(splits)},
      {"splitOrder", typed_array(tree.split_order)},
  });
}

}  // namespace melontree::wasm
