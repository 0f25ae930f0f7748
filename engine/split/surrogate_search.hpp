#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "options.hpp"
#include "split/histogram.hpp"
#include "split/node_targets.hpp"
#include "table/routing.hpp"
#include "table/training_set.hpp"
#include "tree/tree.hpp"

namespace melontree {

// Finds, for each other feature, the test that sends most weight the same way as a split does.
class SurrogateSearch {
 public:
  SurrogateSearch(const TrainingSet& training, const GrowOptions& options)
      : training_(training), options_(options), lists_(training.data()) {}

  // Best first, and only those that beat sending every row down the heaviest branch.
  // `routing` holds what the test alone does with the node's rows.
  std::vector<Surrogate> search(const Test& test, const NodeRows& node, const Routing& routing);

 private:
  // A test, not yet given its threshold, and the rows that it sends the right way.
  struct Match {
    Test test;
    bool reversed = false;
    double agreeing = 0;
  };

  void load(const NodeRows& node, const Routing& routing);
  std::optional<Match> match_list(int feature, List list) const;
  std::optional<Match> match_bins(int feature) const;
  std::optional<Match> match_categories(int feature);
  bool exceeds(double weight, double other) const {
    return weight > other + options_.weight_tolerance();
  }
  double mean_target(int branch);

  const TrainingSet& training_;
  const GrowOptions& options_;
  ListIndex lists_;
  Histogram histogram_;
  // A slot for each branch, and a last one for rows that the split does not place.
  Contributions rows_;
  std::vector<double> branch_rows_;
  // By branch, worked out only if a tie needs them.
  std::vector<double> target_sums_;
  // The agreeing rows that a surrogate must exceed to be listed.
  double to_beat_ = 0;
  // By position: +1 for the first branch, -1 for the second, 0 for neither.
  std::vector<std::int32_t> leans_;
};

}  // namespace melontree
