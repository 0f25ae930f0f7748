#pragma once

#include <cstdint>

namespace melontree {

// Who settled a node: its split, its being a leaf, or its class among tied ones.
enum class Origin : std::uint8_t { Greedy, User, Lesson, Optimal };

}  // namespace melontree
