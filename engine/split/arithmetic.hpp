#pragma once

#include <span>
#include <vector>

#include "options.hpp"
#include "table/dataset.hpp"
#include "table/tally.hpp"
#include "tree/test.hpp"

namespace melontree {

// Every figure on the way from counts to a split's score. web/core/workbench/reasons.ts says what
// each one is. Under class costs, the tallies and weights are scaled by them.
struct Arithmetic {
  Measure measure = Measure::Gini;
  Tally node{};
  Tally known{};
  std::vector<Tally> branches{};
  std::vector<double> shares{};
  double missing_weight = 0;
  double known_share = 0;
  double remaining = 0;
  double known_gain = 0;
  int cuts = 0;
  double charge = 0;
  double gain = 0;
  double split_information = 0;
  double ratio = 0;
  double score = 0;

  // What students get by not weighting the branches.
  double unweighted_remaining = 0;
  double unweighted_gain = 0;

  // Only under class costs: those, and the tallies before scaling.
  ClassCosts class_costs{};
  Tally counted_node{};
  std::vector<Tally> counted_branches{};
};

// What is taken from a numeric feature's gain for having had `cuts` thresholds to choose from.
double threshold_charge(int cuts, double node_rows);

// The entropy of the branches' weights. What they leave of the node's weight is one more branch.
double split_information(std::span<const double> branch_weights, double node_weight);

double gain_ratio(double gain, double information);

// `branches` hold the rows that have the tested value.
Arithmetic work_out(const GrowOptions& options, Tally node, std::vector<Tally> branches,
                    int cuts = 0);

// Rows that the test does not place go to `missing_branch`, if that is a branch.
std::vector<Tally> tally_branches(const Test& test, const Dataset& data, const Sample& sample,
                                  int missing_branch = kNoBranch);

// For a test that the search did not find: the branch in which the rows that it does not place gain
// most, the last of equals. kNoBranch if there are no such rows, or they take no side of their own.
int side_for_missing(const Test& test, const Dataset& data, const Sample& sample,
                     const GrowOptions& options);

}  // namespace melontree
