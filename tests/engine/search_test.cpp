// At every node of many random trees: the counts are those of the rows that reach it, no split
// beats the one taken, ties follow the written rule, and a leaf's reason is true.
#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "explain/explanation.hpp"
#include "oracle.hpp"
#include "support.hpp"
#include "tree/predictor.hpp"

namespace melontree {
namespace {

doctest::Approx about(double value) { return doctest::Approx(value).epsilon(1e-8); }

class Audit {
 public:
  Audit(const Dataset& data, const GrowOptions& options)
      : fit_(fit_all(data, {.grow = options})),
        tree_(*fit_.tree),
        data_(fit_.grown->training.data()),
        options_(options) {}

  void run() {
    std::vector<std::pair<NodeId, oracle::Rows>> stack(1);
    for (const Row row : fit_.partition.train) stack[0].second.push_back({row, 1});
    while (!stack.empty()) {
      const auto [id, rows] = std::move(stack.back());
      stack.pop_back();
      CAPTURE(id);
      check_counts(id, rows);
      if (tree_.nodes[id].leaf()) {
        REQUIRE(stop_is_true(id, rows));
        continue;
      }
      check_split(id, rows);
      NodeId child = tree_.nodes[id].first_child;
      for (oracle::Rows& part : divide(id, rows)) stack.emplace_back(child++, std::move(part));
    }
  }

 private:
  void check_counts(NodeId id, const oracle::Rows& rows) const {
    const oracle::Sums sums = oracle::sums_of(data_, rows);
    const Node& node = tree_.nodes[id];
    REQUIRE(node.weight == about(sums.weight));
    if (rows.empty()) {
      REQUIRE(node.value == tree_.nodes[node.parent].value);
    } else if (data_.regression()) {
      REQUIRE(node.value == about(sums.sum / sums.weight));
      REQUIRE(node.variance == about(sums.impurity(Criterion::Variance)));
    } else {
      const Tally tally = tree_.tally(id);
      for (int label = 0; label < data_.classes(); ++label) {
        REQUIRE(tally.counts[label] == about(sums.counts[label]));
      }
      const double most = std::ranges::max(sums.counts) - oracle::kTied;
      const auto first = std::ranges::find_if(sums.counts, [&](double n) { return n >= most; });
      REQUIRE(node.value == static_cast<double>(first - sums.counts.begin()));
    }
  }

  void check_split(NodeId id, const oracle::Rows& rows) const {
    const std::vector<oracle::Rating> rivals = oracle::candidates(data_, rows, options_);
    REQUIRE(!rivals.empty());
    const double top = std::ranges::max(rivals, {}, &oracle::Rating::score).score;
    const auto tied = [&](const oracle::Rating& rival) {
      return rival.score >= top - oracle::kTied;
    };
    const oracle::Rating expected = *std::ranges::find_if(rivals, tied);

    const Test& test = tree_.split(id).test;
    REQUIRE(oracle::rate(data_, rows, test, options_.criterion).score == about(top));
    REQUIRE(feature_of(test) == expected.feature);
    REQUIRE(tree_.nodes[id].ties == std::ranges::count_if(rivals, tied) - 1);
    if (const auto* cut = std::get_if<ThresholdTest>(&test)) {
      REQUIRE(cut->below == expected.below);
      // The midpoint, to the 15 digits that are printed.
      const double magnitude = std::max(std::abs(cut->below), std::abs(cut->above));
      REQUIRE(std::abs(cut->threshold - (cut->below + cut->above) / 2) <= 1e-14 * magnitude);
    }
    REQUIRE(expected.gain >= options_.min_gain - oracle::kTied);
    REQUIRE(tree_.nodes[id].weight >= options_.min_split - oracle::kTied);
    REQUIRE(depth_of(tree_, id) < options_.max_depth);
    // Explaining a node goes through the table again, so only some are asked.
    if (id % 16 == 0) check_explanation(id, rivals);
  }

  void check_explanation(NodeId id, const std::vector<oracle::Rating>& rivals) const {
    const std::vector<Candidate> candidates = explain(*fit_.grown, id).candidates;
    REQUIRE(candidates.front().test == tree_.split(id).test);
    for (const oracle::Rating& rival : rivals) {
      const auto own = std::ranges::find(candidates, rival.feature, &Candidate::feature);
      REQUIRE(own->arithmetic.value().gain == about(rival.gain));
    }
  }

  bool stop_is_true(NodeId id, const oracle::Rows& rows) const {
    const oracle::Sums sums = oracle::sums_of(data_, rows);
    const auto rivals = [&] { return oracle::candidates(data_, rows, options_); };
    switch (tree_.nodes[id].stop) {
      case Stop::Pure:
        return sums.weight * sums.impurity(options_.criterion) < 1e-7;
      case Stop::Empty:
        return rows.empty();
      case Stop::Light:
        return sums.weight <= 1 + oracle::kTied;
      case Stop::MaxDepth:
        return depth_of(tree_, id) == options_.max_depth;
      case Stop::MinSplit:
        return sums.weight < options_.min_split;
      case Stop::MinLeaf:
        return options_.min_leaf > 0 && rivals().empty();
      case Stop::NoSplit:
        return rivals().empty();
      case Stop::MinGain:
        return std::ranges::max(rivals(), {}, &oracle::Rating::score).gain < options_.min_gain;
      default:
        return false;
    }
  }

  // Rows that are not spread must go where prediction sends them.
  std::vector<oracle::Rows> divide(NodeId id, const oracle::Rows& rows) const {
    const Predictor predictor(tree_, fit_.problem.data.features);
    std::vector<oracle::Rows> parts(tree_.nodes[id].child_count);
    oracle::Rows spread;
    for (const oracle::WeightedRow entry : rows) {
      const RouteStep step = predictor.step(id, entry.row);
      const bool whole = options_.missing != Missing::Fractional || step.by == RouteKind::Test;
      (whole ? parts[step.branch] : spread).push_back(entry);
    }
    const double known =
        oracle::sums_of(data_, rows).weight - oracle::sums_of(data_, spread).weight;
    for (oracle::Rows& part : parts) {
      if (part.empty()) continue;
      const double share = oracle::sums_of(data_, part).weight / known;
      for (const auto& [row, weight] : spread) part.push_back({row, weight * share});
    }
    return parts;
  }

  const Fit fit_;
  const Tree& tree_;
  const Dataset& data_;
  const GrowOptions options_;
};

// Tables of 700 rows reach the sorted lists and the skipping of blocks; small ones are full of
// ties.
void audit(Criterion criterion, int classes) {
  const std::uint64_t first =
      100 * static_cast<std::uint64_t>(criterion) + 1000 * static_cast<std::uint64_t>(classes);
  for (std::uint64_t seed = first; seed < first + 24; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const bool large = seed < first + 4;
    const Dataset data = random_dataset(seed, {.rows = large ? 700 : 5 + random.below(60),
                                               .classes = classes,
                                               .missing = seed % 4 == 0 ? 0 : 0.12});
    GrowOptions options{
        .criterion = criterion,
        .branching = pick(random, {Branching::Subset, Branching::Multiway, Branching::OneVsRest}),
        .gain_filter = random.below(2) == 0,
        .missing = std::array{Missing::Drop, Missing::Fractional, Missing::Surrogate,
                              Missing::Impute}[seed % 4],
        .max_depth = pick(random, {kNoLimit, kNoLimit, 5}),
        .min_split = pick(random, {0.0, 0.0, 8.0}),
        .min_leaf = pick(random, {0.0, 0.0, 3.0}),
        .min_gain = pick(random, {0.0, 0.0, 0.004})};
    // Ordering the values is exact only while any side is allowed. Under gain ratio, groupings of
    // equal gain may differ in ratio, and no rule says which is taken.
    if (options.branching == Branching::Subset) options.min_leaf = 0;
    if (criterion == Criterion::GainRatio) options.branching = Branching::Multiway;
    Audit(data, options).run();
  }
}

TEST_CASE("the search agrees with brute force") {
  SUBCASE("Gini, two classes") { audit(Criterion::Gini, 2); }
  SUBCASE("Gini, many classes") { audit(Criterion::Gini, 6); }
  SUBCASE("entropy, two classes") { audit(Criterion::Entropy, 2); }
  SUBCASE("entropy, many classes") { audit(Criterion::Entropy, 6); }
  SUBCASE("gain ratio, two classes") { audit(Criterion::GainRatio, 2); }
  SUBCASE("gain ratio, many classes") { audit(Criterion::GainRatio, 4); }
  SUBCASE("variance") { audit(Criterion::Variance, 0); }
}

TEST_CASE("the search agrees with brute force near the root of large tables") {
  for (const Criterion criterion : {Criterion::Gini, Criterion::Entropy, Criterion::Variance}) {
    for (const Missing missing : {Missing::Fractional, Missing::Surrogate}) {
      CAPTURE(criterion);
      CAPTURE(missing);
      const Shape shape{
          .rows = 6000, .classes = criterion == Criterion::Variance ? 0 : 2, .missing = 0.05};
      Audit(random_dataset(7, shape), {.criterion = criterion, .missing = missing, .max_depth = 3})
          .run();
    }
  }
}

}  // namespace
}  // namespace melontree
