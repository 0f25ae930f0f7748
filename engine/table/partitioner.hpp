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
  // A branch that needs lists, and how many rows it gets.
  struct Child {
    int branch;
    std::size_t size;
  };

  explicit Partitioner(std::size_t most_rows)
      : destinations_(most_rows), spare_(most_rows + kLanes) {}

  // Lists for each of the children. Overwrites the parent's.
  std::vector<SortedLists> partition(const SortedLists& parent, const Routing& routing,
                                     std::span<const Child> children);

 private:
  void renumber(const Routing& routing, int first, int second);
  void copy_one(const SortedLists& parent, const SortedLists& firsts);
  void partition_in_two(const SortedLists& parent, const SortedLists& seconds);
  std::vector<SortedLists> partition_in_many(const SortedLists& parent, const Routing& routing,
                                             std::span<const Child> children);

  // By position in the parent, laid out as an entry: the position in the child, and which child.
  std::vector<Entry> destinations_;
  std::vector<Entry> spare_;
};

}  // namespace melontree
