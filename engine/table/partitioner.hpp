#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "table/routing.hpp"
#include "table/sorted_lists.hpp"

namespace melontree {

// Divides a node's sorted lists among its children, keeping each in order.
class Partitioner {
 public:
  // A branch that needs lists, how many rows it gets, and where its lists go.
  struct Child {
    int branch;
    std::size_t size;
    SortedLists* lists;
  };

  explicit Partitioner(std::size_t most_rows)
      : destinations_(most_rows + kLanes), spare_(most_rows + 2 * kLanes) {}

  // Overwrites the parent's lists.
  void partition(const SortedLists& parent, const Routing& routing,
                 std::span<const Child> children);

 private:
  void renumber(const Routing& routing, int first, int second);
  void copy_one(const SortedLists& parent, const SortedLists& firsts);
  void partition_in_two(ListRanges from, std::size_t seconds);
  void partition_in_many(const SortedLists& parent, const Routing& routing,
                         std::span<const Child> children);

  // By position in the parent: which child the row goes to, and its position there.
  std::vector<Entry> destinations_;
  std::vector<Entry> spare_;
};

}  // namespace melontree
