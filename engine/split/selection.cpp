#include "split/selection.hpp"

#include <algorithm>

namespace melontree {

const BestSplit* Ranking::of(int feature) const {
  const auto found = std::ranges::find(candidates, feature, &BestSplit::feature);
  return found != candidates.end() ? &*found : nullptr;
}

Selection::Selection(const SearchContext& context)
    : context_(context), competing_(context.training.data().feature_count()) {
  constexpr double kValuesPerRow = 0.3;
  const TrainingSet& training = context.training;
  const GrowOptions& options = context.options;
  const double many = kValuesPerRow * training.sample().total_weight() / options.row_weight;
  for (int feature = 0; feature < training.data().feature_count(); ++feature) {
    const auto values = static_cast<double>(training.values(feature).size());
    const bool many_valued = values > 0 && values >= many - options.tolerance;
    averaged_.push_back(options.average_many_valued || !many_valued);
    precedence_.push_back(feature);
  }
  if (std::count(averaged_.begin(), averaged_.end(), true) == 0) averaged_.flip();
  std::ranges::stable_sort(precedence_, {}, [&](int feature) {
    return std::ranges::find(options.prefer, feature) - options.prefer.begin();
  });
}

void Selection::choose(Ranking& ranking) {
  filter_by_average_gain(ranking);
  const double tolerance = context_.targets.tolerance();
  std::size_t count = 0;
  for (const int feature : precedence_) {
    BestSplit& candidate = ranking.candidates[feature];
    competing_[count] = &candidate;
    count +=
        static_cast<int>(candidate.found) & static_cast<int>(candidate.standing == Standing::Lower);
  }
  const auto competing = std::span(competing_).first(count);
  const BestSplit* best = nullptr;
  for (const BestSplit* candidate : competing) {
    if (best == nullptr || candidate->score > best->score + tolerance) best = candidate;
  }
  ranking.best = best;
  ranking.ties = 0;
  if (best == nullptr) return;

  const bool gains = context_.options.split_on_zero_gain || best->score > tolerance;
  if (!gains) ranking.best = nullptr;
  for (BestSplit* candidate : competing) {
    if (!gains) {
      candidate->standing = Standing::NoGain;
    } else if (candidate->score >= best->score - tolerance) {
      candidate->standing = Standing::Best;
      ranking.ties += static_cast<int>(candidate != best) + candidate->twins;
    }
  }
}

void Selection::challenge(Ranking& ranking, BestSplit& oblique) const {
  const double to_beat = ranking.best != nullptr ? ranking.best->score : 0;
  if (!reaches(oblique.gain, ranking.average_gain.value_or(0))) {
    oblique.standing = Standing::BelowAverage;
  } else if (oblique.score > to_beat + context_.targets.tolerance()) {
    for (BestSplit& candidate : ranking.candidates) {
      if (candidate.standing == Standing::Best) candidate.standing = Standing::Lower;
    }
    oblique.standing = Standing::Best;
    ranking.best = &oblique;
    ranking.ties = 0;
  }
}

// The ratio favours features with few values, so C4.5 first asks for at least the average gain.
void Selection::filter_by_average_gain(Ranking& ranking) const {
  ranking.average_gain.reset();
  if (context_.options.criterion != Criterion::GainRatio || !context_.options.gain_filter) return;
  double total = 0;
  int count = 0;
  for (BestSplit& candidate : ranking.candidates) {
    candidate.averaged = candidate.usable() && averaged_[candidate.feature];
    if (!candidate.averaged) continue;
    total += candidate.gain;
    ++count;
  }
  if (count > 0) ranking.average_gain = total / count;
  for (BestSplit& candidate : ranking.candidates) {
    const bool passes = count > 0 && reaches(candidate.gain, *ranking.average_gain);
    if (candidate.usable() && !passes) candidate.standing = Standing::BelowAverage;
  }
}

bool Selection::reaches(double gain, double average) const {
  return gain >= average - std::max(context_.options.filter_slack, context_.targets.tolerance());
}

}  // namespace melontree
