// How training rows go down a split. It differs from prediction only for rows without a value.
#pragma once

#include <vector>

#include "options.hpp"
#include "table/routing.hpp"
#include "table/training_set.hpp"
#include "tree/tree.hpp"

namespace melontree {

// What became of the rows that the test did not place.
struct Unplaced {
  double weight = 0;
  // By surrogate.
  std::vector<double> routed{};
};

// Completes the test's routing with the split's surrogates, and then by the rule for missing
// values.
Unplaced route_the_rest(Routing& routing, const Split& split, const Dataset& data,
                        const Sample& sample, const GrowOptions& options);

// By the test, and then the rest.
Routing route(const Split& split, const Dataset& data, const Sample& sample,
              const GrowOptions& options);

// Notes on a node's split what its rows did, once its children have their weights.
void record_routing(Tree& tree, NodeId id, const Unplaced& unplaced, const GrowOptions& options);

// The training rows that reach a node.
Sample training_rows_at(const Tree& tree, NodeId id, const TrainingSet& training,
                        const GrowOptions& options);

// Sends `sample` down from a node, ghosts included, and makes every count beneath it true again.
void recount(Tree& tree, NodeId from, Sample sample, const Dataset& data,
             const GrowOptions& options);

}  // namespace melontree
