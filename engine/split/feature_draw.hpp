// A random forest's draw of features at a node. It depends only on the seed, the member and the
// branches that lead to the node, so any node's can be repeated, in any order.
#pragma once

#include <cstdint>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "numeric/random.hpp"
#include "options.hpp"

namespace melontree {

using DrawKey = std::uint64_t;

inline DrawKey root_key(const GrowOptions& options) {
  return derived_seed(member_seed(options.seed, options.member), kFeatureStream);
}
inline DrawKey child_key(DrawKey parent, int branch) { return derived_seed(parent, branch); }

// Without replacement: a shuffle that goes only as far as it is asked to.
class FeatureDraw {
 public:
  explicit FeatureDraw(int features) : order_(features), drawn_(order_.size()) {
    std::iota(order_.begin(), order_.end(), 0);
  }

  void restart(DrawKey key) {
    std::iota(order_.begin(), order_.end(), 0);
    drawn_ = 0;
    random_ = Random(key);
  }

  // So many more, which must be left.
  std::span<const int> draw(std::size_t count) {
    for (const std::size_t end = drawn_ + count; drawn_ < end; ++drawn_) {
      std::swap(order_[drawn_], order_[drawn_ + random_.scaled_below(order_.size() - drawn_)]);
    }
    return drawn().last(count);
  }

  // Every feature, unless a draw has been started.
  std::span<const int> drawn() const { return std::span(order_).first(drawn_); }
  bool exhausted() const { return drawn_ == order_.size(); }

 private:
  std::vector<int> order_;
  std::size_t drawn_;
  Random random_{0};
};

}  // namespace melontree
