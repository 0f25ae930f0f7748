// The way into the search and out of it. A tree is passed as the choices that grow it, so what is
// found becomes an ordinary tree, and is saved as any choices are.
#pragma once

#include <vector>

#include "grow/choice.hpp"
#include "optimal/node_search.hpp"
#include "tree/tree.hpp"

namespace melontree::optimal {

struct ChosenTree {
  Loss loss = 0;
  std::vector<Choice> choices{};
};

// A greedy tree of the training rows, less the splits that save no errors.
ChosenTree starting_tree(const Tree& greedy, const RankedTable& table, const TrainingSet& training);

std::vector<Choice> choices_of(const SubtreePtr& found, Context& context,
                               const TrainingSet& training, const GrowOptions& options);

}  // namespace melontree::optimal
