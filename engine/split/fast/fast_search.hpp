// The plain search's winner, found sooner. It leaves out only work that cannot change the choice:
//   - a feature need only find splits that would tie with the best so far, or beat it;
//   - a feature whose upper bound is below that is not searched     upper_bound.hpp
//   - many-valued numbers are scanned in their sorted lists         list_search.hpp
//   - each way to part a few rows is scored once                    few_rows.hpp
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "split/fast/few_rows.hpp"
#include "split/fast/list_search.hpp"
#include "split/fast/upper_bound.hpp"
#include "split/plain_search.hpp"

namespace melontree {

class FastSearch {
 public:
  // `precedence`: the features, in the order in which they win ties.
  FastSearch(const SearchContext& context, PlainSearch& plain, std::span<const int> precedence);

  // The `candidates` of the `features` have been reset. If `thorough`, each gets its own best
  // split.
  void search(std::span<BestSplit> candidates, std::span<const int> features, const NodeRows& node,
              Bounds bounds, bool thorough);

 private:
  // What stays the same from node to node.
  struct Feature {
    // Only where its thresholds can be bounded: one of these two.
    int list = -1;
    const Ranks* ranks = nullptr;
    bool lacked = false;
    int precedence = 0;
    Entry telling_bits = 0;
  };
  // The feature to search first, whose split the others are then unlikely to reach.
  struct Favourite {
    int feature;
    int twins = 0;
    // An improvement that it probably exceeds.
    double expected = kNothingToBeat;
  };

  std::optional<Favourite> find_twins(std::span<const int> features, const NodeRows& node);
  Favourite find_upper_bounds(std::span<const int> features, const NodeRows& node);
  void search_favourite(BestSplit& best, const Favourite& favourite, const NodeRows& node,
                        const Bounds& bounds);
  void search_one(BestSplit& best, const NodeRows& node, const Bounds& bounds, bool thorough);

  const SearchContext& context_;
  PlainSearch& plain_;
  ListIndex lists_;
  ListSearch list_search_;
  UpperBound upper_bound_;
  FewRows few_rows_;
  // These are by feature.
  std::vector<Feature> features_;
  // No improvement of its splits is above this.
  std::vector<double> upper_bounds_;
  std::vector<FewRows::Cuts> cuts_;
  // Room for a list of features.
  std::vector<int> shortlist_;
};

}  // namespace melontree
