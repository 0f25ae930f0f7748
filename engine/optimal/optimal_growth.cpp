#include "optimal/optimal_growth.hpp"

#include <utility>

namespace melontree {

OptimalGrowth::OptimalGrowth(std::unique_ptr<Grower> greedy) : grower_(std::move(greedy)) {}

bool OptimalGrowth::advance(std::size_t budget) {
  if (outcome_) return grower_->advance(budget);
  if (!search_) {
    if (!grower_->advance(budget)) return false;
    search_ = std::make_unique<OptimalSearch>(grower_->grown());
  }
  if (!stopped_ && !search_->advance(budget)) return false;

  outcome_ = search_->standing();
  const GrownPtr greedy = grower_->grown();
  GrowOptions options = greedy->options;
  options.by_hand = true;
  grower_ = std::make_unique<Grower>(greedy->training.data(), greedy->training.sample().rows,
                                     options, std::exchange(search_, nullptr)->choices());
  return false;
}

double OptimalGrowth::progress() const {
  if (outcome_) return 1;
  return search_ ? search_->progress() : 0;
}

std::optional<SearchStanding> OptimalGrowth::standing() const {
  return search_ ? search_->standing() : outcome_;
}

}  // namespace melontree
