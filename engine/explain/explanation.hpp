// Why a node is as it is, worked out on demand by the search that grew it.
#pragma once

#include <optional>
#include <vector>

#include "fit/fitting.hpp"
#include "split/arithmetic.hpp"
#include "split/candidate.hpp"

namespace melontree {

struct Candidate {
  int feature = kNoFeature;
  Standing standing = Standing::Best;
  // The node splits on it.
  bool taken = false;
  bool averaged = false;
  // Both, or neither.
  std::optional<Test> test{};
  std::optional<Arithmetic> arithmetic{};
  // What students get by forgetting the rows' weights, or the classes' costs, where there are any.
  std::optional<Arithmetic> without_weights{};
  std::optional<Arithmetic> without_costs{};
};

struct Explanation {
  // Scaled by any class costs.
  Tally node;
  // Best first.
  std::vector<Candidate> candidates{};
  std::optional<double> average_gain{};
};

// The node of the grown tree at which a node of any stage was decided. They differ after raising.
NodeId grown_node_of(const Tree& grown, const Tree& stage, NodeId id);

// A node of the grown tree, as growth saw it.
NodeRows grown_rows_at(const Grown& grown, NodeId id);

Explanation explain(const Grown& grown, NodeId id);

// Without the table: only the split taken, from its children's counts.
Explanation explain_from_counts(const Tree& tree, NodeId id, Criterion criterion);

// What any test would score at a node of the grown tree; nothing if it places none of the rows.
std::optional<Arithmetic> try_test(const Grown& grown, NodeId id, const Test& test);

// The rows of a set that reach a node of any stage, ghosts included.
Sample rows_at(const Fit& fit, const Tree& stage, NodeId id, RowSet set);

}  // namespace melontree
