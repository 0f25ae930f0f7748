// Weakest-link pruning. A node's cost is its impurity or its errors, times its share of the rows.
// A subtree's alpha is the cost that it saves for each leaf that it adds.
#pragma once

#include <vector>

#include "options.hpp"
#include "prune/loss_tracker.hpp"
#include "table/dataset.hpp"
#include "tree/tree.hpp"

namespace melontree {

// A tree that is the best for some alphas.
struct PathPoint {
  // The least of them.
  double alpha = 0;
  // How many of the path's cuts give it.
  std::size_t cuts = 0;
  int leaves = 0;
  double cost = 0;
};

class CostPath {
 public:
  CostPath(const Tree& tree, Cost cost);

  double root_cost() const { return root_cost_; }
  // From alpha 0 to the bare root.
  const std::vector<PathPoint>& points() const { return points_; }
  std::size_t point_at(double alpha) const;

  // These take the tree that the path was made from.
  // Also records why the next weakest link stays.
  void prune(Tree& tree, double alpha) const;
  // By point: the total loss on these rows.
  std::vector<double> losses(Tree tree, const Dataset& data, const Sample& rows,
                             LossPower power = LossPower::Plain) const;
  // The same for the rows that it was grown on, from its counts where they tell.
  std::vector<double> training_losses(Tree tree, const Dataset& data, const Sample& rows) const;

 private:
  std::vector<double> losses(LossTracker tracker) const;
  bool within(double alpha, double limit) const;
  void record(Decision cut);

  double root_cost_ = 0;
  std::vector<Decision> cuts_;
  std::vector<PathPoint> points_;
};

}  // namespace melontree
