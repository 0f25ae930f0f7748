// Planes compete on their cost: the impurity that they leave, raised by a price for each term.
//   1. On few rows, every line through every pair of features is tried.
//   2. Otherwise, and with more than two axes, directions are fitted to the largest classes, and
//      refitted as their weakest terms are dropped.
//   3. The best is refined one weight at a time,
//   4. and turned to lie as far as it can from the rows on either side.
#include "split/oblique/search.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <utility>

#include "split/oblique/margin.hpp"

namespace melontree::oblique {
namespace {

using Vector = std::vector<double>;

// Trying every line costs rows² for each pair of features.
constexpr std::size_t kMostExactRows = 300;
constexpr std::size_t kMostExactSweeps = 1000;
constexpr std::size_t kMostClassGoals = 4;
constexpr int kMostRounds = 6;
// A term must remove this share of the impurity left.
constexpr double kTermPrice = 0.01;
// By chance alone it puts a row or so right, so on few rows it must do more.
constexpr double kTermPriceInRows = 2;
// From many terms, one in so many is dropped at once.
constexpr std::size_t kDropOneIn = 4;

struct Plane {
  // Of length 1 as a vector.
  Vector weights;
  Step cut;
};

std::size_t terms_in(const Vector& weights) {
  return weights.size() - static_cast<std::size_t>(std::ranges::count(weights, 0.0));
}

class Search {
 public:
  Search(const Axes& axes, const Targets& targets, Random& random)
      : axes_(axes),
        targets_(targets),
        random_(random),
        rows_(targets.size()),
        features_(static_cast<std::size_t>(std::ranges::count_if(axes, &Axis::linear))) {}

  Vector run() {
    const std::size_t pairs = features_ * (features_ - 1) / 2;
    const bool exact = pairs > 0 && rows_ <= kMostExactRows && pairs * rows_ <= kMostExactSweeps;
    best_ = exact ? best_line() : best_axis();
    if (!exact || axes_.size() > 2) {
      if (!exact) refine();
      const Vector before = best_.weights;
      for (const Goal& goal : goals()) {
        fit_and_thin(goal, features_);
        if (axes_.size() > features_) fit_and_thin(goal, axes_.size());
      }
      if (best_.weights != before) refine();
    }
    if (best_.cut.gain == 0 || ordinary(best_)) return {};
    const Plane wide = widened(best_);
    return wide.cut.gain > best_.cut.gain - kTolerance ? wide.weights : best_.weights;
  }

 private:
  bool ordinary(const Plane& plane) const {
    const auto products = std::span(plane.weights).subspan(features_);
    return terms_in(plane.weights) == 1 && std::ranges::all_of(products, std::logical_not{});
  }

  Plane plane_along(Vector weights) const {
    const double length =
        std::sqrt(std::inner_product(weights.begin(), weights.end(), weights.begin(), 0.0));
    if (!std::isnormal(length)) return {.weights = Vector(weights.size()), .cut = {}};
    for (double& weight : weights) {
      weight = std::abs(weight) > kTolerance * length ? weight / length : 0;
    }
    const Step cut = best_threshold(targets_, project(axes_, weights));
    return {.weights = std::move(weights), .cut = cut};
  }

  double cost(const Plane& plane) const {
    const double chance = kTermPriceInRows / static_cast<double>(rows_);
    const std::size_t terms = terms_in(plane.weights);
    double cost = 1 - plane.cut.gain + chance * static_cast<double>(terms);
    for (std::size_t term = 0; term < terms; ++term) cost *= 1 + kTermPrice + chance;
    return cost;
  }

  bool offer(Plane plane) {
    if (plane.cut.gain == 0) return false;
    if (best_.cut.gain > 0 && cost(plane) > cost(best_) - kTolerance) return false;
    best_ = std::move(plane);
    return true;
  }

  Plane best_axis() const {
    std::size_t best = 0;
    for (std::size_t a = 1; a < axes_.size(); ++a) {
      if (axes_[a].gain > axes_[best].gain + kTolerance) best = a;
    }
    Vector weights(axes_.size());
    weights[best] = 1;
    return plane_along(std::move(weights));
  }

  static Vector less(Vector values, double amount) {
    for (double& value : values) value -= amount;
    return values;
  }

  // Any line can be slid until it touches a row, so turning one about each row meets them all.
  Plane best_line() const {
    Vector weights(axes_.size());
    double gain = 0;
    for (std::size_t x = 0; x < features_; ++x) {
      for (std::size_t y = x + 1; y < features_; ++y) {
        const Vector& xs = axes_[x].values;
        const Vector& ys = axes_[y].values;
        for (std::size_t pivot = 0; pivot < rows_ && gain < 1 - kTolerance; ++pivot) {
          const Step turn = best_step(targets_, less(xs, xs[pivot]), less(ys, ys[pivot]));
          if (turn.gain <= gain + kTolerance) continue;
          gain = turn.gain;
          std::ranges::fill(weights, 0);
          weights[x] = 1;
          weights[y] = turn.at;
        }
      }
    }
    return plane_along(std::move(weights));
  }

  // Each of the largest classes against the rest; in regression the target, and its sign.
  std::vector<Goal> goals() const {
    std::vector<Goal> goals;
    const auto add = [&](bool sides, const auto& value_of) {
      Goal& goal = goals.emplace_back(Vector(rows_), targets_.weights, sides);
      for (std::size_t i = 0; i < rows_; ++i) goal.values[i] = value_of(i);
    };
    if (targets_.measure == Measure::Variance) {
      const double spread = std::sqrt(targets_.disorder / static_cast<double>(rows_));
      add(false, [&](std::size_t i) { return targets_.amounts[i] / targets_.weights[i] / spread; });
      add(true, [&](std::size_t i) { return targets_.amounts[i] > kTolerance * spread ? 1 : -1; });
      return goals;
    }
    std::vector<int> slots(targets_.totals.size());
    std::iota(slots.begin(), slots.end(), 0);
    std::ranges::stable_sort(slots, std::greater{}, [&](int s) { return targets_.totals[s]; });
    slots.resize(slots.size() == 2 ? 1 : std::min(slots.size(), kMostClassGoals));
    for (const int slot : slots) {
      add(true, [&](std::size_t i) { return targets_.slots[i] == slot ? 1 : -1; });
    }
    return goals;
  }

  // Starts from the first `count` axes.
  void fit_and_thin(const Goal& goal, std::size_t count) {
    Vector weights(axes_.size());
    std::fill_n(weights.begin(), count, 1);
    while (terms_in(weights) > 1) {
      Plane plane = plane_along(fit_direction(axes_, goal, weights));
      weights = plane.weights;
      offer(std::move(plane));
      const std::size_t drops = std::max<std::size_t>(1, terms_in(weights) / kDropOneIn);
      for (std::size_t drop = 0; drop < drops; ++drop) weights[weakest(weights)] = 0;
    }
  }

  // Among equals, such as copies of one column, the last.
  static std::size_t weakest(const Vector& weights) {
    constexpr double kAlike = 1 + 1e-4;
    std::size_t weakest = 0;
    for (std::size_t a = 0; a < weights.size(); ++a) {
      const double least = std::abs(weights[weakest]);
      if (weights[a] != 0 && (least == 0 || std::abs(weights[a]) < least * kAlike)) weakest = a;
    }
    return weakest;
  }

  // Turns the best plane towards each axis in turn, about a random row's value on that axis.
  void refine() {
    bool improved = true;
    for (int round = 0; round < kMostRounds && improved; ++round) {
      improved = false;
      for (std::size_t a = 0; a < axes_.size() && best_.cut.gain < 1 - kTolerance; ++a) {
        const double pivot = axes_[a].values[random_.below(rows_)];
        const Step turn = best_step(targets_, less(project(axes_, best_.weights), best_.cut.at),
                                    less(axes_[a].values, std::isnan(pivot) ? 0 : pivot));
        Plane turned{.weights = best_.weights, .cut = turn};
        turned.weights[a] += turn.at;
        if (cost(turned) < cost(best_)) improved |= offer(plane_along(std::move(turned.weights)));
      }
    }
  }

  // The plane over the same axes that keeps the rows furthest on the sides that they have.
  Plane widened(const Plane& plane) const {
    Goal goal{.values = project(axes_, plane.weights), .weights = Vector(rows_)};
    for (std::size_t i = 0; i < rows_; ++i) {
      goal.weights[i] = std::isnan(goal.values[i]) ? 0 : 1;
      goal.values[i] = goal.values[i] > plane.cut.at ? 1 : -1;
    }
    return plane_along(fit_direction(axes_, goal, plane.weights));
  }

  const Axes& axes_;
  const Targets& targets_;
  Random& random_;
  std::size_t rows_;
  // The linear axes, which come first.
  std::size_t features_;
  Plane best_;
};

}  // namespace

std::vector<double> best_direction(const Axes& axes, const Targets& targets, Random& random) {
  return Search(axes, targets, random).run();
}

}  // namespace melontree::oblique
