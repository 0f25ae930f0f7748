// Where planes come from; the cheapest of them wins.
//   1. On few rows, every line through every pair of features.
//   2. Directions fitted to the largest classes, and fitted again as their weakest terms go.
//   3. With few axes, directions fitted to random handfuls of rows. A class that lies on both sides
//      of another pulls a fit to all rows into the middle, where no refinement leads anywhere.
// The winner is then turned to lie as far as it can from the rows on either side.
#include "split/oblique/search.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <utility>

#include "split/oblique/margin.hpp"
#include "split/oblique/plane.hpp"

namespace melontree::oblique {
namespace {

using Weights = std::vector<double>;

// Trying every line costs rows² for each pair of features.
constexpr std::size_t kMostExactRows = 300;
constexpr std::size_t kMostExactSweeps = 1000;
constexpr std::size_t kMostClassGoals = 4;
// From many terms, one in so many is dropped at once.
constexpr std::size_t kDropOneIn = 4;
// With more axes, a handful of rows hardly ever points the right way.
constexpr std::size_t kMostAxesToGuess = 9;
constexpr std::size_t kRowsPerAxisInHandful = 2;
constexpr std::size_t kGuessesPerHeat = 12;
constexpr int kHeats = 4;

// Each of the largest classes against the rest; in regression the target's sign, and the target.
std::vector<Goal> goals_for(const Targets& targets) {
  std::vector<Goal> goals;
  const auto add = [&](bool sides, const auto& value_of) {
    goals.push_back({.values = {}, .weights = targets.weights, .sides = sides});
    for (std::size_t i = 0; i < targets.size(); ++i) goals.back().values.push_back(value_of(i));
  };
  if (targets.measure == Measure::Variance) {
    const double spread = std::sqrt(targets.disorder / static_cast<double>(targets.size()));
    add(true, [&](std::size_t i) { return targets.amounts[i] > kTolerance * spread ? 1 : -1; });
    add(false, [&](std::size_t i) { return targets.amounts[i] / targets.weights[i] / spread; });
    return goals;
  }
  std::vector<int> slots(targets.totals.size());
  std::iota(slots.begin(), slots.end(), 0);
  std::ranges::stable_sort(slots, std::greater{}, [&](int slot) { return targets.totals[slot]; });
  slots.resize(slots.size() == 2 ? 1 : std::min(slots.size(), kMostClassGoals));
  for (const int slot : slots) {
    add(true, [&](std::size_t i) { return targets.slots[i] == slot ? 1 : -1; });
  }
  return goals;
}

// To keep each row on the side that the plane gives it.
Goal sides_of(const Plane& plane, const Axes& axes) {
  Goal goal{.values = project(axes, plane.weights), .weights = {}};
  for (double& value : goal.values) {
    goal.weights.push_back(std::isnan(value) ? 0 : 1);
    value = value > plane.cut.at ? 1 : -1;
  }
  return goal;
}

// Among equals, such as copies of one column, the last.
std::size_t weakest(const Weights& weights) {
  constexpr double kAlike = 1 + 1e-4;
  std::size_t weakest = 0;
  for (std::size_t a = 0; a < weights.size(); ++a) {
    const double least = std::abs(weights[weakest]);
    if (weights[a] != 0 && (least == 0 || std::abs(weights[a]) < least * kAlike)) weakest = a;
  }
  return weakest;
}

class Search {
 public:
  Search(const Axes& axes, const Targets& targets, Random& random)
      : space_{.axes = axes, .targets = targets},
        random_(random),
        features_(static_cast<std::size_t>(std::ranges::count_if(axes, &Axis::linear))) {}

  Weights run() {
    const std::size_t rows = space_.targets.size();
    const std::size_t pairs = features_ * (features_ - 1) / 2;
    const bool exact = pairs > 0 && rows <= kMostExactRows && pairs * rows <= kMostExactSweeps;
    best_ = exact ? space_.best_line(features_) : space_.refined(best_axis(), random_);
    if (!exact || space_.axes.size() > 2) explore();
    if (best_.cut.gain == 0) return {};
    const Plane wide = fitted(sides_of(best_, space_.axes), best_.weights);
    return wide.cut.gain > best_.cut.gain - kTolerance ? wide.weights : best_.weights;
  }

 private:
  // 1 for so many of the first axes, and 0 for the rest.
  Weights first_axes(std::size_t count) const {
    Weights mask(count, 1);
    mask.resize(space_.axes.size());
    return mask;
  }

  Plane fitted(const Goal& goal, const Weights& mask) const {
    return space_.plane_along(fit_direction(space_.axes, goal, mask));
  }

  void keep_cheaper(Plane& best, Plane plane) const {
    if (space_.cheaper(plane, best)) best = std::move(plane);
  }

  Plane best_axis() const {
    const Axes& axes = space_.axes;
    std::size_t best = 0;
    for (std::size_t a = 1; a < axes.size(); ++a) {
      if (axes[a].gain > axes[best].gain + kTolerance) best = a;
    }
    Weights weights(axes.size());
    weights[best] = 1;
    return space_.plane_along(std::move(weights));
  }

  void explore() {
    const std::vector<Goal> goals = goals_for(space_.targets);
    const std::size_t axes = space_.axes.size();
    Plane found;
    for (const Goal& goal : goals) {
      keep_cheaper(found, thinned(goal, first_axes(features_)));
      if (axes > features_) keep_cheaper(found, thinned(goal, first_axes(axes)));
    }
    keep_cheaper(best_, space_.refined(std::move(found), random_));

    for (int heat = 0; heat < kHeats && axes <= kMostAxesToGuess && !best_.perfect(); ++heat) {
      const Plane guess = space_.refined(best_guess(goals), random_);
      if (guess.cut.gain <= best_.cut.gain + kTolerance) continue;
      keep_cheaper(best_, guess);
      keep_cheaper(best_, thinned(sides_of(guess, space_.axes), guess.weights));
    }
  }

  Plane thinned(const Goal& goal, Weights mask) const {
    Plane best;
    while (terms_in(mask) > 0) {
      Plane plane = fitted(goal, mask);
      mask = plane.weights;
      keep_cheaper(best, std::move(plane));
      const std::size_t drops = std::max<std::size_t>(1, terms_in(mask) / kDropOneIn);
      for (std::size_t drop = 0; drop < drops; ++drop) mask[weakest(mask)] = 0;
    }
    return best;
  }

  Plane best_guess(const std::vector<Goal>& goals) {
    const std::size_t axes = space_.axes.size();
    Plane best;
    for (std::size_t guess = 0; guess < kGuessesPerHeat; ++guess) {
      Goal handful = goals[guess % goals.size()];
      std::ranges::fill(handful.weights, 0);
      for (std::size_t pick = 0; pick < kRowsPerAxisInHandful * axes; ++pick) {
        handful.weights[random_.below(handful.weights.size())] = 1;
      }
      keep_cheaper(best, fitted(handful, first_axes(axes)));
    }
    return best;
  }

  Space space_;
  Random& random_;
  // The linear axes, which come first.
  std::size_t features_;
  Plane best_;
};

}  // namespace

std::vector<double> best_direction(const Axes& axes, const Targets& targets, Random& random) {
  return Search(axes, targets, random).run();
}

}  // namespace melontree::oblique
