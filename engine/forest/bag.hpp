// The bootstrap: as many draws, with replacement, as there are training observations.
#pragma once

#include <cstdint>
#include <vector>

#include "options.hpp"
#include "table/sample.hpp"

namespace melontree {

// What is drawn from, one at each position. Counts are written out, so that they give the forest
// that their rows would; past kMaxRows, and for any other weights, a row is drawn with its weight.
Sample observations_of(const Sample& train);

// By position: how often `options.member` draws that observation.
using Draws = std::vector<std::uint32_t>;
Draws draws_of(std::size_t observations, const RowOptions& options);

// Each observation as often as it was drawn.
Sample in_bag(const Sample& observations, const Draws& draws);
Sample out_of_bag(const Sample& observations, const Draws& draws);

}  // namespace melontree
