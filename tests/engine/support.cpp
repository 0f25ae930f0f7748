#include "support.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace melontree {
namespace {

void describe(const ThresholdTest& test, std::vector<double>& out) {
  out.push_back(test.threshold);
}

void describe(const CategoryTest& test, std::vector<double>& out) {
  for (const auto [code, branch] : test.values) out.insert(out.end(), {1.0 * code, 1.0 * branch});
}

void describe(const ObliqueTest& test, std::vector<double>& out) {
  for (const Term& term : test.terms) out.push_back(term.coefficient);
  out.push_back(test.threshold);
}

// Adds the feature's effect to `signal`.
ColumnPtr random_feature(Random& random, int values, bool categorical, double missing,
                         std::vector<double>& signal) {
  std::vector<double> effects(categorical ? values : 5);
  for (double& effect : effects) effect = random.uniform();
  std::vector<std::int32_t> codes;
  std::vector<double> amounts;
  for (double& sum : signal) {
    const double position = random.uniform();
    sum += effects[static_cast<std::size_t>(position * static_cast<double>(effects.size()))];
    const bool gap = random.uniform() < missing;
    const auto code = static_cast<std::int32_t>(position * values);
    codes.push_back(gap ? kMissingCode : code);
    amounts.push_back(gap ? kNoFigure : code / 8.0 - 1);
  }
  return categorical ? Column::of_categories(codes, values) : numbers(amounts);
}

}  // namespace

ColumnPtr numbers(std::vector<double> values) { return Column::of_numbers(std::move(values)); }

ColumnPtr categories(std::vector<std::int32_t> codes) {
  const int levels = std::ranges::max(codes) + 1;
  return Column::of_categories(std::move(codes), levels);
}

ColumnPtr taken(const Column& column, const Rows& rows) {
  std::vector<double> values;
  values.reserve(rows.size());
  for (const Row row : rows) values.push_back(column.value(row));
  if (column.numeric()) return numbers(values);
  return Column::of_categories({values.begin(), values.end()}, column.levels());
}

Dataset taken(const Dataset& data, const Rows& rows) {
  Dataset part{{}, taken(*data.target, rows)};
  for (const ColumnPtr& column : data.features) part.features.push_back(taken(*column, rows));
  return part;
}

Rows first_rows(std::size_t count) {
  Rows rows(count);
  std::iota(rows.begin(), rows.end(), 0);
  return rows;
}

Dataset random_dataset(std::uint64_t seed, const Shape& shape) {
  Random random(seed);
  std::vector<double> signal(shape.rows);
  Dataset data;
  for (const int values : {1'000'000, 4, 400, 7, 30}) {
    const bool categorical = shape.categories && values < 10 && random.below(4) > 0;
    data.features.push_back(random_feature(random, values, categorical, shape.missing, signal));
  }
  random.shuffle(data.features);
  std::vector<std::int32_t> labels;
  for (double& value : signal) {
    value += random.uniform() / 2;
    labels.push_back(static_cast<int>(value * shape.classes / 2) % std::max(shape.classes, 1));
  }
  data.target = shape.classes > 0 ? Column::of_categories(labels, shape.classes) : numbers(signal);
  return data;
}

Options random_options(Random& random, const Dataset& data) {
  const auto flag = [&] { return random.below(2) == 0; };
  const auto one_of = [&]<class Enum>(Enum last) {
    return static_cast<Enum>(random.below(static_cast<std::size_t>(last) + 1));
  };
  Options options{
      .grow = {.criterion = data.regression()
                                ? Criterion::Variance
                                : pick(random, {Criterion::Gini, Criterion::Entropy,
                                                Criterion::GainRatio, Criterion::Error}),
               .branching = one_of(Branching::OneVsRest),
               .empty_branches_up_to = pick(random, {0, 100}),
               .gain_filter = flag(),
               .missing = one_of(Missing::BestSide),
               .oblique = random.below(5) == 0 ? one_of(Oblique::Quadratic) : Oblique::Off,
               .max_depth = pick(random, {kNoLimit, kNoLimit, 0, 3}),
               .max_leaves = pick(random, {kNoLimit, kNoLimit, 1, 6}),
               .min_split = pick(random, {0.0, 0.0, 9.0}),
               .min_leaf = pick(random, {0.0, 0.0, 0.5, 3.0}),
               .min_gain = pick(random, {0.0, 0.0, 0.02}),
               .split_on_zero_gain = flag(),
               .threshold_at = one_of(ThresholdAt::Round),
               .strict_thresholds = flag(),
               .threshold_charge = random.below(4) == 0,
               .scaled_min_leaf = flag(),
               .min_gap = pick(random, {0.0, 1e-5, 2.0}),
               .tolerance = pick(random, {1e-12, 1e-9, 1e-6, 0.01}),
               .average_many_valued = flag(),
               .values_from_table = flag(),
               .surrogates_for_all = flag(),
               .max_surrogates = pick(random, {0, 1, 5}),
               .perfect_surrogates = flag(),
               .unrouted = one_of(Unrouted::Blend),
               .exhaustive_up_to = pick(random, {2, 12})},
      .prune = {.method = one_of(Pruning::Penalty),
                .collapse = flag(),
                .smaller_on_equal = flag(),
                .confidence = pick(random, {1e-6, 0.25, 0.5}),
                .raising = flag(),
                .slack = pick(random, {0.0, 0.1, 50.0}),
                .cost = one_of(Cost::Errors),
                .one_standard_error = flag(),
                .significance = pick(random, {1e-6, 0.05, 0.5}),
                .penalty = pick(random, {0.0, 0.5, 2.0})},
      .rows = {.test = pick(random, {0.0, 0.2}), .folds = 3}};
  if (data.regression() && options.prune.needs_classes()) {
    options.prune.method = Pruning::None;
  }
  for (int feature = 0; feature < data.feature_count(); ++feature) {
    if (!data.features[feature]->numeric() && random.below(4) == 0)
      options.grow.ordered.push_back(feature);
  }
  if (options.prune.needs_validation()) options.rows.validation = 0.3;
  if (flag()) options.prune.cp = pick(random, {0.0, 0.02, 2.0});
  return options;
}

GrowOptions id3() {
  return {.criterion = Criterion::Entropy,
          .branching = Branching::Multiway,
          .missing = Missing::Fractional};
}

GrowOptions c45() {
  GrowOptions options = id3();
  options.criterion = Criterion::GainRatio;
  return options;
}

GrowOptions regression() { return {.criterion = Criterion::Variance}; }

Fit fit_all(const Dataset& data, const Options& options) {
  return fit({data, first_rows(data.rows()), options});
}

Tree grow(const Dataset& data, const GrowOptions& options) {
  return *fit_all(data, {.grow = options}).tree;
}

std::vector<double> tests_of(const Tree& tree) {
  std::vector<double> out;
  for (const NodeId id : preorder(tree)) {
    out.push_back(tree.nodes[id].leaf() ? 0 : tree.nodes[id].child_count);
    if (tree.nodes[id].leaf()) continue;
    out.push_back(feature_of(tree.split(id).test));
    std::visit([&](const auto& test) { describe(test, out); }, tree.split(id).test);
  }
  return out;
}

std::vector<double> contents_of(const Tree& tree) {
  std::vector<double> out = tests_of(tree);
  for (const NodeId id : preorder(tree)) {
    out.insert(out.end(), {tree.nodes[id].weight, tree.nodes[id].value, tree.nodes[id].variance});
    for (const double count : tree.tally(id).counts) out.push_back(count);
  }
  return out;
}

int depth_of(const Tree& tree, NodeId id) { return static_cast<int>(lineage(tree, id).size()) - 1; }

int leaves_of(const Tree& tree) { return leaf_counts(tree)[kRoot]; }

int root_feature(const Tree& tree) {
  return tree.nodes[kRoot].leaf() ? kNoFeature : feature_of(tree.split(kRoot).test);
}

}  // namespace melontree
