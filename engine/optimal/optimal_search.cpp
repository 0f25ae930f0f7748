#include "optimal/optimal_search.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "refusal.hpp"

namespace melontree {
namespace {

// A tree with no errors is proved at once, but to prove it the smallest can take hours, since only
// errors rule out many questions at a time. That goes on for this many cells: a second or two, and
// the same on every machine.
constexpr double kWorkOnPerfectTree = 6e8;
// The search keeps each axis's order once for each level.
constexpr double kMostCells = 2e7;

GrownPtr checked(GrownPtr greedy) {
  const TrainingSet& training = greedy->training;
  const Dataset& data = training.data();
  if (static_cast<double>(training.sample().size()) * data.feature_count() > kMostCells) {
    throw Refusal("tooManyCellsToProve", kMostCells);
  }
  for (int feature = 0; feature < data.feature_count(); ++feature) {
    if (training.lacks(feature) && greedy->options.missing != Missing::BestSide) {
      throw Refusal("optimalKeepsRowsWhole");
    }
  }
  return greedy;
}

}  // namespace

OptimalSearch::OptimalSearch(GrownPtr greedy)
    : greedy_(checked(std::move(greedy))),
      table_(greedy_->training, greedy_->options),
      context_(table_),
      start_(optimal::starting_tree(greedy_->tree, table_, greedy_->training)),
      root_(context_, optimal::Part(table_),
            {greedy_->options.max_depth, greedy_->options.max_leaves}, 0, start_.loss) {}

bool OptimalSearch::advance(std::size_t budget) {
  const double until = context_.work + static_cast<double>(budget);
  while (!patience_ || context_.work < *patience_) {
    if (root_.step()) return true;
    if (!patience_ && table_.errors_in(root_.best().loss) == 0) {
      patience_ = context_.work + kWorkOnPerfectTree;
    }
    if (context_.work >= until) return false;
  }
  return true;
}

SearchStanding OptimalSearch::standing() const {
  const optimal::Loss best = root_.best().loss;
  const optimal::Loss bound = root_.lower_bound();
  const double errors = table_.errors_in(best);
  const double lower_bound = std::min(table_.errors_in(bound), errors);
  return {errors, lower_bound, table_.errors_in(start_.loss), lower_bound == errors, bound == best};
}

std::vector<Choice> OptimalSearch::choices() {
  if (!root_.best().exact) return start_.choices;
  return optimal::choices_of(root_.best().tree, context_, greedy_->training, greedy_->options);
}

}  // namespace melontree
