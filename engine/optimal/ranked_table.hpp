// The search for the best small tree, after Briţa, van der Linden and Demirović (AAAI 2025).
//
//   loss      a tree's errors, then its leaves, as one integer: the less the better
//   axis      an order of the rows, each beginning of which may be a first branch
//   question  a split, in this table's own terms
//   limits    the depth and the leaves that a subtree may have
//
// The best tree on some rows is a leaf, or a question with the best tree on each branch
// (node_search). Few questions need trying, since adding rows never lowers the least loss and
// removing them lowers it by their weight at most (agenda). The last level is swept for many sets
// of rows at once (stumps).
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include "options.hpp"
#include "table/training_set.hpp"

namespace melontree::optimal {

using Weight = std::int64_t;
using Loss = std::int64_t;
// Above any tree's loss, and small enough to add a few of.
constexpr Loss kAnyLoss = std::numeric_limits<Loss>::max() / 8;

// Above the last level every grouping is tried, and there are 2¹⁵ of this many values.
constexpr int kMostValuesToGroup = 16;

// A feature with missing values has two axes: those rows come last on one, and first on the other.
struct Axis {
  int feature = 0;
  bool missing_first = false;
  // Every row in order, as `row << 1`, plus one where a new value begins.
  std::vector<std::uint32_t> entries{};
};
inline Row row_in(std::uint32_t entry) { return entry >> 1; }
inline bool begins_value(std::uint32_t entry) { return (entry & 1) != 0; }

struct Category {
  int feature = 0;
  // The training values' codes.
  std::vector<std::int32_t> codes{};
  // By row: an index into `codes`, or `missing()`.
  std::vector<int> values{};
  // A multiway split has a branch for each code, whether or not the node has it.
  bool empty_branches = false;

  int missing() const { return static_cast<int>(codes.size()); }
};

// The training rows, numbered from 0, with whole weights so that losses compare exactly.
struct RankedTable {
  RankedTable(const TrainingSet& training, const GrowOptions& options);

  std::size_t size() const { return labels.size(); }
  // The most leaves that a tree of this depth can have, or kNoLimit.
  int most_leaves(int depth) const;
  // In the rows' own weights.
  double errors_in(Loss loss) const;

  int classes = 0;
  Branching branching = Branching::Subset;
  // Each one's row in the user's table.
  Rows table_rows;
  std::vector<int> labels;
  // What an error on the row costs.
  std::vector<Weight> weights;
  Weight total_weight = 0;
  // A tree's loss is its errors × `error_loss`, plus `leaf_loss` for each leaf but one.
  Loss error_loss = 1;
  Loss leaf_loss = 1;

  std::vector<Axis> axes;
  std::vector<Category> categories;
  int most_branches = 2;

 private:
  void weigh(const std::vector<double>& costs);
  void add_axes(const TrainingSet& training, int feature);
  void add_category(const TrainingSet& training, int feature, const GrowOptions& options);

  // One unit of `weights`, in the rows' own; absent where those are whole.
  std::optional<double> unit_;
};

}  // namespace melontree::optimal
