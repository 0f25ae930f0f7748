#include "table/sorted_lists.hpp"

#include <algorithm>
#include <array>

namespace melontree {
namespace {

// Masking one of these out gives the bytes by which that side's list moves on.
constexpr int kFirstSide = sizeof(Entry);
constexpr int kSecondSide = 2 * sizeof(Entry);
constexpr int kBothSides = kFirstSide | kSecondSide;

// Reads a few entries before it visits any, since a visit may write to the list behind them.
template <class Visit>
[[gnu::always_inline]] inline void each_entry(std::span<const Entry> list, const Visit& visit) {
  const Entry* next = list.data();
  const Entry* end = next + list.size();
  for (; end - next >= 4; next += 4) {
    const std::array few{next[0], next[1], next[2], next[3]};
    for (const Entry entry : few) visit(entry);
  }
  for (; next < end; ++next) visit(*next);
}

}  // namespace

// The loops below write each entry before they know whether to keep it, which spares them a branch
// that could not be predicted. So a fresh list has room for one entry too many.
SortedLists::SortedLists(std::size_t count, std::size_t size)
    : entries_(new Entry[count * (size + 1)]), count_(count), stride_(size + 1), size_(size) {}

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
  mark_sides(sample, routing, hands.front().branch, hands.back().branch);
  if (hands.size() == 1) return keep_one(parent, hands[0].size);
  return deal_two(parent, hands[0].size, hands[1].size);
}

void ListDealer::mark_sides(const Sample& sample, const Routing& routing, int first, int second) {
  const int unplaced = routing.spreads() ? kBothSides : 0;
  std::uint8_t* sides = sides_.data();
  const int* branches = routing.branches.data();
  for (const Row row : sample.rows) {
    const int branch = *branches++;
    sides[row] = static_cast<std::uint8_t>((kFirstSide * static_cast<int>(branch == first)) |
                                           (kSecondSide * static_cast<int>(branch == second)) |
                                           (unplaced * static_cast<int>(branch < 0)));
  }
}

std::vector<SortedLists> ListDealer::keep_one(const SortedLists& parent, std::size_t size) const {
  const std::uint8_t* sides = sides_.data();
  for (std::size_t index = 0; index < parent.count_; ++index) {
    Entry* kept = parent.list(index).data();
    each_entry(parent.list(index), [&](Entry entry) {
      *kept = entry;
      kept += (sides[row_of(entry)] & kFirstSide) / kFirstSide;
    });
  }
  return {parent.part(0, size)};
}

std::vector<SortedLists> ListDealer::deal_two(const SortedLists& parent, std::size_t first_size,
                                              std::size_t second_size) {
  const bool both_fit = first_size + second_size <= parent.size_;
  const SortedLists second_lists =
      both_fit ? parent.part(first_size, second_size) : SortedLists(parent.count_, second_size);
  const std::uint8_t* sides = sides_.data();
  for (std::size_t index = 0; index < parent.count_; ++index) {
    Entry* first = parent.list(index).data();
    Entry* second = both_fit ? spare_.data() : second_lists.list(index).data();
    each_entry(parent.list(index), [&](Entry entry) {
      const std::uint8_t side = sides[row_of(entry)];
      *first = entry;
      *second = entry;
      first += (side & kFirstSide) / kFirstSide;
      second += side / kSecondSide;
    });
    if (both_fit) std::copy_n(spare_.begin(), second_size, second_lists.list(index).begin());
  }
  return {parent.part(0, first_size), second_lists};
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
