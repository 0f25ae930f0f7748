#include "table/list_dealer.hpp"

#include <algorithm>
#include <utility>

namespace melontree {
namespace {

constexpr Entry kOneRow = 1U << kRowShift;
// The bits of a seat that say which of two children it is in.
constexpr int kFirstBit = 0;
constexpr int kSecondBit = 1;
constexpr std::uint32_t kAllLanes = (1U << kLanes) - 1;

template <class Entries>
Entries renumbered(Entries entries, Entries seats) {
  return (entries & (kOneRow - 1)) | (seats & ~(kOneRow - 1));
}

// Calls `visit(entries, seats, lanes)`, with a bit in `lanes` for each that is of this list. A
// visit writes whole lanes over entries already seen, so what follows the list is saved and put
// back.
template <class Visit, class Finish>
[[gnu::always_inline]] inline void each_group(std::span<Entry> list, const Entry* seats_by_position,
                                              const Visit& visit, const Finish& finish) {
  Entry* const end = list.data() + list.size();
  const WordLanes following = load_lanes(end);
  const Entry* next = list.data();
  const Entry* const last = next + (list.size() - 1) / kLanes * kLanes;
#pragma GCC unroll 2
  for (; next < last; next += kLanes) {
    const WordLanes seats = gather(seats_by_position, next);
    visit(renumbered(load_lanes(next), seats), seats, kAllLanes);
  }
  const WordLanes seats = gather(seats_by_position, last);
  visit(renumbered(load_lanes(last), seats), seats, (1U << (end - last)) - 1);
  finish();
  store_lanes(end, following);
}

}  // namespace

std::vector<SortedLists> ListDealer::deal(const SortedLists& parent, const Routing& routing,
                                          std::span<const Hand> hands) {
  if (parent.count_ == 0 || hands.empty()) return std::vector<SortedLists>(hands.size());
  if (hands.size() > 2) return deal_many(parent, routing, hands);

  // The larger hand takes the front of the parent's range, where it needs no second copy.
  const std::size_t larger = hands.back().size > hands.front().size ? 1 : 0;
  const Hand first = hands[larger];
  std::vector<SortedLists> lists(hands.size());
  lists[larger] = parent.part(0, first.size);
  if (hands.size() == 2) {
    const Hand second = hands[1 - larger];
    if (!routing.spreads()) {
      lists[1 - larger] = parent.part(first.size, second.size);
      seat(routing, first.branch, second.branch);
      deal_two(parent, lists[1 - larger]);
      return lists;
    }
    lists[1 - larger] = SortedLists(parent.count_, second.size);
    seat(routing, second.branch, routing.branch_count);
    deal_one(parent, lists[1 - larger]);
  }
  seat(routing, first.branch, routing.branch_count);
  deal_one(parent, lists[larger]);
  return lists;
}

// Rows that are spread sit with the first.
void ListDealer::seat(const Routing& routing, int first, int second) {
  const int unplaced = routing.spreads() ? -1 : first;
  Entry next_first = 1U << kFirstBit;
  Entry next_second = 1U << kSecondBit;
  Entry* seat = seats_.data();
  for (const int branch : routing.branches) {
    const Entry if_first = -static_cast<Entry>((branch == first) | (branch == unplaced));
    const Entry if_second = -static_cast<Entry>(branch == second);
    *seat++ = (next_first & if_first) | (next_second & if_second);
    next_first += kOneRow & if_first;
    next_second += kOneRow & if_second;
  }
}

void ListDealer::deal_one(const SortedLists& parent, const SortedLists& firsts) {
  for (std::size_t index = 0; index < parent.count_; ++index) {
    Entry* first = firsts.list(index).data();
    const auto send = [&](WordLanes entries, WordLanes seats, std::uint32_t lanes) {
      first = append_lanes(first, entries, lanes & lanes_with_bit(seats, kFirstBit));
    };
    each_group(parent.list(index), seats_.data(), send, [] {});
  }
}

void ListDealer::deal_two(const SortedLists& parent, const SortedLists& seconds) {
  Entry* const spare = spare_.data();
  for (std::size_t index = 0; index < parent.count_; ++index) {
    Entry* first = parent.list(index).data();
    Entry* second = spare;
    const auto send = [&](WordLanes entries, WordLanes seats, std::uint32_t lanes) {
      first = append_lanes(first, entries, lanes & lanes_with_bit(seats, kFirstBit));
      second = append_lanes(second, entries, lanes & lanes_with_bit(seats, kSecondBit));
    };
    const auto bring_back = [&, size = seconds.size_] {
      for (std::size_t at = 0; at < size; at += kLanes)
        store_lanes(first + at, load_lanes(spare + at));
    };
    each_group(parent.list(index), seats_.data(), send, bring_back);
  }
}

std::vector<SortedLists> ListDealer::deal_many(const SortedLists& parent, const Routing& routing,
                                               std::span<const Hand> hands) {
  constexpr int kNoHand = -1;
  constexpr int kEveryHand = -2;
  std::vector<int> hand_of_branch(routing.branch_count, kNoHand);
  std::vector<std::size_t> starts;
  std::size_t total = 0;
  for (const auto [branch, size] : hands) {
    hand_of_branch[branch] = static_cast<int>(starts.size());
    starts.push_back(std::exchange(total, total + size));
  }

  // A row that is spread has a seat in every hand; its own says where these are listed.
  const int unplaced = routing.spreads() ? kEveryHand : kNoHand;
  std::vector<int> hand_at(parent.size_);
  std::vector<Entry> next_seats(hands.size());
  std::vector<Entry> spread_seats;
  for (std::size_t i = 0; i < parent.size_; ++i) {
    const int branch = routing.branches[i];
    const int hand = hand_at[i] = branch < 0 ? unplaced : hand_of_branch[branch];
    if (hand >= 0) {
      seats_[i] = std::exchange(next_seats[hand], next_seats[hand] + kOneRow);
    } else if (hand == kEveryHand) {
      seats_[i] = spread_seats.size();
      for (Entry& next : next_seats) spread_seats.push_back(std::exchange(next, next + kOneRow));
    }
  }

  const SortedLists dealt = total <= parent.size_ ? parent : SortedLists(parent.count_, total);
  std::vector<std::size_t> next;
  for (std::size_t index = 0; index < parent.count_; ++index) {
    std::ranges::copy(parent.list(index), spare_.begin());
    const std::span<Entry> out = dealt.list(index);
    next = starts;
    for (const Entry entry : std::span(spare_).first(parent.size_)) {
      const int hand = hand_at[position_of(entry)];
      Entry seat = seats_[position_of(entry)];
      if (hand >= 0) {
        out[next[hand]++] = renumbered(entry, seat);
      } else if (hand == kEveryHand) {
        for (std::size_t& at : next) out[at++] = renumbered(entry, spread_seats[seat++]);
      }
    }
  }

  std::vector<SortedLists> lists;
  lists.reserve(hands.size());
  for (std::size_t hand = 0; hand < hands.size(); ++hand) {
    lists.push_back(dealt.part(starts[hand], hands[hand].size));
  }
  return lists;
}

}  // namespace melontree
