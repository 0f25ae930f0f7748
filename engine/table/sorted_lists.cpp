#include "table/sorted_lists.hpp"

#include <algorithm>
#include <utility>

#include "numeric/lanes.hpp"

namespace melontree {
namespace {

// Adding four rows' marks, each shifted by its lane, gives the lanes that go to either side.
constexpr std::uint32_t kFirstSide = 1;
constexpr std::uint32_t kSecondSide = 1U << kLanes;

// Visits the entries in lanes, with their marks. A visit may write to the list up to those entries.
template <class Visit>
[[gnu::always_inline]] inline void each_group(std::span<const Entry> list,
                                              const std::uint8_t* sides, const Visit& visit) {
  const auto marks_of = [sides](const Entry* at) -> std::uint32_t {
    return sides[row_of(at[0])] + 2 * sides[row_of(at[1])] +
           4 * (sides[row_of(at[2])] + 2 * sides[row_of(at[3])]);
  };
  const Entry* next = list.data();
  const Entry* const last = next + (list.size() - 1) / kLanes * kLanes;
  std::uint32_t marks = marks_of(next);
  // The next marks are fetched first, so that no load waits to learn where a visit's stores go.
#pragma GCC unroll 2
  for (; next < last; next += kLanes) {
    visit(load_lanes(next), std::exchange(marks, marks_of(next + kLanes)));
  }
  const std::size_t rest = list.data() + list.size() - last;
  visit(load_lanes(last), marks & (((1U << rest) - 1) * (kFirstSide | kSecondSide)));
}

// Writing whole lanes may spill over the end of a list, onto the next node's entries.
class SpillGuard {
 public:
  explicit SpillGuard(std::span<Entry> list)
      : end_(list.data() + list.size()), saved_(load_lanes(end_)) {}

  void restore() const { store_lanes(end_, saved_); }

 private:
  Entry* end_;
  WordLanes saved_;
};

}  // namespace

std::vector<int> list_indexes(const Dataset& data) {
  std::vector<int> indexes;
  indexes.reserve(data.features.size());
  int lists = 0;
  for (const ColumnPtr& column : data.features) indexes.push_back(has_list(*column) ? lists++ : -1);
  return indexes;
}

SortedLists::SortedLists(std::size_t count, std::size_t size)
    : entries_(new Entry[count * (size + kLanes)]),
      count_(count),
      stride_(size + kLanes),
      size_(size) {
  for (std::size_t index = 0; index < count; ++index) {
    store_lanes(list(index).data() + size, WordLanes{});
  }
}

SortedLists::SortedLists(const Dataset& data, const Sample& sample)
    : SortedLists(std::ranges::count_if(data.features,
                                        [](const ColumnPtr& column) { return has_list(*column); }),
                  sample.size()) {
  if (count_ == 0) return;
  // By row: its class, under a bit that says it is in the sample.
  std::vector<std::uint16_t> marks(data.rows());
  for (const Row row : sample.rows) {
    marks[row] = kKnownBit | (data.regression() ? 0 : data.target->codes()[row]);
  }
  const Entry label_mask = label_mask_for(data);
  std::size_t index = 0;
  for (const ColumnPtr& column : data.features) {
    if (!has_list(*column)) continue;
    Entry* out = list(index++).data();
    // Each entry is written before it is known to stay, which spares a branch.
#pragma GCC unroll 4
    for (const Entry entry : column->order()) {
      const Entry mark = marks[row_of(entry)];
      *out = (entry & ~label_mask) | (mark & label_mask);
      out += mark / kKnownBit;
    }
  }
}

SortedLists SortedLists::part(std::size_t begin, std::size_t size) const {
  SortedLists part = *this;
  part.begin_ += begin;
  part.size_ = size;
  return part;
}

std::vector<SortedLists> ListDealer::deal(const SortedLists& parent, const Sample& sample,
                                          const Routing& routing, std::span<const Hand> hands) {
  if (parent.count_ == 0 || hands.empty()) return std::vector<SortedLists>(hands.size());
  if (hands.size() > 2) return deal_many(parent, sample, routing, hands);
  // The larger hand stays where it is, and so is not copied.
  const bool swapped = hands.back().size > hands.front().size;
  const Hand& first = swapped ? hands.back() : hands.front();
  const Hand& second = swapped ? hands.front() : hands.back();
  mark_sides(sample, routing, first.branch, second.branch);
  std::vector<SortedLists> lists(hands.size());
  if (hands.size() == 1) {
    keep_one(parent);
  } else {
    lists[swapped ? 0 : 1] = deal_two(parent, first.size, second.size);
  }
  lists[swapped ? 1 : 0] = parent.part(0, first.size);
  return lists;
}

Routing ListDealer::route(std::span<const Entry> list, std::size_t firsts, const Sample& sample) {
  std::uint8_t* marks = sides_.data();
  const std::size_t known = count_known(list);
  for (const Entry entry : list.first(firsts)) marks[row_of(entry)] = kFirstSide;
  for (const Entry entry : list.first(known).subspan(firsts)) marks[row_of(entry)] = kSecondSide;
  for (const Entry entry : list.subspan(known)) marks[row_of(entry)] = 0;
  Routing routing{2, std::vector<int>(sample.size())};
  std::ranges::transform(sample.rows, routing.branches.begin(),
                         [marks](Row row) { return static_cast<int>(marks[row] / kSecondSide) - static_cast<int>(marks[row] == 0); });
  return routing;
}

void ListDealer::mark_sides(const Sample& sample, const Routing& routing, int first, int second) {
  const std::uint32_t unplaced = routing.spreads() ? kFirstSide | kSecondSide : 0;
  std::uint8_t* sides = sides_.data();
  const int* branches = routing.branches.data();
  for (const Row row : sample.rows) {
    const int branch = *branches++;
    sides[row] = static_cast<std::uint8_t>((kFirstSide * static_cast<int>(branch == first)) |
                                           (kSecondSide * static_cast<int>(branch == second)) |
                                           (unplaced * static_cast<int>(branch < 0)));
  }
}

[[gnu::noinline]] void ListDealer::keep_one(const SortedLists& parent) const {
  for (std::size_t index = 0; index < parent.count_; ++index) {
    const std::span<Entry> list = parent.list(index);
    const SpillGuard guard(list);
    Entry* kept = list.data();
    each_group(list, sides_.data(), [&](WordLanes entries, std::uint32_t marks) {
      kept = append_lanes(kept, entries, marks % kSecondSide);
    });
    guard.restore();
  }
}

[[gnu::noinline]] SortedLists ListDealer::deal_two(const SortedLists& parent, std::size_t first_size,
                                 std::size_t second_size) {
  const SortedLists second_lists = first_size + second_size <= parent.size_
                                       ? parent.part(first_size, second_size)
                                       : SortedLists(parent.count_, second_size);
  Entry* const spare = spare_.data();
  for (std::size_t index = 0; index < parent.count_; ++index) {
    const std::span<Entry> list = parent.list(index);
    const SpillGuard guard(list);
    Entry* first = list.data();
    Entry* second = spare;
    each_group(list, sides_.data(), [&](WordLanes entries, std::uint32_t marks) {
      first = append_lanes(first, entries, marks % kSecondSide);
      second = append_lanes(second, entries, marks / kSecondSide);
    });
    Entry* const home = second_lists.list(index).data();
    for (std::size_t at = 0; at < second_size; at += kLanes) {
      store_lanes(home + at, load_lanes(spare + at));
    }
    guard.restore();
  }
  return second_lists;
}

std::vector<SortedLists> ListDealer::deal_many(const SortedLists& parent, const Sample& sample,
                                               const Routing& routing,
                                               std::span<const Hand> hands) {
  constexpr int kNoHand = -1;
  constexpr int kEveryHand = -2;
  std::vector<int> hand_of(routing.branch_count, kNoHand);
  std::vector<std::size_t> starts;
  std::size_t total = 0;
  for (const auto [branch, size] : hands) {
    hand_of[branch] = static_cast<int>(starts.size());
    starts.push_back(total);
    total += size;
  }
  hand_of_row_.resize(sides_.size());
  const int unplaced = routing.spreads() ? kEveryHand : kNoHand;
  for (std::size_t i = 0; i < sample.size(); ++i) {
    hand_of_row_[sample.rows[i]] =
        routing.branches[i] < 0 ? unplaced : hand_of[routing.branches[i]];
  }

  const SortedLists dealt = total <= parent.size_ ? parent : SortedLists(parent.count_, total);
  std::vector<std::size_t> next;
  for (std::size_t index = 0; index < parent.count_; ++index) {
    std::ranges::copy(parent.list(index), spare_.begin());
    const std::span<Entry> out = dealt.list(index);
    next = starts;
    for (const Entry entry : std::span(spare_).first(parent.size_)) {
      const int hand = hand_of_row_[row_of(entry)];
      if (hand >= 0) {
        out[next[hand]++] = entry;
      } else if (hand == kEveryHand) {
        for (std::size_t& at : next) out[at++] = entry;
      }
    }
  }

  std::vector<SortedLists> lists;
  lists.reserve(hands.size());
  for (const auto [branch, size] : hands) {
    lists.push_back(dealt.part(starts[hand_of[branch]], size));
  }
  return lists;
}

}  // namespace melontree
