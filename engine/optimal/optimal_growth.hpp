#pragma once

#include <memory>
#include <optional>

#include "grow/grower.hpp"
#include "optimal/optimal_search.hpp"

namespace melontree {

// Grows the greedy tree, searches on from it, and then grows what was found.
class OptimalGrowth : public Job {
 public:
  // `greedy` is about to grow the greedy tree, with the limits that the search is to keep.
  explicit OptimalGrowth(std::unique_ptr<Grower> greedy);

  bool advance(std::size_t budget) override;
  double progress() const override;
  // Settles for the best tree so far.
  void stop() { stopped_ = true; }
  // Absent until the greedy tree is grown.
  std::optional<SearchStanding> standing() const;
  // Once done.
  GrownPtr grown() const { return grower_->grown(); }

 private:
  std::unique_ptr<Grower> grower_;
  std::unique_ptr<OptimalSearch> search_;
  std::optional<SearchStanding> outcome_;
  bool stopped_ = false;
};

}  // namespace melontree
