// A forest with its rows. Each member is an ordinary fit of `problem_of` its number, which may be
// made anywhere; they are added in order, so where they were made changes nothing.
#pragma once

#include <optional>
#include <vector>

#include "fit/fitting.hpp"
#include "forest/bag.hpp"
#include "forest/forest.hpp"

namespace melontree {

// None where there are no such rows.
struct HeldOutScores {
  std::optional<Score> out_of_bag{};
  std::optional<Score> validation{};
  std::optional<Score> test{};
};

// What was known once a member had been added.
struct Round {
  int leaves = 0;
  HeldOutScores member{};
  // Out of bag, a row is answered by the members that did not draw it, if there are any yet.
  HeldOutScores forest{};
};

class Bagging {
 public:
  explicit Bagging(Problem problem);

  // Members are numbered from 1.
  Problem problem_of(int member) const;
  Sample bag_of(int member) const;
  Sample out_of_bag_of(int member) const;
  // The next member.
  void add(Tree tree);

  const Problem& problem() const { return problem_; }
  const std::vector<Member>& members() const { return members_; }
  const std::vector<Round>& rounds() const { return rounds_; }
  // The training rows as one leaf, with the costs that they resolve to, and the vote's cut-off.
  const Tree& stump() const { return stump_; }
  // Of the first so many members, each voting on every training row.
  Score training_score(std::size_t members) const;

 private:
  Draws draws_for(int member) const;
  std::optional<Score> score(const Tree& tree, const Sample& sample,
                             std::span<const double> answers) const;
  std::optional<Score> score_out_of_bag() const;

  Problem problem_;
  Partition partition_;
  Sample observations_;
  Tree stump_;
  Ballot out_of_bag_;
  Ballot validation_;
  Ballot test_;
  std::vector<Member> members_;
  std::vector<Round> rounds_;
};

}  // namespace melontree
