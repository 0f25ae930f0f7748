#pragma once

#include <vector>

#include "fit/fitting.hpp"

namespace melontree {

// Features that predict the target almost alone, and so may have been derived from it: a small tree
// on that one feature, tried on rows that it has not seen, makes at most a twentieth of the
// baseline's loss. Uses a sample of the training rows.
std::vector<int> giveaways(const Fit& fit);

}  // namespace melontree
