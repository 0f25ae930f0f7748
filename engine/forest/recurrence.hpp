// How often a tree's questions come back in trees grown on other samples. A member *reaches* a node
// if it asks the same questions on the way there. The same question is the same numeric feature at
// any threshold, the same grouping of the values that both tests list, or an oblique test with the
// same terms and signs.
#pragma once

#include <optional>
#include <vector>

#include "forest/forest.hpp"
#include "forest/spread.hpp"

namespace melontree {

// Another question in a node's place: on another feature, or another grouping of the same.
struct Rival {
  // kNoFeature for an oblique test.
  int feature = kNoFeature;
  int members = 0;
};

// Numbers of members. Those that reach the node recur, stop there, or ask a rival.
struct Recurrence {
  NodeId node = kRoot;
  int reached = 0;
  int recurs = 0;
  int stops = 0;
  // Commonest first.
  std::vector<Rival> rivals{};
  // Of those that recur, under a threshold test.
  std::optional<Spread> thresholds{};
};

struct Stability {
  // The tree's inner nodes, in preorder.
  std::vector<Recurrence> questions{};
  // The share of members in which a question recurs, averaged by the weight that it is asked of.
  double recurring = 1;
  // The members with all its questions and no others.
  int same = 0;
};

// They were all grown on the same columns.
Stability stability_of(const Tree& tree, Members members);

}  // namespace melontree
