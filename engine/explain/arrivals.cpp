#include "explain/arrivals.hpp"

#include <algorithm>
#include <utility>

#include "grow/distribute.hpp"
#include "refusal.hpp"

namespace melontree {
namespace {

using Way = double Arrivals::*;

struct Visit {
  NodeId id;
  Sample sample;
  // Alongside the sample's rows.
  std::vector<Way> ways;
};

// How a row that does not fit the printed test comes to take a branch.
Way way_round(const Split& split, const Features& filled, Row row) {
  if (branch_of(split.test, filled, row) != kNoBranch) return &Arrivals::filled;
  const bool stands_in = std::ranges::any_of(split.surrogates, [&](const Surrogate& surrogate) {
    return surrogate.branch(filled, row) != kNoBranch;
  });
  return stands_in ? &Arrivals::by_surrogate : &Arrivals::by_fallback;
}

}  // namespace

std::vector<Arrivals> arrivals_of(const Fit& fit, const Tree& stage,
                                  std::span<const std::int32_t> or_missing) {
  if (or_missing.size() != stage.nodes.size()) throw Refusal("noSuchNode");
  const Grown& grown = *fit.grown;
  const Features& given = fit.problem.data.features;
  // Every test on such a column places every row, so a large table need not be walked.
  const auto complete = [](const ColumnPtr& column) {
    return column->numeric() && !column->has_missing();
  };
  if (std::ranges::all_of(given, complete)) return {};
  const Dataset& data = grown.training.data();
  const Sample& all = grown.training.sample();
  std::vector<double> whole(data.rows());
  for (std::size_t i = 0; i < all.size(); ++i) whole[all.rows[i]] = all.weight(i);

  std::vector<Arrivals> arrivals;
  std::vector<Visit> stack{{kRoot, all, std::vector<Way>(all.size(), &Arrivals::fitting)}};
  // By row, at the node in hand.
  std::vector<Way> way_of(data.rows());
  while (!stack.empty()) {
    const auto [id, sample, ways] = std::move(stack.back());
    stack.pop_back();
    const Node& node = stage.nodes[id];
    if (node.leaf()) {
      if (std::ranges::all_of(ways, [](Way way) { return way == &Arrivals::fitting; })) continue;
      Arrivals& here = arrivals.emplace_back(Arrivals{.leaf = id});
      for (std::size_t i = 0; i < sample.size(); ++i) {
        here.*ways[i] += sample.weight(i);
        if (ways[i] == &Arrivals::shared) here.shared_whole += whole[sample.rows[i]];
      }
      continue;
    }

    const Split& split = stage.split(id);
    const std::vector<int> read = features_read(split.test);
    const Routing routing = route(split, data, sample, grown.options);
    for (std::size_t i = 0; i < sample.size(); ++i) {
      const Row row = sample.rows[i];
      const int branch = routing.branches[i];
      way_of[row] = branch == kNoBranch ? &Arrivals::shared : ways[i];
      if (way_of[row] != &Arrivals::fitting || branch_of(split.test, given, row) == branch)
        continue;
      const bool lacks = std::ranges::any_of(read, [&](int at) { return given[at]->missing(row); });
      if (lacks && or_missing[node.first_child + branch] != 0) continue;
      way_of[row] = way_round(split, data.features, row);
    }
    NodeId child = node.first_child;
    for (Sample& part : divide(sample, routing)) {
      std::vector<Way> ways_on(part.size());
      std::ranges::transform(part.rows, ways_on.begin(), [&](Row row) { return way_of[row]; });
      stack.push_back({child++, std::move(part), std::move(ways_on)});
    }
  }
  return arrivals;
}

}  // namespace melontree
