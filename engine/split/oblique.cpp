#include "split/oblique.hpp"

#include "numeric/random.hpp"
#include "split/oblique/axes.hpp"
#include "split/oblique/equation.hpp"
#include "split/oblique/search.hpp"

namespace melontree {
namespace {

// The direction is sought on at most so many rows. The threshold always uses all.
constexpr std::size_t kMostSearchRows = 2000;

// One row from each of kMostSearchRows equal stretches.
Sample thinned(const Sample& sample, Random& random) {
  if (sample.size() <= kMostSearchRows) return sample;
  const auto start = [&](std::uint64_t stretch) {
    return static_cast<std::size_t>(stretch * sample.size() / kMostSearchRows);
  };
  Sample few;
  for (std::size_t stretch = 0; stretch < kMostSearchRows; ++stretch) {
    const std::size_t position = start(stretch) + random.below(start(stretch + 1) - start(stretch));
    few.rows.push_back(sample.rows[position]);
    few.weights.push_back(sample.weight(position));
  }
  return few;
}

}  // namespace

std::optional<ObliqueTest> find_oblique_test(const Dataset& data, const Sample& sample,
                                             const ObliqueOptions& options) {
  Random random(options.seed);
  const Sample few = thinned(sample, random);
  oblique::Targets targets = oblique::targets_of(data, few, options);
  if (!std::isnormal(targets.disorder)) return std::nullopt;
  targets.least_side *= static_cast<double>(few.size()) / static_cast<double>(sample.size());

  oblique::Axes axes = oblique::feature_axes(data, few, targets);
  if (options.quadratic) axes = oblique::with_products(axes, targets);
  if (axes.size() < 2) return std::nullopt;
  const std::vector<double> weights = oblique::best_direction(axes, targets, random);
  if (weights.empty()) return std::nullopt;
  return oblique::write_equation(oblique::expand(axes, weights), data.features, sample.rows,
                                 oblique::targets_of(data, sample, options));
}

}  // namespace melontree
