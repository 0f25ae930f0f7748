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
//
// Only the search from the root proves anything, but on a deep tree it may find nothing for hours.
// So the subtrees that end two levels down are made best first, then those that end three down, and
// so on up to the root.
class OptimalSearch : public Job {
 public:
  // `greedy` classifies, and has the limits that the search is to keep, with no least sizes.
  explicit OptimalSearch(GrownPtr greedy);

  bool advance(std::size_t budget) override;
  double progress() const override { return at_root() ? search_->progress() : 0; }

  SearchStanding standing() const;
  // Those that grow the best tree so far.
  std::vector<Choice> choices();

 private:
  bool at_root() const { return levels_ == limits_.depth; }
  optimal::Loss best_loss() const { return loss_elsewhere_ + search_->best().loss; }
  void search_next_subtree();
  void list_subtrees();
  void adopt_best();

  GrownPtr greedy_;
  optimal::RankedTable table_;
  optimal::Context context_;
  optimal::Part whole_;
  optimal::Limits limits_;
  optimal::ChosenTree tree_;
  optimal::Loss greedy_loss_;

  // The subtrees that have so many levels left, and await their search. The last is having it.
  int levels_ = 1;
  std::vector<optimal::ChosenTree*> subtrees_;
  std::optional<optimal::NodeSearch> search_;
  optimal::Loss loss_elsewhere_ = 0;
  // The work after which to stop looking for a smaller tree with no errors.
  std::optional<double> patience_;
};

}  // namespace melontree
