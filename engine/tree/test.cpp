#include "tree/test.hpp"

#include <array>
#include <utility>

namespace melontree {

namespace {

template <class BranchOf>
Routing route_each(int branch_count, const Sample& sample, const BranchOf& branch_of_row) {
  Routing routing{branch_count, std::vector<int>(sample.size())};
  std::ranges::transform(sample.rows, routing.branches.begin(), branch_of_row);
  return routing;
}

}  // namespace

// Where a column has keys they are read in place of its values, being an eighth of the size.
Routing route_by_test(const Test& test, const Features& features, const Sample& sample) {
  std::array<int, kFewValues + 1> by_key;  // NOLINT(*-member-init)
  by_key[0] = kNoBranch;
  const auto route_by_key = [&](const Column& column) {
    return route_each(branch_count(test), sample,
                      [&, keys = column.keys().data()](Row row) { return by_key[keys[row]]; });
  };
  if (const auto* cut = std::get_if<ThresholdTest>(&test)) {
    const Column& column = *features[cut->feature];
    const Ranks* ranks = column.ranks();
    if (ranks != nullptr && ranks->values.size() <= sample.size()) {
      std::ranges::transform(ranks->values, &by_key[1],
                             [&](double value) { return cut->branch(value); });
      return route_by_key(column);
    }
    return route_each(2, sample, [numbers = column.numbers().data(), own = *cut](Row row) {
      return own.branch(numbers[row]);
    });
  }
  const auto* groups = std::get_if<CategoryTest>(&test);
  if (groups != nullptr && features[groups->feature]->levels() <= kFewValues) {
    const Column& column = *features[groups->feature];
    std::fill_n(&by_key[1], column.levels(), kNoBranch);
    for (const auto [code, branch] : groups->values) by_key[code + 1] = branch;
    return route_by_key(column);
  }
  return route_each(branch_count(test), sample,
                    [&](Row row) { return branch_of(test, features, row); });
}

int branch_count(const Test& test) {
  const auto* categories = std::get_if<CategoryTest>(&test);
  return categories != nullptr ? categories->branches : 2;
}

int feature_of(const Test& test) {
  if (const auto* cut = std::get_if<ThresholdTest>(&test)) return cut->feature;
  if (const auto* categories = std::get_if<CategoryTest>(&test)) return categories->feature;
  return kNoFeature;
}

std::vector<int> features_read(const Test& test) {
  const auto* oblique = std::get_if<ObliqueTest>(&test);
  if (oblique == nullptr) return {feature_of(test)};
  std::vector<int> features;
  for (const Term& term : oblique->terms) {
    features.push_back(term.feature);
    if (term.second != kNoFeature) features.push_back(term.second);
  }
  std::ranges::sort(features);
  features.erase(std::ranges::unique(features).begin(), features.end());
  return features;
}

bool fits(const Test& test, const Features& features) {
  const auto* categories = std::get_if<CategoryTest>(&test);
  const bool readable = std::ranges::all_of(features_read(test), [&](int feature) {
    return feature >= 0 && std::cmp_less(feature, features.size()) &&
           features[feature]->numeric() == (categories == nullptr);
  });
  if (!readable || categories == nullptr) return readable;

  const int levels = features[categories->feature]->levels();
  std::int32_t previous = -1;
  for (const auto [code, branch] : categories->values) {
    if (code <= previous || code >= levels || branch < 0 || branch >= categories->branches) {
      return false;
    }
    previous = code;
  }
  return categories->branches >= 2 && categories->branches <= levels + 1;
}

}  // namespace melontree
