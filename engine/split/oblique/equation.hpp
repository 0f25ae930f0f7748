#pragma once

#include <optional>
#include <vector>

#include "split/oblique/sweep.hpp"

namespace melontree::oblique {

// The best cut across `terms`, written for people: the first coefficient is 1, and terms and digits
// are as few as send every row the same way with half the room to spare.
std::optional<ObliqueTest> write_equation(const std::vector<Term>& terms, const Features& features,
                                          const Rows& rows, const Targets& targets);

}  // namespace melontree::oblique
