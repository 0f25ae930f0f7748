#include "optimal/optimal_search.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "refusal.hpp"
#include "table/weights.hpp"

namespace melontree {
namespace {

// A tree with no errors is proved at once, but to prove it the smallest can take hours, since only
// errors rule out many questions at a time. That goes on for this many cells: a second or two, and
// the same on every machine.
constexpr double kWorkOnPerfectTree = 6e8;
// The search keeps each axis's order once for each level.
constexpr double kMostCells = 2e7;

// A least size that no row falls short of rules no tree out.
bool least_sizes_bind(const Sample& sample, const GrowOptions& options) {
  const Sample rows = gathered(sample);
  const double lightest =
      (rows.weighted() ? std::ranges::min(rows.weights) : 1) + options.weight_tolerance();
  return options.weight_of(options.min_leaf) > lightest ||
         options.weight_of(options.min_split) > 2 * lightest;
}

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
  if (least_sizes_bind(training.sample(), greedy->options)) throw Refusal("optimalHasNoLeastSizes");
  return greedy;
}

}  // namespace

OptimalSearch::OptimalSearch(GrownPtr greedy)
    : greedy_(checked(std::move(greedy))),
      table_(greedy_->training, greedy_->options),
      context_(table_),
      whole_(table_),
      limits_(optimal::Limits{greedy_->options.max_depth, greedy_->options.max_leaves}.tightened(
          table_)),
      tree_(optimal::starting_tree(*greedy_, table_)),
      greedy_loss_(tree_.loss(table_)) {
  search_next_subtree();
}

bool OptimalSearch::advance(std::size_t budget) {
  const double until = context_.work + static_cast<double>(budget);
  while (!patience_ || context_.work < *patience_) {
    if (search_->step()) {
      if (at_root()) return true;
      adopt_best();
      subtrees_.pop_back();
      search_next_subtree();
    }
    if (!patience_ && table_.errors_in(best_loss()) == 0) {
      patience_ = context_.work + kWorkOnPerfectTree;
    }
    if (context_.work >= until) return false;
  }
  return true;
}

void OptimalSearch::list_subtrees() {
  levels_ = std::min(levels_ + 1, limits_.depth);
  std::vector open{&tree_};
  while (!open.empty()) {
    optimal::ChosenTree* subtree = open.back();
    open.pop_back();
    if (!subtree->split || std::ssize(subtree->path) == limits_.depth - levels_) {
      subtrees_.push_back(subtree);
    } else {
      for (optimal::ChosenTree& child : subtree->children) open.push_back(&child);
    }
  }
}

void OptimalSearch::search_next_subtree() {
  if (subtrees_.empty()) list_subtrees();
  const optimal::ChosenTree& subtree = *subtrees_.back();
  std::vector<int> inside(table_.size());
  for (const Row row : subtree.rows) inside[row] = 1;
  const int others = limits_.leaves == kNoLimit ? 0 : tree_.leaves() - subtree.leaves();
  const optimal::Loss loss = subtree.loss(table_);
  loss_elsewhere_ = tree_.loss(table_) - loss;
  search_.emplace(context_, optimal::Part(whole_, inside, 1),
                  optimal::Limits{levels_, limits_.leaves - others}, 0, loss);
  context_.visit(whole_);
}

void OptimalSearch::adopt_best() {
  if (!search_->best().exact) return;
  optimal::ChosenTree& subtree = *subtrees_.back();
  subtree =
      optimal::chosen_tree(search_->best().tree, search_->part(), subtree.path, context_, *greedy_);
}

SearchStanding OptimalSearch::standing() const {
  const optimal::Loss bound = at_root() ? search_->lower_bound() : 0;
  const double errors = table_.errors_in(best_loss());
  const double lower_bound = std::min(table_.errors_in(bound), errors);
  return {errors, lower_bound, table_.errors_in(greedy_loss_), lower_bound == errors,
          bound == best_loss()};
}

std::vector<Choice> OptimalSearch::choices() {
  adopt_best();
  std::vector<Choice> all;
  tree_.add_choices(all, table_);
  return all;
}

}  // namespace melontree
