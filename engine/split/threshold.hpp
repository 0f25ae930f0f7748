#pragma once

#include "options.hpp"
#include "table/training_set.hpp"
#include "tree/test.hpp"

namespace melontree {

// The test that parts two neighbouring values of a feature. Its threshold is finite, and sends
// `below` to the first branch and `above`, which may be infinite, to the second.
ThresholdTest threshold_between(int feature, double below, double above,
                                const TrainingSet& training, const GrowOptions& options);

// The same for a surrogate's neighbours. It is never rounded: the rows that it is for lie anywhere
// between them, and must go the same way whatever the thresholds look like.
ThresholdTest surrogate_threshold(const ThresholdTest& found, const TrainingSet& training,
                                  const GrowOptions& options);

}  // namespace melontree
