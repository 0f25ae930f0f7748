#include "forest/recurrence.hpp"

#include <algorithm>
#include <utility>

namespace melontree {
namespace {

// For each branch of one test, the other's; kNoBranch where it has none for those values.
using Pairing = std::vector<int>;

std::optional<Pairing> pair_groups(const CategoryTest& own, const CategoryTest& other) {
  Pairing forth(own.branches, kNoBranch);
  Pairing back(other.branches, kNoBranch);
  int pairs = 0;
  for (const auto [code, branch] : own.values) {
    const int theirs = other.branch(code);
    if (theirs == kNoBranch || forth[branch] == theirs) continue;
    if (forth[branch] != kNoBranch || back[theirs] != kNoBranch) return std::nullopt;
    forth[branch] = theirs;
    back[theirs] = branch;
    ++pairs;
  }
  if (pairs < 2) return std::nullopt;
  return forth;
}

bool same_term(const Term& own, const Term& other) {
  return own.feature == other.feature && own.second == other.second &&
         (own.coefficient < 0) == (other.coefficient < 0);
}

// None if they are different questions.
std::optional<Pairing> pair_branches(const Test& own, const Test& other) {
  if (own.index() != other.index() || feature_of(own) != feature_of(other)) return std::nullopt;
  if (const auto* groups = std::get_if<CategoryTest>(&own)) {
    return pair_groups(*groups, std::get<CategoryTest>(other));
  }
  const auto* oblique = std::get_if<ObliqueTest>(&own);
  if (oblique != nullptr &&
      !std::ranges::is_permutation(oblique->terms, std::get<ObliqueTest>(other).terms, same_term)) {
    return std::nullopt;
  }
  return Pairing{0, 1};
}

// Keeps them commonest first, and equals in the order in which they got there.
void count_rival(std::vector<Rival>& rivals, int feature) {
  std::size_t at = std::ranges::find(rivals, feature, &Rival::feature) - rivals.begin();
  if (at == rivals.size()) rivals.push_back({feature});
  ++rivals[at].members;
  for (; at > 0 && rivals[at].members > rivals[at - 1].members; --at) {
    std::swap(rivals[at], rivals[at - 1]);
  }
}

struct Counts {
  Recurrence recurrence;
  std::vector<double> thresholds;
};

// `counts` is by node. True if the member is the same throughout.
bool compare(const Tree& tree, const Tree& member, std::vector<Counts>& counts) {
  bool same = true;
  std::vector<std::pair<NodeId, NodeId>> stack{{kRoot, kRoot}};
  while (!stack.empty()) {
    const auto [id, theirs] = stack.back();
    stack.pop_back();
    const bool stops = theirs == kNoNode || member.nodes[theirs].leaf();
    if (tree.nodes[id].leaf()) {
      same = same && stops;
      continue;
    }
    auto& [here, thresholds] = counts[id];
    ++here.reached;
    if (stops) {
      ++here.stops;
      same = false;
      continue;
    }
    const Test& test = member.split(theirs).test;
    const std::optional<Pairing> pairing = pair_branches(tree.split(id).test, test);
    if (!pairing) {
      count_rival(here.rivals, feature_of(test));
      same = false;
      continue;
    }
    ++here.recurs;
    if (const auto* cut = std::get_if<ThresholdTest>(&test)) thresholds.push_back(cut->threshold);
    NodeId child = tree.nodes[id].first_child;
    for (const int branch : *pairing) {
      stack.emplace_back(child++,
                         branch == kNoBranch ? kNoNode : member.nodes[theirs].first_child + branch);
    }
  }
  return same;
}

}  // namespace

Stability stability_of(const Tree& tree, Members members) {
  Stability stability;
  std::vector<Counts> counts(tree.nodes.size());
  for (const Member& member : members) {
    stability.same += static_cast<int>(compare(tree, *member, counts));
  }
  double asked = 0;
  double recurring = 0;
  for (const NodeId id : preorder(tree)) {
    if (tree.nodes[id].leaf()) continue;
    Recurrence& question = stability.questions.emplace_back(std::move(counts[id].recurrence));
    question.node = id;
    question.thresholds = spread_among(std::move(counts[id].thresholds));
    asked += tree.nodes[id].weight * static_cast<double>(members.size());
    recurring += tree.nodes[id].weight * question.recurs;
  }
  if (asked > 0) stability.recurring = recurring / asked;
  return stability;
}

}  // namespace melontree
