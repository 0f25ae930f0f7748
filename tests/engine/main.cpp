#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include <bit>
#include <cstdint>
#include <iostream>
#include <string_view>

#include "support.hpp"

namespace melontree {
namespace {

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
    std::uint64_t digest = 0;
    for (const double figure : figures)
      digest = Random(digest ^ std::bit_cast<std::uint64_t>(figure)).next();
    std::cout << "seed " << seed << ": " << leaves_of(*result.tree) << " leaves, " << digest
              << '\n';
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
