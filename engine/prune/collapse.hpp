#pragma once

#include "tree/tree.hpp"

namespace melontree {

// From the root down, cuts each subtree whose leaves make no fewer training errors than its root.
void collapse(Tree& tree);

}  // namespace melontree
