// A tree as words, to pass between two running copies of one build of the engine. Never saved.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "tree/tree.hpp"

namespace melontree {

std::vector<std::uint32_t> pack(Tree tree);
Tree unpack(std::span<const std::uint32_t> words);

}  // namespace melontree
