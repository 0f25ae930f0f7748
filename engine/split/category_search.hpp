#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "options.hpp"
#include "split/candidate.hpp"
#include "split/histogram.hpp"
#include "split/node_targets.hpp"
#include "split/sides.hpp"
#include "table/training_set.hpp"

namespace melontree {

// In the order of `groupingMethods` in web/core/workbench/reasons.ts.
enum class GroupingMethod : std::uint8_t { Multiway, OneVsRest, Ordered, Exhaustive, Heuristic };

struct Grouping {
  CategoryTest test;
  double merit = 0;
};

// What a search tried, for an explanation.
struct GroupingLog {
  static constexpr std::size_t kKept = 64;

  GroupingMethod method = GroupingMethod::Multiway;
  std::size_t tried = 0;
  // The best few, best first.
  std::vector<Grouping> best{};
};

// Finds the best way to group the values that a categorical feature has at a node.
class CategorySearch {
 public:
  CategorySearch(const TrainingSet& training, const GrowOptions& options,
                 const NodeTargets& targets)
      : training_(training), options_(options), targets_(targets), sides_(targets) {}

  void search(BestSplit& candidate, const Demands& demands, GroupingLog* log = nullptr);

 private:
  GroupingMethod method() const;
  void try_multiway();
  void try_each_against_rest(bool missing_in_rest);
  void try_in_order_of(int slot);
  void try_every_grouping();
  void try_heuristic();
  void try_single_moves();
  void describe(BestSplit& candidate);
  int best_branch_for_missing(const std::vector<double>& branches, double& merit);

  // Weighs the two sides as they stand; true if they are the best so far.
  template <class BranchOf>
  bool consider_sides(const BranchOf& branch_of_bin);
  template <class BranchOf>
  bool consider(double merit, const BranchOf& branch_of_bin);
  template <class BranchOf>
  void keep(const BranchOf& branch_of_bin);
  template <class BranchOf>
  void write_test(CategoryTest& test, const BranchOf& branch_of_bin) const;

  const TrainingSet& training_;
  const GrowOptions& options_;
  const NodeTargets& targets_;
  Sides sides_;
  Histogram histogram_;
  std::vector<std::pair<double, std::size_t>> order_;
  std::vector<double> branch_sums_;
  std::vector<double> scratch_;

  int feature_ = kNoFeature;
  Demands demands_;
  GroupingLog* log_ = nullptr;
  double best_merit_ = 0;
  // By bin; none until a grouping beats the bar.
  std::vector<int> best_branches_;
};

// Adds the training values that were absent from the node: each as an empty branch of a multiway
// split, or to the rest in one against the rest.
CategoryTest with_absent_values(CategoryTest test, const TrainingSet& training,
                                const GrowOptions& options);

}  // namespace melontree
