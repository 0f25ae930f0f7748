#include "assess/partition.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "numeric/random.hpp"
#include "refusal.hpp"

namespace melontree {
namespace {

// Places in a sample.
using Positions = std::vector<std::uint32_t>;

// Stratum by stratum, shuffled within each. Evenly spaced picks from this are a stratified draw.
Positions stratified_order(const Column& target, const Rows& rows, int seed) {
  constexpr std::size_t kMostStrata = 10;
  std::vector<Positions> strata;
  if (target.numeric()) {
    Positions ranked(rows.size());
    std::iota(ranked.begin(), ranked.end(), 0);
    std::ranges::stable_sort(ranked, {},
                             [&](std::uint32_t at) { return target.numbers()[rows[at]]; });
    strata.resize(std::min(kMostStrata, rows.size() / kMostStrata + 1));
    for (std::size_t rank = 0; rank < ranked.size(); ++rank) {
      strata[rank * strata.size() / ranked.size()].push_back(ranked[rank]);
    }
  } else {
    strata.resize(target.levels());
    for (std::uint32_t at = 0; at < rows.size(); ++at)
      strata[target.codes()[rows[at]]].push_back(at);
  }
  Random random(seed);
  Positions order;
  for (Positions& stratum : strata) {
    random.shuffle(stratum);
    order.insert(order.end(), stratum.begin(), stratum.end());
  }
  return order;
}

Sample part_of(const Sample& sample, Positions positions) {
  std::ranges::sort(positions);
  Sample part;
  for (const std::uint32_t at : positions) {
    part.rows.push_back(sample.rows[at]);
    if (sample.weighted()) part.weights.push_back(sample.weights[at]);
  }
  return part;
}

// Whether the sample's rows hold counts, which a draw may divide.
bool divisible(const Sample& sample) { return sample.weighted() && holds_counts(sample); }

// Counts that could be written out as rows are drawn as those rows would be.
bool repeatable(const Sample& sample) { return sample.total_weight() <= kMaxRows; }

// The weighted form, even where every count is 1.
Sample counted(const Sample& repeats) {
  Sample sample = gathered(repeats);
  if (!sample.weighted()) sample.weights.assign(sample.size(), 1);
  return sample;
}

Sample draw_rows(const Sample& pool, const Column& target, double wanted, int seed) {
  const auto count = static_cast<std::uint64_t>(wanted);
  const Positions order = stratified_order(target, pool.rows, seed);
  Positions drawn;
  for (std::uint64_t pick = 0; pick < count; ++pick) {
    drawn.push_back(order[(2 * pick + 1) * order.size() / (2 * count)]);
  }
  return part_of(pool, std::move(drawn));
}

// Of counts beyond that, each row gives its share, with the remainders carried along.
Sample draw_counts(const Sample& pool, const Column& target, double wanted, int seed) {
  if (repeatable(pool)) return counted(draw_rows(repeated(pool), target, wanted, seed));
  const double share = wanted / pool.total_weight();
  std::vector<double> given(pool.size());
  double passed = 0;
  for (const std::uint32_t at : stratified_order(target, pool.rows, seed)) {
    const double before = std::round(passed * share);
    passed += pool.weights[at];
    given[at] = std::min(std::round(passed * share) - before, pool.weights[at]);
  }
  Sample drawn;
  for (std::size_t at = 0; at < pool.size(); ++at) {
    if (given[at] > 0) drawn.add(pool.rows[at], given[at]);
  }
  return drawn;
}

// Leaves out any that the pool does not hold.
Sample named_rows(const Sample& pool, Rows named) {
  std::ranges::sort(named);
  Positions found;
  for (std::uint32_t at = 0; at < pool.size(); ++at) {
    if (std::ranges::binary_search(named, pool.rows[at])) found.push_back(at);
  }
  return part_of(pool, std::move(found));
}

}  // namespace

Partition partition_rows(const Column& target, Sample pool, const RowOptions& options) {
  const bool counts = divisible(pool);
  const auto size_of = [&](const Sample& sample) {
    return counts ? sample.total_weight() : static_cast<double>(sample.size());
  };
  const auto drawn = [&, total = size_of(pool)](double size) {
    const double wanted = std::max(1.0, std::round(size < 1 ? size * total : size));
    if (wanted >= size_of(pool)) throw Refusal("noTrainingRows");
    return (counts ? draw_counts : draw_rows)(pool, target, wanted, options.seed);
  };
  const auto take = [&](Sample some) {
    pool = without(pool, some);
    return some;
  };
  Partition partition;
  if (!options.test_rows.empty()) partition.test = take(named_rows(pool, options.test_rows));
  if (!options.validation_rows.empty()) {
    partition.validation = take(named_rows(pool, options.validation_rows));
  }
  if (options.test_rows.empty() && options.test > 0) partition.test = take(drawn(options.test));
  if (options.validation_rows.empty() && options.validation > 0) {
    partition.validation = take(drawn(options.validation));
  }
  if (pool.empty()) throw Refusal("noTrainingRows");
  partition.train = std::move(pool);
  return partition;
}

std::vector<Sample> make_folds(const Column& target, const Sample& pool, int folds, int seed) {
  std::vector<Sample> held_out;
  if (divisible(pool) && !repeatable(pool)) {
    Sample rest = pool;
    for (int left = std::max(folds, 2); left > 1; --left) {
      held_out.push_back(draw_counts(rest, target, std::round(rest.total_weight() / left), seed));
      rest = without(rest, held_out.back());
    }
    held_out.push_back(std::move(rest));
    return held_out;
  }

  const Sample rows = divisible(pool) ? repeated(pool) : pool;
  std::vector<Positions> dealt(std::min<std::size_t>(std::max(folds, 2), rows.size()));
  const Positions order = stratified_order(target, rows.rows, seed);
  for (std::size_t i = 0; i < order.size(); ++i) dealt[i % dealt.size()].push_back(order[i]);
  for (Positions& fold : dealt) {
    held_out.push_back(part_of(rows, std::move(fold)));
    if (divisible(pool)) held_out.back() = counted(held_out.back());
  }
  return held_out;
}

}  // namespace melontree
