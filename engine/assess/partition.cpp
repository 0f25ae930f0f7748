#include "assess/partition.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include "numeric/random.hpp"
#include "refusal.hpp"

namespace melontree {
namespace {

// Stratum by stratum, shuffled within each. Evenly spaced picks from this are a stratified draw.
Rows stratified_order(const Column& target, const Rows& rows, int seed) {
  constexpr std::size_t kMostStrata = 10;
  std::vector<Rows> strata;
  if (target.numeric()) {
    Rows ranked = rows;
    std::ranges::stable_sort(ranked, {}, [&](Row row) { return target.numbers()[row]; });
    strata.resize(std::min(kMostStrata, rows.size() / kMostStrata + 1));
    for (std::size_t rank = 0; rank < ranked.size(); ++rank) {
      strata[rank * strata.size() / ranked.size()].push_back(ranked[rank]);
    }
  } else {
    strata.resize(target.levels());
    for (const Row row : rows) strata[target.codes()[row]].push_back(row);
  }
  Random random(seed);
  Rows order;
  for (Rows& stratum : strata) {
    random.shuffle(stratum);
    order.insert(order.end(), stratum.begin(), stratum.end());
  }
  return order;
}

// Takes the named rows out of `pool`, leaving out any that it does not hold.
Rows take_named(Rows& pool, Rows named) {
  std::ranges::sort(named);
  Rows taken;
  std::ranges::set_intersection(pool, named, std::back_inserter(taken));
  pool = without(pool, taken);
  return taken;
}

Rows take_drawn(Rows& pool, const Column& target, double wanted, int seed) {
  if (wanted >= static_cast<double>(pool.size())) throw Refusal("noTrainingRows");
  const auto count = static_cast<std::uint64_t>(wanted);
  const Rows order = stratified_order(target, pool, seed);
  Rows drawn;
  for (std::uint64_t pick = 0; pick < count; ++pick) {
    drawn.push_back(order[(2 * pick + 1) * order.size() / (2 * count)]);
  }
  return take_named(pool, std::move(drawn));
}

}  // namespace

Rows without(const Rows& all, const Rows& some) {
  Rows rest;
  std::ranges::set_difference(all, some, std::back_inserter(rest));
  return rest;
}

Partition partition_rows(const Column& target, Rows rows, const RowOptions& options) {
  const auto count_of = [total = static_cast<double>(rows.size())](double size) {
    return std::max(1.0, std::round(size < 1 ? size * total : size));
  };
  Partition partition;
  if (!options.test_rows.empty()) partition.test = take_named(rows, options.test_rows);
  if (!options.validation_rows.empty()) {
    partition.validation = take_named(rows, options.validation_rows);
  }
  if (options.test_rows.empty() && options.test > 0) {
    partition.test = take_drawn(rows, target, count_of(options.test), options.seed);
  }
  if (options.validation_rows.empty() && options.validation > 0) {
    partition.validation = take_drawn(rows, target, count_of(options.validation), options.seed);
  }
  if (rows.empty()) throw Refusal("noTrainingRows");
  partition.train = std::move(rows);
  return partition;
}

std::vector<Rows> make_folds(const Column& target, const Rows& rows, int folds, int seed) {
  std::vector<Rows> held_out(std::min<std::size_t>(std::max(folds, 2), rows.size()));
  const Rows order = stratified_order(target, rows, seed);
  for (std::size_t i = 0; i < order.size(); ++i) held_out[i % held_out.size()].push_back(order[i]);
  for (Rows& fold : held_out) std::ranges::sort(fold);
  return held_out;
}

}  // namespace melontree
