#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "table/dataset.hpp"
#include "tree/predictor.hpp"
#include "tree/tree.hpp"

namespace melontree {

// Each row's loss is squared before it is added, where a standard error is wanted.
enum class LossPower : std::uint8_t { Plain, Squared };

// Keeps a tree's loss on some rows, and its number of leaves, up to date while nodes are cut and
// restored, at a cost that does not grow with the rows. Losses are scaled by any class costs.
class LossTracker {
 public:
  // Nodes that are cut already stay so.
  LossTracker(Tree& tree, const Dataset& data, const Sample& rows,
              LossPower power = LossPower::Plain);

  // On the rows that the tree was grown on, where `counts_tell`.
  LossTracker(Tree& tree, const Dataset& data);

  double loss() const { return beneath_[kRoot] + blended_loss_; }
  int leaves() const { return leaves_[kRoot]; }
  void set_cut(NodeId id, bool cut);

 private:
  // A row that mixes several leaves has no loss at any one of them, so it is followed on its own.
  struct Blended {
    Row row;
    double weight;
    std::vector<double> mixture;
  };
  struct Arrival {
    std::size_t blended;
    double share;
  };

  double row_loss(Row row, double weight, double predicted) const;
  void take_in(Row row, double weight);
  void refresh(NodeId id);
  void remix(NodeId id, double sign);

  Tree& tree_;
  const Column& target_;
  LossPower power_;
  Predictor predictor_;
  // By node: the loss of the plain rows that reach it, were it a leaf; of those that end there
  // anyway; and of them all, as the tree stands.
  std::vector<double> as_leaf_;
  std::vector<double> ending_;
  std::vector<double> beneath_;
  std::vector<int> leaves_;

  std::vector<Blended> blended_;
  // By node, if any row is blended.
  std::vector<std::vector<Arrival>> arrivals_;
  double blended_loss_ = 0;
};

}  // namespace melontree
