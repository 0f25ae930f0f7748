#pragma once

#include "options.hpp"
#include "table/training_set.hpp"
#include "tree/test.hpp"

namespace melontree {

// The test that parts two neighbouring values of a feature. Its threshold is finite, and sends
// `below` to the first branch and `above`, which may be infinite, to the second.
ThresholdTest threshold_between(int feature, double below, double above,
                                const TrainingSet& training, const GrowOptions& options);

}  // namespace melontree
