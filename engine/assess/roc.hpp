// How well a tree ranks rows by the chance that they are of one class.
#pragma once

#include <optional>
#include <vector>

#include "table/dataset.hpp"
#include "table/sample.hpp"
#include "tree/tree.hpp"

namespace melontree {

// What comes of answering the class wherever its rate reaches `rate`.
struct RocPoint {
  double rate = 0;
  // The roundest cut-off that takes this point and leaves out every leaf of a lower rate.
  double cutoff = 0;
  // Those of exactly that rate at which some of the rows end. None for rows that were blended.
  std::vector<NodeId> leaves{};
  double true_positives = 0;
  double false_positives = 0;
  // The same as shares of the class's rows, and of the others.
  double true_positive_rate = 0;
  double false_positive_rate = 0;
  // The rows so answered, as a share of all; and the share of those that are right.
  double coverage = 0;
  double precision = 0;
};

struct Roc {
  // By falling rate. The curve starts from the origin, which is not among them.
  std::vector<RocPoint> points{};
  // What the tree's own answers come to, if it ever answers the class. It has no rate or leaves.
  std::optional<RocPoint> answered{};
  double positives = 0;
  double negatives = 0;
  // The chance that a row of the class outranks one that is not, a tie counting a half.
  double auc = 0;
};

// None unless some of the rows are of the class, and some are not. `trained_on`: they are the
// tree's own rows, which its counts may stand for.
std::optional<Roc> roc_of(const Tree& tree, const Dataset& data, const Sample& sample, int positive,
                          bool trained_on = false);

}  // namespace melontree
