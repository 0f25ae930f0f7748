// Sorting happens once. A node's rows are a range in one sorted list for each many-valued numeric
// feature, and a split partitions that range stably among the children, so theirs are sorted too.
//
// Here an entry names its row by position in the node's sample, and is renumbered at each split.
// What a scan looks up for a row is then packed as closely as the node is small.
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

using List = std::span<const Entry>;

inline std::size_t position_of(Entry entry) { return entry >> kRowShift; }

// The items for four entries. kLanes entries always follow a list, but they may be another node's:
// there must be an item for every training row.
template <class Item>
Lanes<Item> gather(const Item* items, const Entry* entries) {
  return Lanes<Item>{items[position_of(entries[0])], items[position_of(entries[1])],
                     items[position_of(entries[2])], items[position_of(entries[3])]};
}

// The lowest bits of an entry's hash give way to the row's class, so that a scan over classes reads
// nothing else.
inline Entry label_mask_for(const Dataset& data) {
  return std::bit_ceil(static_cast<Entry>(data.classes())) - 1;
}

// How many of a list's entries come before those that lack the value.
inline std::size_t count_known(List list) {
  if (list.empty() || is_known(list.back())) return list.size();
  return std::ranges::partition_point(list, is_known) - list.begin();
}

// Features without a list are counted into a histogram at each node.
inline bool has_list(const Column& column) { return column.numeric() && column.ranks() == nullptr; }

// Sends the entries before `cut` down the first branch, and the other known ones down the second.
// It takes over the memory of the routing given.
void route_by_list(List list, std::size_t cut, Routing& routing);

// Where a node's lists are. A loop that holds this by value need not look it up again after each
// store.
struct ListRanges {
  Entry* first;
  std::size_t count;
  std::size_t stride;
  std::size_t size;

  std::span<Entry> operator[](std::size_t index) const { return {first + index * stride, size}; }
};

class SortedLists {
 public:
  SortedLists() = default;
  SortedLists(const Dataset& data, const Sample& sample);

  // Rows that lack the value come last.
  std::span<Entry> list(std::size_t index) const { return ranges()[index]; }
  ListRanges ranges() const { return {entries_.get() + begin_, count_, stride_, size_}; }

 private:
  friend class Partitioner;

  SortedLists(std::size_t count, std::size_t size);
  SortedLists part(std::size_t begin, std::size_t size) const;

  // Shared by all nodes that own a range of it, and never zeroed, which a vector would be.
  std::shared_ptr<Entry[]> entries_;  // NOLINT(*-avoid-c-arrays)
  std::size_t count_ = 0;
  std::size_t stride_ = 0;
  std::size_t begin_ = 0;
  std::size_t size_ = 0;
};

// Which of a node's lists belongs to each feature.
class ListIndex {
 public:
  explicit ListIndex(const Dataset& data);

  // Negative if the feature has none.
  int index(int feature) const { return indexes_[feature]; }
  bool has(int feature) const { return indexes_[feature] >= 0; }
  // Empty if the feature has none.
  List of(const SortedLists& lists, int feature) const {
    return has(feature) ? lists.list(indexes_[feature]) : List{};
  }

 private:
  std::vector<int> indexes_;
};

}  // namespace melontree
