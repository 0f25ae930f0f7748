#pragma once

#include <optional>
#include <vector>

#include "grow/grower.hpp"
#include "job.hpp"
#include "optimal/choices.hpp"
#include "optimal/node_search.hpp"

namespace melontree {

// Where a search stands. Errors are the training weight, or cost, that is got wrong.
struct SearchStanding {
  double errors = 0;
  // No tree within the limits makes fewer.
  double lower_bound = 0;
  double greedy_errors = 0;
  // The errors meet their lower bound.
  bool proved = false;
  // And no tree that makes so few has fewer leaves.
  bool smallest = false;
};

// The tree of least training error within a depth and a number of leaves, and of equals the
// smallest. It starts from a greedy tree, and can be asked for its best at any time.
class OptimalSearch : public Job {
 public:
  // `greedy` classifies, and has the limits that the search is to keep, with no least sizes.
  explicit OptimalSearch(GrownPtr greedy);

  bool advance(std::size_t budget) override;
  double progress() const override { return root_.progress(); }

  SearchStanding standing() const;
  // Those that grow the best tree so far.
  std::vector<Choice> choices();

 private:
  GrownPtr greedy_;
  optimal::RankedTable table_;
  optimal::Context context_;
  optimal::ChosenTree start_;
  optimal::NodeSearch root_;
  // The work after which to stop looking for a smaller tree with no errors.
  std::optional<double> patience_;
};

}  // namespace melontree
