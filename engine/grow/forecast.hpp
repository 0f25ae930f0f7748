#pragma once

#include <algorithm>
#include <cstddef>
#include <limits>

namespace melontree {

// What growing some part of a tree takes.
struct Effort {
  double nodes = 0;
  double work = 0;
};

// Foresees the least that depth-first growth will take, after a split that copies rows with a
// missing value into hundreds of branches. Those rows make the branches' subtrees alike, so the
// smallest of the first few stands for each of the rest.
class Forecast {
 public:
  // The split has just put `branches` nodes on the stack, which is now `pending` high.
  void watch(std::size_t branches, std::size_t pending, Effort so_far) {
    if (waiting_ > 0 || branches < kManyBranches) return;
    *this = {};
    waiting_ = branches;
    beneath_ = pending - branches;
    mark_ = so_far;
  }

  // Call it whenever a node has been dealt with.
  Effort total(std::size_t pending, Effort so_far) {
    if (waiting_ == 0 || pending - beneath_ >= waiting_) return so_far;
    smallest_ = {std::min(smallest_.nodes, so_far.nodes - mark_.nodes),
                 std::min(smallest_.work, so_far.work - mark_.work)};
    mark_ = so_far;
    const auto rest = static_cast<double>(--waiting_);
    if (++finished_ < kBranchesSampled) return so_far;
    return {so_far.nodes + rest * smallest_.nodes, so_far.work + rest * smallest_.work};
  }

 private:
  static constexpr std::size_t kManyBranches = 200;
  static constexpr int kBranchesSampled = 30;
  static constexpr double kUnknown = std::numeric_limits<double>::infinity();

  // Branches not yet finished, and the stack's height under them.
  std::size_t waiting_ = 0;
  std::size_t beneath_ = 0;
  int finished_ = 0;
  Effort mark_;
  Effort smallest_{kUnknown, kUnknown};
};

}  // namespace melontree
