// The space that the search works in. Every axis is standardised, so units play no part.
#pragma once

#include <span>
#include <vector>

#include "split/oblique/sweep.hpp"

namespace melontree::oblique {

struct Scale {
  double centre = 0;
  double spread = 0;
};

// A feature, or the product of two standardised ones.
struct Axis {
  int feature = kNoFeature;
  int second = kNoFeature;
  Scale feature_scale{};
  Scale second_scale{};
  Scale product_scale{};
  // For each row; NaN where missing.
  std::vector<double> values{};
  // Of its best threshold.
  double gain = 0;

  bool linear() const { return second == kNoFeature; }
};

using Axes = std::vector<Axis>;

// The numeric features that vary among the rows; of very many, those that gain most alone.
Axes feature_axes(const Dataset& data, const Sample& sample, const Targets& targets);

// The same axes, then their squares and products.
Axes with_products(const Axes& linear, const Targets& targets);

// Each row's weighted sum. Axes of weight 0 are not read, so their missing values do no harm.
std::vector<double> project(const Axes& axes, std::span<const double> weights);

// The same sum but for a constant, in the columns' own units: squares and products come first.
std::vector<Term> expand(const Axes& axes, std::span<const double> weights);

}  // namespace melontree::oblique
