#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "table/routing.hpp"
#include "table/sorted_lists.hpp"

namespace melontree {

// Deals a node's sorted lists out to its children.
class ListDealer {
 public:
  // A branch that needs lists, and how many rows it gets.
  struct Hand {
    int branch;
    std::size_t size;
  };

  explicit ListDealer(std::size_t table_rows) : seats_(table_rows), spare_(table_rows + kLanes) {}

  // Lists for each of the hands. Overwrites the parent's.
  std::vector<SortedLists> deal(const SortedLists& parent, const Routing& routing,
                                std::span<const Hand> hands);

 private:
  void seat(const Routing& routing, int first, int second);
  void deal_one(const SortedLists& parent, const SortedLists& firsts);
  void deal_two(const SortedLists& parent, const SortedLists& seconds);
  std::vector<SortedLists> deal_many(const SortedLists& parent, const Routing& routing,
                                     std::span<const Hand> hands);

  // By position in the parent, laid out as an entry: the position in the child, and which child.
  std::vector<Entry> seats_;
  std::vector<Entry> spare_;
};

}  // namespace melontree
