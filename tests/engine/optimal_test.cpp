// The optimal search against one that tries every tree.
// NOLINTBEGIN(misc-no-recursion)
#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>
#include <utility>

#include "optimal/optimal_search.hpp"
#include "support.hpp"

namespace melontree {
namespace {

constexpr double kImpossible = 1e18;

// By number of leaves, from none: the least errors of a tree with exactly that many.
using Frontier = std::vector<double>;

class EveryTree {
 public:
  EveryTree(Dataset data, std::vector<double> costs, GrowOptions options)
      : data_(std::move(data)), costs_(std::move(costs)), options_(std::move(options)) {}

  const Frontier& best(const Rows& rows, int depth) {
    const auto [entry, fresh] = known_.try_emplace({rows, depth});
    if (!fresh) return entry->second;
    std::vector<double> counts(data_.classes());
    for (const Row row : rows) counts[data_.target->codes()[row]] += costs_[row];
    Frontier least{kImpossible,
                   std::accumulate(counts.begin(), counts.end(), 0.0) - std::ranges::max(counts)};
    if (depth > 0 && least[1] > 0) {
      for (const ColumnPtr& column : data_.features) {
        for (const std::vector<Rows>& parts : divisions(*column, rows)) {
          Frontier together{0};
          for (const Rows& part : parts) together = joined(together, best(part, depth - 1));
          least.resize(std::max(least.size(), together.size()), kImpossible);
          for (std::size_t i = 0; i < together.size(); ++i) {
            least[i] = std::min(least[i], together[i]);
          }
        }
      }
    }
    return entry->second = least;
  }

 private:
  static Frontier joined(const Frontier& one, const Frontier& other) {
    Frontier both(one.size() + other.size() - 1, kImpossible);
    for (std::size_t i = 0; i < one.size(); ++i) {
      for (std::size_t j = 0; j < other.size(); ++j) {
        both[i + j] = std::min(both[i + j], one[i] + other[j]);
      }
    }
    return both;
  }

  // Each way to send the column's values to branches, with the missing rows going to each in turn.
  std::vector<std::vector<Rows>> divisions(const Column& column, const Rows& rows) const {
    std::set<double> distinct;
    for (Row row = 0; row < data_.rows(); ++row) {
      if (!column.missing(row)) distinct.insert(column.value(row));
    }
    const std::vector values(distinct.begin(), distinct.end());
    const int count = static_cast<int>(values.size());
    std::vector<std::vector<Rows>> all;
    const auto divide_by = [&](int branches, const auto& branch_of_value) {
      for (int host = 0; host < branches; ++host) {
        std::vector<Rows> parts(branches);
        for (const Row row : rows) {
          const auto value = std::ranges::find(values, column.value(row)) - values.begin();
          parts[column.missing(row) ? host : branch_of_value(value)].push_back(row);
        }
        if (options_.empty_branches_up_to == 0) std::erase(parts, Rows{});
        all.push_back(parts);
      }
    };
    if (column.numeric()) {
      for (int last = 0; last < count; ++last) divide_by(2, [&](int at) { return at > last; });
    } else if (count < 2) {
      return all;
    } else if (options_.branching == Branching::Multiway) {
      divide_by(count, [](int at) { return at; });
    } else if (options_.branching == Branching::OneVsRest) {
      for (int one = 0; one < count; ++one) divide_by(2, [&](int at) { return at != one; });
    } else {
      for (int set = 1; set < (1 << count) - 1; set += 2) {
        divide_by(2, [&](int at) { return set >> at & 1; });
      }
    }
    return all;
  }

  Dataset data_;
  std::vector<double> costs_;
  GrowOptions options_;
  std::map<std::pair<Rows, int>, Frontier> known_;
};

Dataset table_of_ties(Random& random, std::size_t rows) {
  const double missing = pick(random, {0.0, 0.0, 0.2});
  Dataset data;
  for (std::uint64_t feature = 2 + random.below(2); feature > 0; --feature) {
    const bool categorical = random.below(2) == 0;
    const int values = categorical ? pick(random, {2, 3, 4}) : pick(random, {2, 4, 9});
    std::vector<std::int32_t> codes;
    std::vector<double> amounts;
    for (std::size_t row = 0; row < rows; ++row) {
      const bool gap = random.uniform() < missing;
      const auto code = static_cast<std::int32_t>(random.below(values));
      codes.push_back(gap ? kMissingCode : code);
      amounts.push_back(gap ? kNoFigure : code);
    }
    data.features.push_back(categorical ? Column::of_categories(codes, values) : numbers(amounts));
  }
  const int classes = pick(random, {2, 2, 3, 4});
  std::vector<std::int32_t> labels(rows);
  for (std::int32_t& label : labels) label = static_cast<std::int32_t>(random.below(classes));
  data.target = Column::of_categories(labels, classes);
  return data;
}

double errors_of(const Tree& tree) {
  double errors = 0;
  for (const NodeId id : preorder(tree)) errors += tree.nodes[id].leaf() ? tree.cost(id) : 0;
  return errors;
}

Tree tree_of(OptimalSearch& search, const Dataset& data, GrowOptions options) {
  options.by_hand = true;
  return *fit({data, first_rows(data.rows()), {.grow = options}, search.choices()}).tree;
}

}  // namespace

TEST_CASE("the optimal tree has the least errors of all trees, and of those the fewest leaves") {
  for (std::uint64_t seed = 0; seed < 600; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    GrowOptions options{
        .branching = pick(random, {Branching::Subset, Branching::Multiway, Branching::OneVsRest}),
        .empty_branches_up_to = pick(random, {0, 100}),
        .missing = Missing::BestSide,
        .max_depth = pick(random, {0, 1, 2, 2, 3, 3, 3, 4}),
        .max_leaves = pick(random, {kNoLimit, kNoLimit, kNoLimit, 2, 3, 4, 5, 7})};
    Dataset data = table_of_ties(random, 3 + random.below(options.max_depth < 4 ? 30 : 12));
    // Plain rows, counts, counts too large for narrow lanes, or tenths, which doubles round.
    const double unit = pick(random, {0.0, 0.0, 1.0, 9000.0, 0.1});
    std::vector<double> costs(data.rows(), 1);
    if (unit > 0) {
      for (double& cost : costs) cost = unit * static_cast<double>(1 + random.below(3));
      data.weights = numbers(costs);
    }
    if (random.below(3) == 0) {
      options.class_costs.assign(data.classes(), 1);
      options.class_costs[0] = pick(random, {5.0, 0.3});
      for (Row row = 0; row < data.rows(); ++row) {
        costs[row] *= options.class_costs[data.target->codes()[row]];
      }
    }

    Frontier frontier =
        EveryTree(data, costs, options).best(first_rows(data.rows()), options.max_depth);
    if (std::cmp_greater(frontier.size(), options.max_leaves))
      frontier.resize(options.max_leaves + 1);
    const double least = std::ranges::min(frontier);
    const auto fewest =
        std::ranges::find_if(frontier, [&](double errors) { return errors < least + 1e-7; });

    OptimalSearch search(fit_all(data, {.grow = options}).grown);
    while (!search.advance(1)) {
      const SearchStanding standing = search.standing();
      REQUIRE(standing.lower_bound <= least * (1 + 1e-7) + 1e-7);
      REQUIRE(standing.errors >= least * (1 - 1e-7) - 1e-7);
    }
    const Tree tree = tree_of(search, data, options);
    REQUIRE(errors_of(tree) == doctest::Approx(least));
    REQUIRE(leaves_of(tree) == fewest - frontier.begin());
    REQUIRE(search.standing().lower_bound == doctest::Approx(least));
    REQUIRE((search.standing().proved && search.standing().smallest));
    for (const NodeId id : preorder(tree)) REQUIRE(depth_of(tree, id) <= options.max_depth);
  }
}

TEST_CASE("a search that is stopped gives the tree that it reported, and claims no proof") {
  const Dataset data = random_dataset(3, {.rows = 300, .missing = 0.1});
  const GrowOptions options{.missing = Missing::BestSide, .max_depth = 4};
  OptimalSearch search(fit_all(data, {.grow = options}).grown);
  while (search.standing().errors == search.standing().greedy_errors) {
    REQUIRE_FALSE(search.advance(1000));
  }
  const SearchStanding standing = search.standing();
  CHECK(errors_of(tree_of(search, data, options)) == standing.errors);
  CHECK(standing.lower_bound < standing.errors);
  CHECK_FALSE(search.standing().proved);
}

}  // namespace melontree
// NOLINTEND(misc-no-recursion)
