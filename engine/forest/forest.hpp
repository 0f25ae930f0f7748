// A forest without its rows: trees that vote.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "forest/ballot.hpp"
#include "table/dataset.hpp"
#include "tree/tree.hpp"

namespace melontree {

using Member = std::shared_ptr<const Tree>;
using Members = std::span<const Member>;

// On some rows of any table, ascending. There is at least one member.
Ballot vote(Members members, const Features& features, const Rows& rows);

// Of the members' shapes, features, sizes and answers. Links hold it, so it must not change.
std::uint32_t fingerprint(Members members);

// The memory that a tree takes.
double bytes_of(const Tree& tree);

}  // namespace melontree
