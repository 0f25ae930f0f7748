#include "split/oblique/plane.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace melontree::oblique {
namespace {

constexpr int kMostRounds = 6;
// A term must remove this share of the impurity left.
constexpr double kTermPrice = 0.01;
// By chance alone it puts a row or so right, so on few rows it must do more.
constexpr double kTermPriceInRows = 2;

double cost(const Plane& plane, std::size_t rows) {
  const double chance = kTermPriceInRows / static_cast<double>(rows);
  const std::size_t terms = terms_in(plane.weights);
  double cost = 1 - plane.cut.gain + chance * static_cast<double>(terms);
  for (std::size_t term = 0; term < terms; ++term) cost *= 1 + kTermPrice + chance;
  return cost;
}

std::vector<double> measured_from(std::vector<double> values, double origin) {
  for (double& value : values) value -= origin;
  return values;
}

}  // namespace

std::size_t terms_in(const std::vector<double>& weights) {
  return weights.size() - static_cast<std::size_t>(std::ranges::count(weights, 0.0));
}

Plane Space::plane_along(std::vector<double> weights) const {
  const double length =
      std::sqrt(std::inner_product(weights.begin(), weights.end(), weights.begin(), 0.0));
  if (!std::isnormal(length)) return {.weights = std::vector<double>(weights.size())};
  for (double& weight : weights) {
    weight = std::abs(weight) > kTolerance * length ? weight / length : 0;
  }
  const Step cut = best_threshold(targets, project(axes, weights));
  return {.weights = std::move(weights), .cut = cut};
}

bool Space::cheaper(const Plane& one, const Plane& than) const {
  if (one.cut.gain == 0 || than.cut.gain == 0) return one.cut.gain > 0;
  return cost(one, targets.size()) < cost(than, targets.size()) - kTolerance;
}

// Any line can be slid until it touches a row, so turning one about each row meets them all.
Plane Space::best_line(std::size_t features) const {
  Plane best{.weights = std::vector<double>(axes.size())};
  for (std::size_t x = 0; x < features; ++x) {
    for (std::size_t y = x + 1; y < features; ++y) {
      const auto& xs = axes[x].values;
      const auto& ys = axes[y].values;
      for (std::size_t row = 0; row < targets.size() && !best.perfect(); ++row) {
        const Step turn =
            best_step(targets, measured_from(xs, xs[row]), measured_from(ys, ys[row]));
        if (turn.gain <= best.cut.gain + kTolerance) continue;
        best.cut.gain = turn.gain;
        std::ranges::fill(best.weights, 0);
        best.weights[x] = 1;
        best.weights[y] = turn.at;
      }
    }
  }
  return plane_along(std::move(best.weights));
}

Plane Space::refined(Plane plane, Random& random) const {
  bool improved = plane.cut.gain > 0;
  for (int round = 0; round < kMostRounds && improved; ++round) {
    improved = false;
    for (std::size_t a = 0; a < axes.size() && !plane.perfect(); ++a) {
      const double pivot = axes[a].values[random.below(targets.size())];
      const Step turn =
          best_step(targets, measured_from(project(axes, plane.weights), plane.cut.at),
                    measured_from(axes[a].values, std::isnan(pivot) ? 0 : pivot));
      Plane turned{.weights = plane.weights, .cut = turn};
      turned.weights[a] += turn.at;
      if (!cheaper(turned, plane)) continue;
      plane = plane_along(std::move(turned.weights));
      improved = true;
    }
  }
  return plane;
}

}  // namespace melontree::oblique
