// What a picture of the tree shows, beyond what its nodes hold.
#pragma once

#include <cmath>
#include <vector>

#include "tree/tree.hpp"

namespace melontree {

// Where a node stands in the tree.
struct Place {
  int depth = 0;
  // Ghosts are not counted, but by a ghost.
  int descendants = 0;
  // The last decision about it, or -1.
  int decision = -1;
  // It lies beneath a cut, or is not in the tree at all.
  bool ghost = true;
};

// For one class at one node.
struct ClassFigures {
  double rate = 0;
  // The rate over that at the root.
  double lift = 0;
  bool heaviest = false;
};

// Alongside the tree's `nodes`.
std::vector<Place> places_of(const Tree& tree);
// Likewise: entropy or Gini.
std::vector<double> impurities_of(const Tree& tree, Measure measure);

// Alongside the tree's `splits`: the branch that an imputed value takes, or kNoBranch.
std::vector<int> fill_branches_of(const Tree& tree);

// Alongside the tree's `counts`.
std::vector<ClassFigures> class_figures_of(const Tree& tree);

// The node's share of the root's weight.
inline double coverage_of(const Tree& tree, const Node& node) {
  return node.weight / tree.nodes[kRoot].weight;
}

inline double spread_of(const Node& node) { return std::sqrt(node.variance); }

}  // namespace melontree
