#include "table/routing.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace melontree {
namespace {

// With no jump that depends on an item: each is written to both parts, and one of them moves on.
template <class Item>
std::vector<Item> split_off(std::vector<Item>& items, const int* branches, int branch,
                            std::size_t count) {
  std::vector<Item> taken(count + 1);
  Item* kept = items.data();
  Item* next = taken.data();
  for (const Item item : items) {
    const int takes = static_cast<int>(*branches++ == branch);
    *kept = item;
    *next = item;
    kept += 1 - takes;
    next += takes;
  }
  items.resize(items.size() - count);
  taken.pop_back();
  return taken;
}

}  // namespace

bool Routing::places_all() const {
  return seconds > 0 || std::accumulate(branches.begin(), branches.end(), 0, std::bit_or{}) >= 0;
}

std::size_t Routing::count_seconds() const {
  if (seconds > 0 || branch_count != 2 || spreads() || !places_all()) return seconds;
  return std::accumulate(branches.begin(), branches.end(), 0);
}

Sample split_off(Sample& sample, const Routing& routing, int branch, std::size_t count) {
  Sample part{split_off(sample.rows, routing.branches.data(), branch, count)};
  if (sample.weighted())
    part.weights = split_off(sample.weights, routing.branches.data(), branch, count);
  return part;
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
  std::vector<Sample> parts(routing.branch_count);
  if (const std::size_t seconds = routing.count_seconds(); seconds > 0) {
    parts[0] = sample;
    parts[1] = split_off(parts[0], routing, 1, seconds);
    return parts;
  }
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
