// Choosing among the features, once each has its best split (section 4.2 of the watermelon book).
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "split/candidate.hpp"
#include "split/node_targets.hpp"

namespace melontree {

// Every feature's best split at a node, and which of them wins.
struct Ranking {
  // By feature, then the oblique one if that is sought.
  std::vector<BestSplit> candidates{};
  const BestSplit* best = nullptr;
  // Others as good as the best.
  int ties = 0;
  // Where the gain filter applies.
  std::optional<double> average_gain{};

  const BestSplit* of(int feature) const;
};

class Selection {
 public:
  explicit Selection(const SearchContext& context);

  std::span<const int> precedence() const { return precedence_; }
  void choose(Ranking& ranking);
  // An oblique split is harder to read than an ordinary one, so a tie is not enough.
  void challenge(Ranking& ranking, BestSplit& oblique) const;

 private:
  void filter_by_average_gain(Ranking& ranking) const;
  bool reaches(double gain, double average) const;

  const SearchContext& context_;
  // Features in the order in which they win ties.
  std::vector<int> precedence_;
  // By feature: whether its gain counts in the average.
  std::vector<bool> averaged_;
  // Room for those that compete at a node.
  std::vector<BestSplit*> competing_;
};

}  // namespace melontree
