#include "table/routing.hpp"

#include <algorithm>

namespace melontree {

std::vector<double> branch_weights(const Sample& sample, const Routing& routing) {
  std::vector<double> weights(routing.branch_count);
  for (std::size_t i = 0; i < sample.size(); ++i) {
    if (routing.branches[i] >= 0) weights[routing.branches[i]] += sample.weight(i);
  }
  return weights;
}

std::vector<std::size_t> branch_sizes(const Routing& routing) {
  std::vector<std::size_t> sizes(routing.branch_count);
  std::size_t unplaced = 0;
  for (const int branch : routing.branches) ++(branch >= 0 ? sizes[branch] : unplaced);
  for (std::size_t branch = 0; branch < routing.shares.size(); ++branch) {
    if (routing.shares[branch] > 0) sizes[branch] += unplaced;
  }
  return sizes;
}

std::vector<Sample> divide(const Sample& sample, const Routing& routing) {
  const bool weighted = sample.weighted() || routing.spreads();
  std::vector<Sample> parts(routing.branch_count);
  std::vector<std::size_t> filled = branch_sizes(routing);
  for (std::size_t branch = 0; branch < parts.size(); ++branch) {
    parts[branch].rows.resize(filled[branch]);
    if (weighted) parts[branch].weights.resize(filled[branch]);
  }
  std::ranges::fill(filled, 0);

  const auto send = [&](std::size_t position, std::size_t branch, double share) {
    const std::size_t at = filled[branch]++;
    parts[branch].rows[at] = sample.rows[position];
    if (weighted) parts[branch].weights[at] = sample.weight(position) * share;
  };
  for (std::size_t i = 0; i < sample.size(); ++i) {
    if (routing.branches[i] >= 0) {
      send(i, routing.branches[i], 1);
      continue;
    }
    for (std::size_t branch = 0; branch < routing.shares.size(); ++branch) {
      if (routing.shares[branch] > 0) send(i, branch, routing.shares[branch]);
    }
  }
  return parts;
}

}  // namespace melontree
