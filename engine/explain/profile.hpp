// All that the search tries for one feature at one node of the grown tree.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "grow/grower.hpp"
#include "split/category_search.hpp"

namespace melontree {

struct Trial {
  Test test;
  // Before any charge for thresholds.
  double gain = 0;
  double remaining = 0;
};

// The rows whose value lies from `from` to `to`; for a category, both are its code.
struct ValueBin {
  double from = 0;
  double to = 0;
  Tally tally{};
};

struct Profile {
  // Thresholds ascending, thinned if many, with the best among them; or the best groupings.
  std::vector<Trial> trials{};
  std::size_t tried = 0;
  GroupingMethod method = GroupingMethod::Multiway;
  // Of equal width, or one for each category present.
  std::vector<ValueBin> bins{};
};

Profile profile(const Grown& grown, NodeId id, int feature);

}  // namespace melontree
