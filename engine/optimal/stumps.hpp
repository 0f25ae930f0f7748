// The last level of the search, where nearly all its time goes. One pass along each axis finds the
// best single split of many sets of rows, each in a lane of the processor's vectors.
#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "optimal/question.hpp"

namespace melontree::optimal {

constexpr int kStumpLanes = 16;

// A question whose branches take consecutive lanes. Those that fall outside the lanes are skipped.
struct Placement {
  Question question;
  int first_lane = 0;
};

class Stumps {
 public:
  Stumps() = default;
  Stumps(const Stumps&) = delete;
  Stumps(Stumps&&) = delete;
  Stumps& operator=(const Stumps&) = delete;
  Stumps& operator=(Stumps&&) = delete;
  virtual ~Stumps() = default;

  // With lanes as narrow as the table's weights allow.
  static std::unique_ptr<Stumps> of(const RankedTable& table);

  // Without `splits`, only leaves are scored.
  virtual void score(const Part& part, std::span<const Placement> placements, bool splits) = 0;
  // The least loss of a leaf, or a single split with at most so many leaves, on a lane's rows.
  virtual Loss loss(int lane, int leaves) const = 0;
};

}  // namespace melontree::optimal
