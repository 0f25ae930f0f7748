#include "table/partitioner.hpp"

#include <algorithm>
#include <utility>

namespace melontree {
namespace {

constexpr Entry kOneRow = 1U << kRowShift;
// The bits of a destination that say which of two children it is in.
constexpr int kFirstBit = 0;
constexpr int kSecondBit = 1;
constexpr std::uint32_t kAllLanes = (1U << kLanes) - 1;

template <class Entries>
Entries renumbered(Entries entries, Entries destinations) {
  return (entries & (kOneRow - 1)) | (destinations & ~(kOneRow - 1));
}

// Calls `visit(entries, destinations, lanes)`, with a bit in `lanes` for each that is of this list.
// A visit writes whole lanes over entries already seen, so what follows the list is saved and put
// back.
template <class Visit, class Finish>
[[gnu::always_inline]] inline void each_group(std::span<Entry> list,
                                              const Entry* destinations_by_position,
                                              const Visit& visit, const Finish& finish) {
  Entry* const end = list.data() + list.size();
  const WordLanes following = load_lanes(end);
  const Entry* next = list.data();
  const Entry* const last = next + (list.size() - 1) / kLanes * kLanes;
#pragma GCC unroll 2
  for (; next < last; next += kLanes) {
    const WordLanes destinations = gather(destinations_by_position, next);
    visit(renumbered(load_lanes(next), destinations), destinations, kAllLanes);
  }
  const WordLanes destinations = gather(destinations_by_position, last);
  visit(renumbered(load_lanes(last), destinations), destinations, (1U << (end - last)) - 1);
  finish();
  store_lanes(end, following);
}

}  // namespace

std::vector<SortedLists> Partitioner::partition(const SortedLists& parent, const Routing& routing,
                                                std::span<const Child> children) {
  if (parent.count_ == 0 || children.empty()) return std::vector<SortedLists>(children.size());
  if (children.size() > 2) return partition_in_many(parent, routing, children);

  // The larger child takes the front of the parent's range, where it needs no second copy.
  const std::size_t larger = children.back().size > children.front().size ? 1 : 0;
  const Child first = children[larger];
  std::vector<SortedLists> lists(children.size());
  lists[larger] = parent.part(0, first.size);
  if (children.size() == 2) {
    const Child second = children[1 - larger];
    if (!routing.spreads()) {
      lists[1 - larger] = parent.part(first.size, second.size);
      renumber(routing, first.branch, second.branch);
      partition_in_two(parent, lists[1 - larger]);
      return lists;
    }
    lists[1 - larger] = SortedLists(parent.count_, second.size);
    renumber(routing, second.branch, routing.branch_count);
    copy_one(parent, lists[1 - larger]);
  }
  renumber(routing, first.branch, routing.branch_count);
  copy_one(parent, lists[larger]);
  return lists;
}

// Rows that are spread go with the first.
void Partitioner::renumber(const Routing& routing, int first, int second) {
  const int unplaced = routing.spreads() ? -1 : first;
  Entry next_first = 1U << kFirstBit;
  Entry next_second = 1U << kSecondBit;
  Entry* destination = destinations_.data();
  for (const int branch : routing.branches) {
    const Entry if_first = -static_cast<Entry>((branch == first) | (branch == unplaced));
    const Entry if_second = -static_cast<Entry>(branch == second);
    *destination++ = (next_first & if_first) | (next_second & if_second);
    next_first += kOneRow & if_first;
    next_second += kOneRow & if_second;
  }
}

void Partitioner::copy_one(const SortedLists& parent, const SortedLists& firsts) {
  for (std::size_t index = 0; index < parent.count_; ++index) {
    Entry* first = firsts.list(index).data();
    const auto send = [&](WordLanes entries, WordLanes destinations, std::uint32_t lanes) {
      first = append_lanes(first, entries, lanes & lanes_with_bit(destinations, kFirstBit));
    };
    each_group(parent.list(index), destinations_.data(), send, [] {});
  }
}

void Partitioner::partition_in_two(const SortedLists& parent, const SortedLists& seconds) {
  Entry* const spare = spare_.data();
  for (std::size_t index = 0; index < parent.count_; ++index) {
    Entry* first = parent.list(index).data();
    Entry* second = spare;
    const auto send = [&](WordLanes entries, WordLanes destinations, std::uint32_t lanes) {
      first = append_lanes(first, entries, lanes & lanes_with_bit(destinations, kFirstBit));
      second = append_lanes(second, entries, lanes & lanes_with_bit(destinations, kSecondBit));
    };
    const auto bring_back = [&, size = seconds.size_] {
      for (std::size_t at = 0; at < size; at += kLanes)
        store_lanes(first + at, load_lanes(spare + at));
    };
    each_group(parent.list(index), destinations_.data(), send, bring_back);
  }
}

std::vector<SortedLists> Partitioner::partition_in_many(const SortedLists& parent,
                                                        const Routing& routing,
                                                        std::span<const Child> children) {
  constexpr int kNoChild = -1;
  constexpr int kEveryChild = -2;
  std::vector<int> child_of_branch(routing.branch_count, kNoChild);
  std::vector<std::size_t> starts;
  std::size_t total = 0;
  for (const auto [branch, size] : children) {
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

  std::vector<SortedLists> lists;
  lists.reserve(children.size());
  for (std::size_t child = 0; child < children.size(); ++child) {
    lists.push_back(all.part(starts[child], children[child].size));
  }
  return lists;
}

}  // namespace melontree
