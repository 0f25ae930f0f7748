// At every node of many random trees: the counts are those of the rows that reach it, no split
// beats the one taken, ties follow the written rule, and a leaf's reason is true.
#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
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
    const Sample& all = fit_.partition.train;
    for (std::size_t i = 0; i < all.size(); ++i)
      stack[0].second.push_back({all.rows[i], all.weight(i)});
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

  // The values at the node that go the same way as the least of them.
  std::set<double> first_group(const CategoryTest& test, const oracle::Rows& rows) const {
    std::set<double> group;
    for (const auto& [row, weight] : rows) group.insert(data_.features[test.feature]->value(row));
    group.erase(kMissingCode);
    const auto branch = [&](double code) { return test.branch(static_cast<int>(code)); };
    std::erase_if(
        group, [&, first = branch(*group.begin())](double code) { return branch(code) != first; });
    return group;
  }

  // No rule says which of two groupings of equal gain is taken, though their ratios may differ, or
  // what they gain once the missing rows join. The engine's must be one of them.
  oracle::Rating as_grouped(const std::vector<oracle::Rating>& tied, const Test& test,
                            const oracle::Rows& rows) const {
    const auto found = std::ranges::find(tied, first_group(std::get<CategoryTest>(test), rows),
                                         &oracle::Rating::group);
    REQUIRE(found != tied.end());
    return *found;
  }

  // Each feature's best split, if it has one and passes any filter, from left to right.
  std::vector<oracle::Rating> rivals_at(NodeId id, const oracle::Rows& rows) const {
    std::vector<oracle::Rating> rivals;
    for (int feature = 0; feature < data_.feature_count(); ++feature) {
      const std::vector<oracle::Rating> tied = oracle::best_splits(data_, rows, feature, options_);
      if (tied.empty()) continue;
      oracle::Rating& rival = rivals.emplace_back(tied.front());
      if (rival.group.empty() || options_.branching != Branching::Subset) continue;
      const auto differs = [&](const oracle::Rating& other) {
        return std::abs(other.score - rival.score) > oracle::kTied;
      };
      if (!tree_.nodes[id].leaf() && feature_of(tree_.split(id).test) == feature) {
        rival = as_grouped(tied, tree_.split(id).test, rows);
      } else if (options_.missing == Missing::BestSide ? tied.size() > 1
                                                       : std::ranges::any_of(tied, differs)) {
        const std::vector<Candidate> shown = explain(*fit_.grown, id).candidates;
        rival =
            as_grouped(tied, *std::ranges::find(shown, feature, &Candidate::feature)->test, rows);
      }
    }
    oracle::filter(rivals, options_);
    return rivals;
  }

  void check_split(NodeId id, const oracle::Rows& rows) const {
    const std::vector<oracle::Rating> rivals = rivals_at(id, rows);
    REQUIRE(!rivals.empty());
    const double top = std::ranges::max(rivals, {}, &oracle::Rating::score).score;
    const auto tied = [&](const oracle::Rating& rival) {
      return rival.score >= top - oracle::kTied;
    };
    const oracle::Rating expected = *std::ranges::find_if(rivals, tied);

    const Test& test = tree_.split(id).test;
    REQUIRE(feature_of(test) == expected.feature);
    REQUIRE(tree_.nodes[id].ties == std::ranges::count_if(rivals, tied) - 1);
    if (const auto* cut = std::get_if<ThresholdTest>(&test)) {
      REQUIRE(cut->below == expected.below);
      // The midpoint, to the 15 digits that are printed; or the cut above all values.
      const double middle = std::isinf(cut->above) ? cut->below : (cut->below + cut->above) / 2;
      REQUIRE(std::abs(cut->threshold - middle) <=
              1e-14 * (std::abs(middle) + std::abs(cut->below)));
    } else if (!expected.group.empty()) {
      REQUIRE(first_group(std::get<CategoryTest>(test), rows) == expected.group);
    }
    if (expected.missing_branch != kNoBranch && tree_.nodes[id].child_count == 2) {
      REQUIRE(tree_.split(id).fallback == expected.missing_branch);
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
    const auto rivals = [&] { return rivals_at(id, rows); };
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
      case Stop::NoGain:
        return options_.threshold_charge && rivals().empty();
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
void audit(Criterion criterion, int classes, bool ordered = false) {
  const std::uint64_t first =
      100 * static_cast<std::uint64_t>(criterion) + 1000 * static_cast<std::uint64_t>(classes);
  for (std::uint64_t seed = first; seed < first + 60; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const bool large = seed < first + 5;
    const Dataset data = random_dataset(seed, {.rows = large ? 600 : 5 + random.below(60),
                                               .classes = classes,
                                               .missing = seed % 5 == 0 ? 0 : 0.12});
    GrowOptions options{
        .criterion = criterion,
        .branching = pick(random, {Branching::Subset, Branching::Subset, Branching::Multiway,
                                   Branching::OneVsRest}),
        .gain_filter = random.below(2) == 0,
        .missing = std::array{Missing::Drop, Missing::Fractional, Missing::Surrogate,
                              Missing::Impute, Missing::BestSide}[seed % 5],
        .max_depth = pick(random, {kNoLimit, kNoLimit, 5}),
        .min_split = pick(random, {0.0, 0.0, 8.0}),
        .min_leaf = pick(random, {0.0, 0.0, 1.0, 3.0, 6.0}),
        .min_gain = pick(random, {0.0, 0.0, 0.004}),
        .threshold_charge = classes > 0 && random.below(3) == 0,
        .scaled_min_leaf = random.below(4) == 0,
        .min_gap = pick(random, {0.0, 0.0, 0.2, 300.0})};
    for (int feature = 0; ordered && feature < data.feature_count(); ++feature) {
      if (!data.features[feature]->numeric()) options.ordered.push_back(feature);
    }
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
  SUBCASE("classification error, which has no acceleration") { audit(Criterion::Error, 3); }
  SUBCASE("classification error, two classes") { audit(Criterion::Error, 2); }
  SUBCASE("ordered categories") { audit(Criterion::GainRatio, 3, true); }
  SUBCASE("variance") { audit(Criterion::Variance, 0); }
}

// A few common values and many rare ones, so that a least size rules most cuts in order out.
Dataset skewed_categories(Random& random, int values, int classes) {
  std::vector<std::int32_t> codes;
  std::vector<std::int32_t> labels;
  std::vector<double> amounts;
  std::vector<std::int32_t> others;
  for (int code = 0; code < values; ++code) {
    const double rate = random.uniform();
    for (int left = pick(random, {1, 1, 1, 2, 3, 5, 20}); left > 0; --left) {
      codes.push_back(code);
      labels.push_back(static_cast<int>(random.uniform() < rate));
      amounts.push_back(rate + random.uniform());
      others.push_back(random.below(4) == 0 ? kMissingCode : static_cast<int>(random.below(2)));
    }
  }
  return {{categories(codes), Column::of_categories(others, 2)},
          classes > 0 ? Column::of_categories(labels, classes) : numbers(amounts)};
}

TEST_CASE("subsets are exact under a least size, however many values there are") {
  int mended = 0;
  for (std::uint64_t seed = 0; seed < 240; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const auto criterion = pick(random, {Criterion::Gini, Criterion::Entropy, Criterion::Variance});
    const int values = seed < 4 ? 14 : 3 + static_cast<int>(random.below(6));
    const Dataset data =
        skewed_categories(random, values, criterion == Criterion::Variance ? 0 : 2);
    GrowOptions options{.criterion = criterion,
                        .missing = pick(random, {Missing::Surrogate, Missing::Fractional}),
                        .min_leaf = pick(random, {1.0, 2.0, 2.5, 4.0, 7.0, 15.0})};
    Audit(data, options).run();
    const Tree exact = grow(data, options);
    options.subsets = Subsets::Ordered;
    mended += static_cast<int>(tests_of(exact) != tests_of(grow(data, options)));
  }
  CHECK(mended > 20);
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
