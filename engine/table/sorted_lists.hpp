// Sorting happens once. A node's rows are a range in one sorted list for each many-valued numeric
// feature, and a split deals that range out to the children in order, so theirs are sorted too.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "numeric/lanes.hpp"
#include "table/dataset.hpp"
#include "table/routing.hpp"
#include "table/sample.hpp"

namespace melontree {

// In a node's lists the lowest bits of an entry's hash give way to the row's class, so that a scan
// over classes reads nothing else.
inline Entry label_mask_for(const Dataset& data) {
  return std::bit_ceil(static_cast<Entry>(data.classes())) - 1;
}

// How many of a list's entries come before those that lack the value.
inline std::size_t count_known(std::span<const Entry> list) {
  return std::ranges::partition_point(list, is_known) - list.begin();
}

// Features without a list are counted into a histogram at each node.
inline bool has_list(const Column& column) { return column.numeric() && column.ranks() == nullptr; }

// By feature: the index of its list, or -1.
std::vector<int> list_indexes(const Dataset& data);

class SortedLists {
 public:
  SortedLists() = default;
  SortedLists(const Dataset& data, const Sample& sample);

  // `index` counts the features that have a list. Rows that lack the value come last. For reading
  // in lanes, kLanes entries of some rows always follow.
  std::span<Entry> list(std::size_t index) const {
    return {&entries_[index * stride_ + begin_], size_};
  }

 private:
  friend class ListDealer;

  SortedLists(std::size_t count, std::size_t size);
  SortedLists part(std::size_t begin, std::size_t size) const;

  // Shared by all nodes that own a range of it, and never zeroed, which a vector would be.
  std::shared_ptr<Entry[]> entries_;  // NOLINT(*-avoid-c-arrays)
  std::size_t count_ = 0;
  std::size_t stride_ = 0;
  std::size_t begin_ = 0;
  std::size_t size_ = 0;
};

class ListDealer {
 public:
  // A branch that needs lists, and how many rows it gets.
  struct Hand {
    int branch;
    std::size_t size;
  };

  explicit ListDealer(std::size_t table_rows) : sides_(table_rows), spare_(table_rows + kLanes) {}

  // The routing that sends a list's first entries one way, and its other known ones the other.
  Routing route(std::span<const Entry> list, std::size_t firsts, const Sample& sample);

  // Lists for each of the hands. Overwrites the parent's.
  std::vector<SortedLists> deal(const SortedLists& parent, const Sample& sample,
                                const Routing& routing, std::span<const Hand> hands);

 private:
  void mark_sides(const Sample& sample, const Routing& routing, int first, int second);
  // Both leave the first side's entries at the front of the parent's lists.
  void keep_one(const SortedLists& parent) const;
  SortedLists deal_two(const SortedLists& parent, std::size_t first_size, std::size_t second_size);
  std::vector<SortedLists> deal_many(const SortedLists& parent, const Sample& sample,
                                     const Routing& routing, std::span<const Hand> hands);

  // By table row: a bit for each of two children that it goes to.
  std::vector<std::uint8_t> sides_;
  // By table row: which of many children it goes to.
  std::vector<int> hand_of_row_;
  std::vector<Entry> spare_;
};

}  // namespace melontree
