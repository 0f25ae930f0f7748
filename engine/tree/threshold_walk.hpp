#pragma once

#include <optional>
#include <vector>

#include "table/dataset.hpp"
#include "tree/tree.hpp"

namespace melontree {

// The tree's answers for the rows, where every test is a threshold on a column with none missing,
// and the columns are not very many. Deep in a large tree a node's rows lie far apart, so this
// takes neighbouring rows down together instead, through a copy of the tree that is small enough to
// stay in the cache.
std::optional<std::vector<double>> walk_thresholds(const Tree& tree, const Features& features,
                                                   const Rows& rows);

}  // namespace melontree
