#include "table/partitioner.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace melontree {
namespace {

constexpr Entry kOneRow = 1U << kRowShift;

// Such lists get a call each, since V8 swaps in optimised code only between one call and the next.
constexpr std::size_t kLongList = 1U << 14;

// Between two children, a destination's highest bit is set for the first. The rest, doubled, has
// the bits in which the row's new entry differs from its old.
constexpr Entry kToFirst = 1U << 31;
constexpr Entry kHalfRow = kOneRow / 2;

// Among many, it is the position in the child, laid out as in an entry.
Entry renumbered(Entry entry, Entry destination) { return (entry & (kOneRow - 1)) | destination; }

// Calls `visit(entries, firsts)` on renumbered entries, with a bit in `firsts` for each that is of
// this list and goes to the first child. A visit writes whole lanes over entries already seen, so
// what follows the list is saved and put back.
template <class Visit, class Finish>
[[gnu::always_inline]] inline void each_group(std::span<Entry> list,
                                              const Entry* destinations_by_position,
                                              const Visit& visit, const Finish& finish) {
  Entry* const end = list.data() + list.size();
  const WordLanes following = load_lanes(end);
  const Entry* next = list.data();
  const Entry* const last = next + (list.size() - 1) / kLanes * kLanes;
  const auto visit_at = [&](const Entry* at, std::uint32_t lanes) {
    const WordLanes destinations = gather(destinations_by_position, at);
    visit(load_lanes(at) ^ (destinations + destinations), highest_bits(destinations) & lanes);
  };
  for (; next + kLanes < last; next += 2 * kLanes) {
    visit_at(next, ~0U);
    visit_at(next + kLanes, ~0U);
  }
  if (next < last) visit_at(next, ~0U);
  visit_at(last, (2U << (list.size() - 1) % kLanes) - 1);
  finish();
  store_lanes(end, following);
}

}  // namespace

void Partitioner::partition(const SortedLists& parent, const Routing& routing,
                            std::span<const Child> children) {
  if (parent.count_ == 0 || children.empty()) return;
  // The larger child takes the front of the parent's range, where it needs no second copy.
  const std::size_t larger = children.back().size > children.front().size ? 1 : 0;
  const bool two = children.size() == 2;
  const bool some_left_out =
      two && !routing.spreads() && children[0].size + children[1].size < parent.size_;
  if (children.size() > 2 || some_left_out) {
    partition_in_many(parent, routing, children);
    return;
  }

  const Child first = children[larger];
  *first.lists = parent.part(0, first.size);
  if (two) {
    const Child second = children[1 - larger];
    if (!routing.spreads()) {
      *second.lists = parent.part(first.size, second.size);
      renumber(routing, first.branch, second.branch);
      const ListRanges all = parent.ranges();
      const std::size_t at_once = all.size < kLongList ? all.count : 1;
      for (std::size_t index = 0; index < all.count; index += at_once) {
        partition_in_two({all[index].data(), at_once, all.stride, all.size}, second.size);
      }
      return;
    }
    *second.lists = SortedLists(parent.count_, second.size);
    renumber(routing, second.branch, routing.branch_count);
    copy_one(parent, *second.lists);
  }
  renumber(routing, first.branch, routing.branch_count);
  copy_one(parent, *first.lists);
}

// Rows that are spread go with the first. Those of neither child get position 0.
void Partitioner::renumber(const Routing& routing, int first, int second) {
  const int unplaced = routing.spreads() ? -1 : first;
  WordLanes old = WordLanes{0, 1, 2, 3} * kHalfRow;
  // Of the last row so far in each child.
  WordLanes firsts = WordLanes{} + (kToFirst - kHalfRow);
  WordLanes seconds = WordLanes{} - kHalfRow;
  const auto destinations_of = [&](IntLanes branches) {
    const auto if_first = std::bit_cast<WordLanes>((branches == first) | (branches == unplaced));
    const auto if_second = std::bit_cast<WordLanes>(branches == second);
    firsts = last_in_all(firsts) + running_sums(if_first & kHalfRow);
    seconds = last_in_all(seconds) + running_sums(if_second & kHalfRow);
    return std::exchange(old, old + static_cast<Entry>(kLanes) * kHalfRow) ^
           ((firsts & if_first) | (seconds & if_second));
  };
  const int* const branches = routing.branches.data();
  const std::size_t last = routing.branches.size() - 1;
  Entry* const destinations = destinations_.data();
  std::size_t at = 0;
  for (; at + kLanes <= last; at += kLanes) {
    store_lanes(destinations + at, destinations_of(IntLanes{branches[at], branches[at + 1],
                                                            branches[at + 2], branches[at + 3]}));
  }
  const auto up_to_last = [&](std::size_t lane) { return branches[std::min(at + lane, last)]; };
  store_lanes(destinations + at, destinations_of(IntLanes{up_to_last(0), up_to_last(1),
                                                          up_to_last(2), up_to_last(3)}));
}

[[gnu::noinline]] void Partitioner::copy_one(const SortedLists& parent, const SortedLists& firsts) {
  const Entry* const destinations = destinations_.data();
  const ListRanges from = parent.ranges();
  const ListRanges to = firsts.ranges();
  for (std::size_t index = 0; index < from.count; ++index) {
    Entry* first = to[index].data();
    const auto send = [&](WordLanes entries, std::uint32_t chosen) {
      store_lanes(first, chosen_first<false>(entries, chosen));
      first += std::popcount(chosen);
    };
    each_group(from[index], destinations, send, [] {});
  }
}

// The second child's entries wait in the spare list, backwards, so one shuffle serves both.
[[gnu::noinline]] void Partitioner::partition_in_two(ListRanges from, std::size_t seconds) {
  const Entry* const destinations = destinations_.data();
  Entry* const spare = spare_.data() + seconds + kLanes;
  for (std::size_t index = 0; index < from.count; ++index) {
    Entry* first = from[index].data();
    Entry* second = spare;
    const auto send = [&](WordLanes entries, std::uint32_t chosen) {
      const WordLanes parted = chosen_first<true>(entries, chosen);
      store_lanes(first, parted);
      store_lanes(second, parted);
      first += std::popcount(chosen);
      second += std::popcount(chosen) - static_cast<int>(kLanes);
    };
    const auto bring_back = [&] {
      for (std::size_t at = 0; at < seconds; at += kLanes)
        store_lanes(first + at, reversed(load_lanes(spare - at)));
    };
    each_group(from[index], destinations, send, bring_back);
  }
}

void Partitioner::partition_in_many(const SortedLists& parent, const Routing& routing,
                                    std::span<const Child> children) {
  constexpr int kNoChild = -1;
  constexpr int kEveryChild = -2;
  std::vector<int> child_of_branch(routing.branch_count, kNoChild);
  std::vector<std::size_t> starts;
  std::size_t total = 0;
  for (const auto [branch, size, lists] : children) {
    child_of_branch[branch] = static_cast<int>(starts.size());
    starts.push_back(std::exchange(total, total + size));
  }

  // A row that is spread has a destination in every child; its own says where these are listed.
  const int unplaced = routing.spreads() ? kEveryChild : kNoChild;
  std::vector<int> child_at(parent.size_);
  std::vector<Entry> next_destinations(children.size());
  std::vector<Entry> spread_destinations;
  for (std::size_t i = 0; i < parent.size_; ++i) {
    const int branch = routing.branches[i];
    const int child = child_at[i] = branch < 0 ? unplaced : child_of_branch[branch];
    if (child >= 0) {
      destinations_[i] =
          std::exchange(next_destinations[child], next_destinations[child] + kOneRow);
    } else if (child == kEveryChild) {
      destinations_[i] = spread_destinations.size();
      for (Entry& next : next_destinations)
        spread_destinations.push_back(std::exchange(next, next + kOneRow));
    }
  }

  const SortedLists all = total <= parent.size_ ? parent : SortedLists(parent.count_, total);
  std::vector<std::size_t> next;
  for (std::size_t index = 0; index < parent.count_; ++index) {
    std::ranges::copy(parent.list(index), spare_.begin());
    const std::span<Entry> out = all.list(index);
    next = starts;
    for (const Entry entry : std::span(spare_).first(parent.size_)) {
      const int child = child_at[position_of(entry)];
      Entry destination = destinations_[position_of(entry)];
      if (child >= 0) {
        out[next[child]++] = renumbered(entry, destination);
      } else if (child == kEveryChild) {
        for (std::size_t& at : next)
          out[at++] = renumbered(entry, spread_destinations[destination++]);
      }
    }
  }

  for (std::size_t child = 0; child < children.size(); ++child) {
    *children[child].lists = all.part(starts[child], children[child].size);
  }
}

}  // namespace melontree
