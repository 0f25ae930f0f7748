#include "tree/threshold_walk.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <span>

namespace melontree {
namespace {

// Null `numbers` make it a leaf, whose `figure` is its answer.
struct Fork {
  double figure = 0;
  const double* numbers = nullptr;
  NodeId first_child = 0;
};

struct Walker {
  std::uint32_t position;
  NodeId node;
};

}  // namespace

std::optional<std::vector<double>> walk_thresholds(const Tree& tree, const Features& features,
                                                   const Rows& rows) {
  if (tree.nodes[kRoot].leaf()) return std::nullopt;
  std::vector<Fork> forks(tree.nodes.size());
  for (std::size_t id = 0; id < forks.size(); ++id) {
    const Node& node = tree.nodes[id];
    forks[id].figure = node.value;
    if (node.leaf()) continue;
    const auto* cut = std::get_if<ThresholdTest>(&tree.splits[node.split].test);
    if (cut == nullptr || features[cut->feature]->has_missing()) return std::nullopt;
    const double greatest_first =
        cut->strict ? std::nextafter(cut->threshold, -std::numeric_limits<double>::infinity())
                    : cut->threshold;
    forks[id] = {greatest_first, features[cut->feature]->numbers().data(), node.first_child};
  }

  constexpr std::size_t kTogether = 256;
  std::vector<double> answers(rows.size());
  std::array<Walker, kTogether> walkers{};
  for (std::size_t first = 0; first < rows.size(); first += kTogether) {
    std::size_t walking = std::min(kTogether, rows.size() - first);
    for (std::size_t i = 0; i < walking; ++i)
      walkers[i] = {static_cast<std::uint32_t>(first + i), kRoot};
    // One level at a time, with no jump that depends on a row.
    while (walking > 0) {
      for (auto& [position, id] : std::span(walkers).first(walking)) {
        const Fork& fork = forks[id];
        id = fork.first_child + static_cast<int>(fork.numbers[rows[position]] > fork.figure);
        answers[position] = forks[id].figure;
        id = forks[id].numbers != nullptr ? id : kNoNode;
      }
      // Apart from the fetching, or each fetch would wait to learn where the last walker went.
      Walker* kept = walkers.data();
      for (const Walker walker : std::span(walkers).first(walking)) {
        *kept = walker;
        kept += static_cast<int>(walker.node != kNoNode);
      }
      walking = kept - walkers.data();
    }
  }
  return answers;
}

}  // namespace melontree
