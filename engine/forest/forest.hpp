// A forest without its rows: trees that vote.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "forest/ballot.hpp"
#include "table/dataset.hpp"
#include "tree/tree.hpp"

namespace melontree {

using Member = std::shared_ptr<const Tree>;
using Members = std::span<const Member>;

// On some rows of any table, ascending. There is at least one member.
Ballot vote(Members members, const Tree& stump, const Features& features, const Rows& rows);

// With two classes, of a vote on the sample's rows: the chance that a row of one has more votes for
// it than a row of the other, a tie counting a half. None unless there are rows of both.
std::optional<double> auc_of(const Ballot& ballot, const Column& target, const Sample& sample);

// The memory that a tree takes.
double bytes_of(const Tree& tree);

}  // namespace melontree
