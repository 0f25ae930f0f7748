// The settings, resolved. web/core/settings/definitions.ts describes each one.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include "split/impurity.hpp"
#include "table/sample.hpp"
#include "tree/cutoff.hpp"

namespace melontree {

constexpr int kNoLimit = std::numeric_limits<int>::max();

enum class Branching : std::uint8_t { Subset, Multiway, OneVsRest };
// `Ordered` tries only cuts of the ordered values, even where `min_leaf` rules the best out.
enum class Subsets : std::uint8_t { Exact, Ordered };
// Rows to be dropped never reach the engine, so `Drop` asks only for surrogates, to predict by.
enum class Missing : std::uint8_t { Surrogate, Fractional, Impute, Drop, BestSide };
enum class Oblique : std::uint8_t { Off, Linear, Quadratic };
enum class ThresholdAt : std::uint8_t { Midpoint, RawMidpoint, LowerValue, Round };
enum class Unrouted : std::uint8_t { Heaviest, HeaviestOrStay, Blend };
enum class Pruning : std::uint8_t {
  None,
  Pre,
  ReducedError,
  ErrorBased,
  CostComplexity,
  ChiSquare,
  Penalty
};
enum class Cost : std::uint8_t { Impurity, Errors };

struct GrowOptions {
  Criterion criterion = Criterion::Gini;
  Branching branching = Branching::Subset;
  // A feature with more values than this gets no branch for those absent from a node.
  int empty_branches_up_to = 100;
  bool gain_filter = true;
  Missing missing = Missing::Surrogate;
  std::vector<int> prefer{};
  // Categorical features whose codes are in an order that two-way splits must keep.
  std::vector<int> ordered{};
  Oblique oblique = Oblique::Off;
  bool by_hand = false;
  // They scale the classes' weights in impurities, answers and pruning; not in sizes or routing.
  ClassCosts class_costs{};
  // Growth works the costs out: each is inverse to its class's training weight.
  bool balanced = false;

  int max_depth = kNoLimit;
  int max_leaves = kNoLimit;
  double min_split = 0;
  double min_leaf = 0;
  double min_gain = 0;

  bool split_on_zero_gain = true;
  ThresholdAt threshold_at = ThresholdAt::Midpoint;
  bool strict_thresholds = false;
  bool threshold_charge = false;
  bool scaled_min_leaf = false;
  double min_gap = 0;
  double tolerance = 1e-9;
  double filter_slack = 0;
  bool average_many_valued = true;
  bool values_from_table = false;
  bool fractional_stops = true;
  bool surrogates_for_all = false;
  int max_surrogates = 5;
  bool perfect_surrogates = true;
  Unrouted unrouted = Unrouted::Heaviest;
  int exhaustive_up_to = 12;
  Subsets subsets = Subsets::Exact;
  // Of the oblique search, and with `member` of the features drawn.
  int seed = 1;
  int member = 0;
  int features_per_split = kNoLimit;
  // The tests turn this off, to hold the accelerations equal to the plain search.
  bool accelerate = true;
  // Growth works this out too: see `row_weight_of`.
  double row_weight = 1;
  // A fold or a bag keeps that of the rows it came from, so that a least size means the same there.
  bool row_weight_settled = false;

  void settle_row_weight(double weight) {
    if (!std::exchange(row_weight_settled, true)) row_weight = weight;
  }

  // Weights this close are equal.
  double weight_tolerance() const { return tolerance * row_weight; }
  // A least size as a weight. Where weights are shares, one below 1 is a share already.
  double weight_of(double size) const { return size < 1 ? size : size * row_weight; }

  bool cuts_in_order(int feature) const {
    return branching != Branching::Multiway && std::ranges::find(ordered, feature) != ordered.end();
  }
  bool operator==(const GrowOptions&) const = default;
};

struct PruneOptions {
  Pruning method = Pruning::None;
  bool collapse = false;
  bool smaller_on_equal = false;
  double confidence = 0.25;
  bool raising = true;
  double slack = 0;
  // With neither, cross-validation chooses.
  std::optional<double> alpha{};
  std::optional<double> cp{};
  Cost cost = Cost::Impurity;
  // It then takes the smallest tree within one standard error of the best.
  bool one_standard_error = false;
  double significance = 0.05;
  // For each leaf, in errors.
  double penalty = 0.5;

  bool needs_validation() const {
    return method == Pruning::Pre || method == Pruning::ReducedError;
  }
  bool needs_classes() const {
    return method == Pruning::ErrorBased || method == Pruning::ChiSquare ||
           method == Pruning::Penalty;
  }
};

// Named rows come before a size. A size below 1 is a share of the rows, and otherwise a count.
struct RowOptions {
  double validation = 0;
  double test = 0;
  Rows validation_rows{};
  Rows test_rows{};
  int folds = 10;
  int seed = 1;
  // The rows of second tables. They are no part of the problem's own, so no draw or fold has them.
  Rows validation_table{};
  Rows test_table{};
  // From 1, the member of a forest whose bag stands in for the training rows.
  int member = 0;
  bool bootstrap = true;
};

struct Options {
  GrowOptions grow{};
  PruneOptions prune{};
  RowOptions rows{};
  // Applied last, to the pruned tree.
  std::optional<Cutoff> cutoff{};
};

}  // namespace melontree
