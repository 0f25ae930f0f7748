// The plain search's winner, found sooner. It leaves out only work that cannot change the choice:
//   - a feature need only find splits that would tie with the best so far, or beat it;
//   - a feature whose upper bound is below that is not searched     upper_bound.hpp
//   - many-valued numbers are scanned in their sorted lists         list_search.hpp
//   - two rows can be parted only one way, which is scored once.
#pragma once

#include <span>
#include <vector>

#include "split/fast/list_search.hpp"
#include "split/fast/upper_bound.hpp"
#include "split/plain_search.hpp"

namespace melontree {

class FastSearch {
 public:
  FastSearch(const SearchContext& context, PlainSearch& plain);

  // The `candidates` of the `features` have been reset. If `thorough`, each gets its own best
  // split.
  void search(std::span<BestSplit> candidates, std::span<const int> features, const NodeRows& node,
              Bounds bounds, bool thorough);

 private:
  int find_upper_bounds(std::span<const int> features, const NodeRows& node, bool wanted);
  double upper_bound_of(const NodeRows& node, int feature);
  void search_one(BestSplit& best, List list, const Bounds& bounds, bool thorough);

  const SearchContext& context_;
  PlainSearch& plain_;
  ListIndex lists_;
  ListSearch list_search_;
  UpperBound upper_bound_;
  // For each feature searched: no improvement of its splits is above this.
  std::vector<double> upper_bounds_;
};

}  // namespace melontree
