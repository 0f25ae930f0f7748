#include "forest/forest.hpp"

#include <array>

#include "tree/predictor.hpp"

namespace melontree {
namespace {

double bytes_within(const Test& test) {
  const auto* categories = std::get_if<CategoryTest>(&test);
  const auto* oblique = std::get_if<ObliqueTest>(&test);
  return static_cast<double>(
      (categories != nullptr ? categories->values.size() * sizeof(CategoryBranch) : 0) +
      (oblique != nullptr ? oblique->terms.size() * sizeof(Term) : 0));
}

}  // namespace

Ballot vote(Members members, const Tree& stump, const Features& features, const Rows& rows) {
  Ballot ballot(rows.size(), stump);
  for (const Member& member : members) ballot.cast_all(Predictor(*member, features).answers(rows));
  return ballot;
}

std::optional<double> auc_of(const Ballot& ballot, const Column& target, const Sample& sample) {
  // By votes for the second class, then by class.
  std::vector<std::array<double, 2>> weights(sample.empty() ? 0 : ballot.voters(0) + 1);
  for (std::size_t i = 0; i < sample.size(); ++i) {
    weights[ballot.votes(i, 1)].at(target.codes()[sample.rows[i]]) += sample.weight(i);
  }
  double firsts = 0;
  double seconds = 0;
  double outranked = 0;
  for (const auto [first, second] : weights) {
    outranked += second * (firsts + first / 2);
    firsts += first;
    seconds += second;
  }
  if (firsts == 0 || seconds == 0) return std::nullopt;
  return outranked / (firsts * seconds);
}

double bytes_of(const Tree& tree) {
  auto bytes = static_cast<double>(
      tree.nodes.size() * sizeof(Node) + tree.counts.size() * sizeof(ClassWeight) +
      tree.splits.size() * (sizeof(Split) + sizeof(NodeId)) +
      tree.decisions.size() * sizeof(Decision) + tree.fills.size() * sizeof(double));
  for (const Split& split : tree.splits) {
    bytes += bytes_within(split.test);
    for (const Surrogate& surrogate : split.surrogates) {
      bytes += sizeof(Surrogate) + bytes_within(surrogate.test);
    }
  }
  return bytes;
}

}  // namespace melontree
