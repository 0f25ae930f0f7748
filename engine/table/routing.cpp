#include "table/routing.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace melontree {
namespace {

// The usual case, with no jump that depends on a row: each is written to both parts, and one of
// them moves on.
std::vector<Sample> divide_in_two(const Rows& rows, const std::vector<int>& branches) {
  const auto seconds =
      static_cast<std::size_t>(std::accumulate(branches.begin(), branches.end(), 0));
  std::vector<Sample> parts(2);
  parts[0].rows = Rows(rows.size() - seconds + 1);
  parts[1].rows = Rows(seconds + 1);
  Row* first = parts[0].rows.data();
  Row* second = parts[1].rows.data();
  const int* branch = branches.data();
  for (const Row row : rows) {
    *first = row;
    *second = row;
    second += *branch;
    first += 1 - *branch++;
  }
  for (Sample& part : parts) part.rows.pop_back();
  return parts;
}

}  // namespace

bool Routing::places_all() const {
  return std::accumulate(branches.begin(), branches.end(), 0, std::bit_or{}) >= 0;
}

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
  if (!weighted && routing.branch_count == 2 && routing.places_all()) {
    return divide_in_two(sample.rows, routing.branches);
  }
  std::vector<Sample> parts(routing.branch_count);
  std::vector<std::size_t> filled = branch_sizes(routing);
  for (std::size_t branch = 0; branch < parts.size(); ++branch) {
    parts[branch].rows = Rows(filled[branch]);
    if (weighted) parts[branch].weights = std::vector<double>(filled[branch]);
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
