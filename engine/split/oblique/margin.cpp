#include "split/oblique/margin.hpp"

#include <cmath>
#include <numeric>

namespace melontree::oblique {
namespace {

using Vector = std::vector<double>;

// Enough to make collinear axes solvable, and too little to trade a row for a wider margin.
constexpr double kRidge = 1e-7;
constexpr int kMostIterations = 40;
constexpr int kMostHalvings = 30;
// The share of the loss that an iteration must remove for another to follow.
constexpr double kLeastProgress = 1e-4;

double dot(std::span<const double> left, std::span<const double> right) {
  return std::inner_product(left.begin(), left.end(), right.begin(), 0.0);
}

// Solves a positive definite system from its lower triangle, by elimination. A pivot that rounding
// has destroyed leaves its unknown at 0.
Vector solve(std::vector<Vector> matrix, Vector right) {
  const std::size_t size = right.size();
  const auto over_pivot = [&](double value, std::size_t pivot) {
    return matrix[pivot][pivot] > kRidge / 2 ? value / matrix[pivot][pivot] : 0;
  };
  for (std::size_t pivot = 0; pivot < size; ++pivot) {
    for (std::size_t i = pivot + 1; i < size; ++i) {
      const double factor = over_pivot(matrix[i][pivot], pivot);
      for (std::size_t j = pivot + 1; j <= i; ++j) matrix[i][j] -= factor * matrix[j][pivot];
      right[i] -= factor * right[pivot];
    }
  }
  for (std::size_t pivot = size; pivot-- > 0;) {
    for (std::size_t i = pivot + 1; i < size; ++i) right[pivot] -= matrix[i][pivot] * right[i];
    right[pivot] = over_pivot(right[pivot], pivot);
  }
  return right;
}

// The unknowns are the used axes' weights, then a constant.
class Fit {
 public:
  Fit(const Axes& axes, std::span<const std::size_t> used, const Goal& goal)
      : goal_{.values = {}, .weights = {}, .sides = goal.sides}, width_(used.size() + 1) {
    for (std::size_t i = 0; i < goal.values.size(); ++i) {
      if (goal.weights[i] == 0) continue;
      goal_.values.push_back(goal.values[i]);
      goal_.weights.push_back(goal.weights[i]);
      for (const std::size_t a : used) {
        points_.push_back(std::isnan(axes[a].values[i]) ? 0 : axes[a].values[i]);
      }
      points_.push_back(1);
    }
  }

  Vector minimise() const {
    Vector unknowns(width_);
    Vector sums = sums_of(unknowns);
    double loss = loss_of(unknowns, sums);
    for (int iteration = 0; iteration < kMostIterations; ++iteration) {
      Vector next = least_squares(sums);
      Vector next_sums = sums_of(next);
      double next_loss = loss_of(next, next_sums);
      for (int halving = 0; halving < kMostHalvings && next_loss >= loss; ++halving) {
        halve(next, unknowns);
        halve(next_sums, sums);
        next_loss = loss_of(next, next_sums);
      }
      if (!(next_loss < loss)) break;
      unknowns = std::move(next);
      sums = std::move(next_sums);
      if (next_loss > loss * (1 - kLeastProgress)) break;
      loss = next_loss;
    }
    return unknowns;
  }

 private:
  static void halve(Vector& far, const Vector& near) {
    for (std::size_t i = 0; i < far.size(); ++i) far[i] = (far[i] + near[i]) / 2;
  }

  std::span<const double> point(std::size_t row) const {
    return std::span(points_).subspan(row * width_, width_);
  }

  bool errs(std::size_t row, double sum) const {
    return !goal_.sides || sum * goal_.values[row] < 1;
  }

  Vector sums_of(const Vector& unknowns) const {
    Vector sums(goal_.values.size());
    for (std::size_t i = 0; i < sums.size(); ++i) sums[i] = dot(point(i), unknowns);
    return sums;
  }

  double loss_of(const Vector& unknowns, const Vector& sums) const {
    double loss = kRidge * dot(unknowns, unknowns);
    for (std::size_t i = 0; i < sums.size(); ++i) {
      const double error = sums[i] - goal_.values[i];
      if (errs(i, sums[i])) loss += goal_.weights[i] * error * error;
    }
    return loss;
  }

  // Over the rows that err now.
  Vector least_squares(const Vector& sums) const {
    std::vector<Vector> matrix(width_, Vector(width_));
    Vector right(width_);
    for (std::size_t j = 0; j < width_; ++j) matrix[j][j] = kRidge;
    for (std::size_t i = 0; i < sums.size(); ++i) {
      if (!errs(i, sums[i])) continue;
      const auto values = point(i);
      for (std::size_t j = 0; j < width_; ++j) {
        const double weighted = goal_.weights[i] * values[j];
        right[j] += weighted * goal_.values[i];
        for (std::size_t k = 0; k <= j; ++k) matrix[j][k] += weighted * values[k];
      }
    }
    return solve(std::move(matrix), std::move(right));
  }

  // Only the rows that count.
  Goal goal_;
  std::size_t width_;
  Vector points_;
};

}  // namespace

std::vector<double> fit_direction(const Axes& axes, const Goal& goal,
                                  std::span<const double> mask) {
  std::vector<std::size_t> used;
  for (std::size_t a = 0; a < axes.size(); ++a) {
    if (mask[a] != 0) used.push_back(a);
  }
  const Vector unknowns = Fit(axes, used, goal).minimise();
  Vector weights(axes.size());
  for (std::size_t j = 0; j < used.size(); ++j) weights[used[j]] = unknowns[j];
  return weights;
}

}  // namespace melontree::oblique
