#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include <bit>
#include <cstdint>
#include <iostream>
#include <memory>
#include <string_view>

#include "forest/bagging.hpp"
#include "forest/permutation.hpp"
#include "support.hpp"

namespace melontree {
namespace {

std::uint64_t digest_of(const std::vector<double>& figures) {
  std::uint64_t digest = 0;
  for (const double figure : figures)
    digest = Random(digest ^ std::bit_cast<std::uint64_t>(figure)).next();
  return digest;
}

// Its members, its out-of-bag losses and its importances.
std::vector<double> forest_figures(const Problem& problem) {
  constexpr int kMembers = 4;
  const auto bagging = std::make_shared<Bagging>(problem);
  std::vector<double> figures;
  for (int member = 1; member <= kMembers; ++member) {
    bagging->add(*fit(bagging->problem_of(member)).tree);
    const std::vector<double> contents = contents_of(*bagging->members().back());
    figures.insert(figures.end(), contents.begin(), contents.end());
    figures.push_back(bagging->rounds().back().forest.out_of_bag.value_or(Score{}).loss);
  }
  Permutation permutation(bagging, kMembers);
  permutation.finish();
  for (const PermutationImportance& one : permutation.result()) figures.push_back(one.rise);
  return figures;
}

// `npm test` requires the native and the wasm build to print the same lines.
void print_digests() {
  for (std::uint64_t seed = 1; seed <= 150; ++seed) {
    Random random(seed);
    const Dataset data = random_dataset(seed, {.rows = seed % 10 == 0 ? 600U : 80U,
                                               .classes = pick(random, {0, 2, 5}),
                                               .missing = pick(random, {0.0, 0.15})});
    const Fit result = fit_all(data, random_options(random, data));
    std::vector<double> figures = contents_of(*result.tree);
    for (const Decision& decision : result.tree->decisions) {
      figures.insert(figures.end(), {decision.as_leaf, decision.as_subtree});
    }
    std::cout << "seed " << seed << ": " << leaves_of(*result.tree) << " leaves, "
              << digest_of(figures) << '\n';
    if (seed % 5 != 0) continue;
    Problem forest = result.problem;
    forest.options.grow.features_per_split = 2;
    std::cout << "its forest: " << digest_of(forest_figures(forest)) << '\n';
    const Dataset numeric = random_dataset(seed, {.rows = 600, .categories = false});
    forest = {numeric, first_rows(numeric.rows()), {.grow = {.features_per_split = 2}}};
    std::cout << "a forest by ranks: " << digest_of(forest_figures(forest)) << '\n';
  }
}

}  // namespace
}  // namespace melontree

int main(int argc, char** argv) {
  if (argc == 2 && std::string_view(argv[1]) == "--digests") {
    melontree::print_digests();
    return 0;
  }
  return doctest::Context(argc, argv).run();
}
