#pragma once

#include "table/dataset.hpp"
#include "table/sample.hpp"
#include "tree/tree.hpp"

namespace melontree {

// The tree with these rows' counts in place of its own, and every answer as it was. It is only for
// showing: it would blend and rank by the new counts.
Tree with_counts_of(const Tree& tree, const Dataset& data, const Sample& sample);

}  // namespace melontree
