#pragma once

#include <vector>

#include "optimal/question.hpp"

namespace melontree::optimal {

// One branch's least loss with one leaf, two leaves and so on; or with no limit, just the one loss.
using Offers = std::vector<Solution>;

// The best tree under a question, given its branches' offers, when they may take `spare` leaves in
// all beyond one each. Its loss is only a bound if it rests on an offer that is not exact.
Solution share_leaves(const Question& question, const std::vector<Offers>& branches, int spare,
                      Loss leaf_loss);

}  // namespace melontree::optimal
