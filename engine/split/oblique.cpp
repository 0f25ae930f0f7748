#include "split/oblique.hpp"

#include <algorithm>
#include <cmath>

#include "numeric/random.hpp"
#include "split/oblique/axes.hpp"
#include "split/oblique/equation.hpp"
#include "split/oblique/search.hpp"
#include "table/weights.hpp"

namespace melontree {
namespace {

// The direction is sought on at most so many rows. The threshold always uses all.
constexpr std::size_t kMostSearchRows = 2000;

// One observation from each of kMostSearchRows equal stretches. Counts give what their rows would.
Sample thinned(const Sample& sample, Random& random) {
  const bool counts = holds_counts(sample);
  const double size = observations_in(sample);
  if (size <= kMostSearchRows) return counts ? repeated(sample) : sample;
  const auto start = [&](std::size_t stretch) {
    return std::floor(static_cast<double>(stretch) * size / kMostSearchRows);
  };
  Sample few;
  std::size_t at = 0;
  double passed = 0;
  for (std::size_t stretch = 0; stretch < kMostSearchRows; ++stretch) {
    constexpr double kLongestStretch = 1e18;
    const double length = std::min(start(stretch + 1) - start(stretch), kLongestStretch);
    const double picked =
        start(stretch) + static_cast<double>(random.next() % static_cast<std::uint64_t>(length));
    for (; at + 1 < sample.size(); ++at) {
      const double next = passed + (counts ? sample.weight(at) : 1);
      if (next > picked) break;
      passed = next;
    }
    few.add(sample.rows[at], counts ? 1 : sample.weight(at));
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
  targets.least_side *= static_cast<double>(few.size()) / observations_in(sample);

  oblique::Axes axes = oblique::feature_axes(data, few, targets);
  if (options.quadratic) axes = oblique::with_products(axes, targets);
  if (axes.size() < 2) return std::nullopt;
  const std::vector<double> weights = oblique::best_direction(axes, targets, random);
  if (weights.empty()) return std::nullopt;
  return oblique::write_equation(oblique::expand(axes, weights), data.features, sample.rows,
                                 oblique::targets_of(data, sample, options));
}

}  // namespace melontree
