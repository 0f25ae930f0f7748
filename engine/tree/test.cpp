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

Routing route_by_test(const Test& test, const Features& features, const Sample& sample) {
  if (const auto* cut = std::get_if<ThresholdTest>(&test)) {
    const double* numbers = features[cut->feature]->numbers().data();
    return route_each(2, sample,
                      [numbers, own = *cut](Row row) { return own.branch(numbers[row]); });
  }
  const auto* groups = std::get_if<CategoryTest>(&test);
  if (groups != nullptr && features[groups->feature]->levels() <= kFewValues) {
    const Column& column = *features[groups->feature];
    std::array<int, kFewValues + 1> by_key;  // NOLINT(*-member-init)
    std::fill_n(by_key.begin(), column.levels() + 1, kNoBranch);
    for (const auto [code, branch] : groups->values) by_key[code + 1] = branch;
    const std::uint8_t* keys = column.keys().data();
    return route_each(groups->branches, sample, [&](Row row) { return by_key[keys[row]]; });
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
