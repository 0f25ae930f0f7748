#include "split/oblique/axes.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <numeric>
#include <tuple>
#include <utility>

namespace melontree::oblique {
namespace {

// Fitting a direction costs the square of the number of axes.
constexpr std::size_t kMostFeatures = 32;
constexpr std::size_t kMostFactors = 10;
constexpr std::size_t kMostProducts = 21;

// The spread is the mean absolute deviation, which cannot overflow as a variance can. It is
// exactly 0 for a constant.
Scale standardise(std::vector<double>& values) {
  Scale scale;
  double known = 0;
  for (const double value : values) {
    if (!std::isnan(value)) scale.centre += (value - scale.centre) / ++known;
  }
  for (const double value : values) {
    if (!std::isnan(value)) scale.spread += std::abs(value - scale.centre) / known;
  }
  for (double& value : values) value = (value - scale.centre) / scale.spread;
  return scale;
}

// Keeps their order.
Axes strongest(Axes axes, std::size_t count) {
  if (axes.size() <= count) return axes;
  std::vector<std::size_t> order(axes.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater{},
                           [&](std::size_t i) { return std::round(axes[i].gain / kTolerance); });
  order.resize(count);
  std::ranges::sort(order);
  Axes kept;
  for (const std::size_t i : order) kept.push_back(std::move(axes[i]));
  return kept;
}

// The square of such a feature says nothing new.
bool two_valued(const Axis& axis) {
  std::vector<double> seen;
  for (const double value : axis.values) {
    if (!std::isnan(value) && std::ranges::find(seen, value) == seen.end()) seen.push_back(value);
    if (seen.size() > 2) return false;
  }
  return true;
}

}  // namespace

Axes feature_axes(const Dataset& data, const Sample& sample, const Targets& targets) {
  Axes axes;
  for (int feature = 0; feature < data.feature_count(); ++feature) {
    const Column& column = *data.features[feature];
    if (!column.numeric()) continue;
    Axis axis{.feature = feature};
    for (const Row row : sample.rows) axis.values.push_back(column.numbers()[row]);
    axis.feature_scale = standardise(axis.values);
    if (!std::isnormal(axis.feature_scale.spread)) continue;
    axis.gain = best_threshold(targets, axis.values).gain;
    axes.push_back(std::move(axis));
  }
  return strongest(std::move(axes), kMostFeatures);
}

Axes with_products(const Axes& linear, const Targets& targets) {
  const Axes factors = strongest(linear, kMostFactors);
  Axes products;
  for (auto left = factors.begin(); left != factors.end(); ++left) {
    for (auto right = left + (two_valued(*left) ? 1 : 0); right != factors.end(); ++right) {
      Axis product = *left;
      product.second = right->feature;
      product.second_scale = right->feature_scale;
      std::ranges::transform(left->values, right->values, product.values.begin(),
                             std::multiplies{});
      product.product_scale = standardise(product.values);
      if (product.product_scale.spread < kTolerance) continue;
      product.gain = best_threshold(targets, product.values).gain;
      products.push_back(std::move(product));
    }
  }
  Axes axes = linear;
  for (Axis& product : strongest(std::move(products), kMostProducts)) {
    axes.push_back(std::move(product));
  }
  return axes;
}

std::vector<double> project(const Axes& axes, std::span<const double> weights) {
  std::vector<double> sums(axes.front().values.size());
  for (std::size_t a = 0; a < axes.size(); ++a) {
    if (weights[a] == 0) continue;
    for (std::size_t i = 0; i < sums.size(); ++i) sums[i] += weights[a] * axes[a].values[i];
  }
  return sums;
}

std::vector<Term> expand(const Axes& axes, std::span<const double> weights) {
  // Keyed in the order in which a book writes them: x², y², xy, x, y.
  std::map<std::tuple<bool, bool, int, int>, double> coefficients;
  const auto add = [&](double coefficient, int feature, int second = kNoFeature) {
    coefficients[{second == kNoFeature, feature != second, feature, second}] += coefficient;
  };
  for (std::size_t a = 0; a < axes.size(); ++a) {
    const Axis& axis = axes[a];
    const double slope = weights[a] / axis.feature_scale.spread;
    if (axis.linear()) {
      add(slope, axis.feature);
      continue;
    }
    // (x - a)(y - b) = xy - bx - ay + ab
    const double curve = slope / axis.second_scale.spread / axis.product_scale.spread;
    add(curve, axis.feature, axis.second);
    add(-curve * axis.second_scale.centre, axis.feature);
    add(-curve * axis.feature_scale.centre, axis.second);
  }
  std::vector<Term> terms;
  for (const auto& [key, coefficient] : coefficients) {
    if (coefficient != 0) terms.push_back({coefficient, std::get<2>(key), std::get<3>(key)});
  }
  return terms;
}

}  // namespace melontree::oblique
