#include "tree/test.hpp"

#include <utility>

namespace melontree {

Routing route_by_test(const Test& test, const Features& features, const Sample& sample) {
  Routing routing{branch_count(test), std::vector<int>(sample.size())};
  std::visit(
      [&](const auto& kind) {
        std::ranges::transform(sample.rows, routing.branches.begin(),
                               [&](Row row) { return branch_of(kind, features, row); });
      },
      test);
  return routing;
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
