#include "tree/threshold_walk.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <numeric>
#include <span>

namespace melontree {
namespace {

constexpr std::uint32_t kTogether = 256;
constexpr std::size_t kMostFeatures = 64;

// A leaf leads to itself.
struct Fork {
  double greatest_first = std::numeric_limits<double>::infinity();
  // Where its feature's values begin, among those of the rows in hand.
  std::uint32_t values = 0;
  std::uint32_t first_child = 0;
};

}  // namespace

std::optional<std::vector<double>> walk_thresholds(const Tree& tree, const Features& features,
                                                   const Rows& rows) {
  if (features.empty() || features.size() > kMostFeatures) return std::nullopt;
  std::vector<Fork> forks(tree.nodes.size());
  std::uint64_t asked = 0;
  for (std::uint32_t id = 0; id < forks.size(); ++id) {
    const Node& node = tree.nodes[id];
    forks[id].first_child = node.leaf() ? id : node.first_child;
    if (node.leaf()) continue;
    const auto* cut = std::get_if<ThresholdTest>(&tree.splits[node.split].test);
    if (cut == nullptr || features[cut->feature]->has_missing()) return std::nullopt;
    forks[id].greatest_first = cut->greatest_first();
    forks[id].values = cut->feature * kTogether;
    asked |= std::uint64_t{1} << cut->feature;
  }

  std::vector<double> answers(rows.size());
  std::vector<double> values(features.size() * kTogether);
  // By place among the rows in hand: its node. And the places that have not stopped.
  std::array<std::uint32_t, kTogether> nodes{};
  std::array<std::uint32_t, kTogether> walking{};
  for (std::size_t first = 0; first < rows.size(); first += kTogether) {
    const auto some =
        std::span(rows).subspan(first, std::min<std::size_t>(kTogether, rows.size() - first));
    for (std::uint64_t left = asked; left != 0; left &= left - 1) {
      const std::size_t feature = std::countr_zero(left);
      const double* const numbers = features[feature]->numbers().data();
      std::ranges::transform(some, &values[feature * kTogether],
                             [=](Row row) { return numbers[row]; });
    }
    nodes.fill(kRoot);
    std::iota(walking.begin(), walking.end(), 0);

    // Level by level, with no jump that depends on a row.
    constexpr int kLevelsBetweenLooks = 4;
    for (std::span places = std::span(walking).first(some.size()); !places.empty();) {
      for (int level = 0; level < kLevelsBetweenLooks; ++level) {
        for (const std::uint32_t place : places) {
          const Fork& fork = forks[nodes[place]];
          nodes[place] = fork.first_child +
                         static_cast<int>(values[fork.values + place] > fork.greatest_first);
        }
      }
      std::size_t kept = 0;
      for (const std::uint32_t place : places) {
        walking[kept] = place;
        kept += static_cast<int>(forks[nodes[place]].first_child != nodes[place]);
      }
      places = places.first(kept);
    }
    for (std::size_t place = 0; place < some.size(); ++place)
      answers[first + place] = tree.nodes[nodes[place]].value;
  }
  return answers;
}

}  // namespace melontree
