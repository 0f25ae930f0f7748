#include "split/knapsack.hpp"

#include <array>
#include <map>
#include <optional>
#include <ranges>

namespace melontree {
namespace {

// Enough for any 12 values, and for whole rows under any least size up to this.
constexpr std::size_t kMostLightWeights = 4096;

// Some values: those of an earlier group, and one more. The first group is empty.
struct Group {
  // Laid out as `Sums`.
  std::array<double, 3> sums{};
  std::size_t earlier = 0;
  std::size_t bin = 0;
};

Group extended(const std::vector<Group>& groups, std::size_t earlier, const Histogram& values,
               std::size_t bin) {
  Group group{groups[earlier].sums, earlier, bin};
  for (std::size_t i = 0; i < values[bin].size(); ++i) group.sums.at(i) += values[bin][i];
  return group;
}

auto branches_of(const std::vector<Group>& groups, const Group& group) {
  return [&groups, group](std::size_t bin) {
    bool held = group.bin == bin;
    for (std::size_t at = group.earlier; at != 0 && !held; at = groups[at].earlier) {
      held = groups[at].bin == bin;
    }
    return static_cast<int>(!held);
  };
}

// Were the first value to reach the least size divisible, the cut within it would beat every
// grouping that is light at this end. So they need trying only if that cut would win.
template <class Order>
bool may_win_at_start_of(const BestGrouping& best, const Order& order) {
  const Histogram& values = best.values;
  const double least = best.bounds.least_side;
  if (values[order.front().second][0] >= least) return false;
  Sides sides(best.context.targets, values.known());
  for (const auto& [key, bin] : order) {
    const double share = std::min(1.0, (least - sides.left()[0]) / values[bin][0]);
    std::array<double, 3> part{};
    for (std::size_t i = 0; i < values[bin].size(); ++i) part.at(i) = share * values[bin][i];
    sides.move_left(std::span(part).first(values[bin].size()));
    if (share < 1) break;
  }
  return sides.improvement() > best.bounds.to_beat;
}

// `sign` is 1 where the order ascends, and -1 where it descends.
template <class Order>
void try_light_groups(BestGrouping& best, const Order& order, double sign) {
  const Histogram& values = best.values;
  std::vector<Group> groups(1);
  // By weight, heaviest first: the group with the most extreme sum.
  std::map<double, std::size_t, std::greater<>> light{{0, 0}};
  std::optional<Group> winner;
  Sides sides(best.context.targets, values.known());
  for (const auto& [key, bin] : order) {
    // A new group is heavier than the one that it extends, so this loop does not meet it.
    for (const std::size_t earlier : light | std::views::values) {
      const Group group = extended(groups, earlier, values, bin);
      if (group.sums[0] >= best.bounds.least_side) {
        sides.clear();
        sides.move_left(std::span(group.sums).first(values[bin].size()));
        if (best.offer(sides, branches_of(groups, group))) winner = group;
        continue;
      }
      const auto rival = light.find(group.sums[0]);
      const bool kept = rival == light.end()
                            ? light.size() < kMostLightWeights
                            : sign * group.sums[1] < sign * groups[rival->second].sums[1];
      if (!kept) continue;
      light[group.sums[0]] = groups.size();
      groups.push_back(group);
    }
  }
  if (winner) best.keep(branches_of(groups, *winner));
}

}  // namespace

bool try_knapsack(BestGrouping& best, const ValueOrder& order) {
  const auto reversed = order | std::views::reverse;
  if (order.size() <= 2 || best.values.known()[0] < 2 * best.bounds.least_side) return false;
  if (!may_win_at_start_of(best, order) && !may_win_at_start_of(best, reversed)) return false;
  try_light_groups(best, order, 1);
  try_light_groups(best, reversed, -1);
  return true;
}

}  // namespace melontree
