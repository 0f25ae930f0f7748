// The tree at earlier moments of its making, and at other strengths of pruning.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "fit/fitting.hpp"

namespace melontree {

Tree after_splits(const Fit& fit, std::size_t splits);

// Pre-pruning opens the tree from the top, so nodes that await its decision are not yet split.
Tree after_decisions(const Fit& fit, std::size_t decisions);

// One tree along the cost-complexity path. Errors are RMSEs, or rates scaled by any class costs.
struct SizePoint {
  PathPoint point;
  // Alpha as a share of the root's cost.
  double cp = 0;
  // By RowSet.
  std::array<std::optional<double>, 3> errors{};
  std::optional<double> cross_validated{};
};

std::vector<SizePoint> size_curve(const Fit& fit);

}  // namespace melontree
