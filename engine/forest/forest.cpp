#include "forest/forest.hpp"

#include <bit>

#include "numeric/random.hpp"
#include "tree/predictor.hpp"

namespace melontree {
namespace {

double bytes_within(const Test& test) {
  const auto* categories = std::get_if<CategoryTest>(&test);
  const auto* oblique = std::get_if<ObliqueTest>(&test);
  return static_cast<double>(
      (categories != nullptr ? categories->values.size() * sizeof(CategoryBranch) : 0) +
      (oblique != nullptr ? oblique->terms.size() * sizeof(Term) : 0));
}

}  // namespace

Ballot vote(Members members, const Features& features, const Rows& rows) {
  Ballot ballot(rows.size(), members.front()->classes);
  for (const Member& member : members) ballot.cast_all(Predictor(*member, features).answers(rows));
  return ballot;
}

std::uint32_t fingerprint(Members members) {
  std::uint64_t hash = 0;
  // Single precision forgives a change in the order of a sum.
  const auto take = [&](double figure) {
    hash = derived_seed(hash, std::bit_cast<std::uint32_t>(static_cast<float>(figure)));
  };
  for (const Member& tree : members) {
    for (const NodeId id : preorder(*tree)) {
      const Node& node = tree->nodes[id];
      take(node.weight);
      take(node.leaf() ? node.value : -2 - feature_of(tree->split(id).test));
    }
  }
  return static_cast<std::uint32_t>(hash);
}

double bytes_of(const Tree& tree) {
  auto bytes = static_cast<double>(
      tree.nodes.size() * sizeof(Node) + tree.counts.size() * sizeof(ClassWeight) +
      tree.splits.size() * (sizeof(Split) + sizeof(NodeId)) +
      tree.decisions.size() * sizeof(Decision) + tree.fills.size() * sizeof(double));
  for (const Split& split : tree.splits) {
    bytes += bytes_within(split.test);
    for (const Surrogate& surrogate : split.surrogates) {
      bytes += sizeof(Surrogate) + bytes_within(surrogate.test);
    }
  }
  return bytes;
}

}  // namespace melontree
