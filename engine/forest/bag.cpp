#include "forest/bag.hpp"

#include <algorithm>

#include "numeric/lanes.hpp"
#include "numeric/random.hpp"
#include "table/weights.hpp"

namespace melontree {
namespace {

template <class Copies>
Sample copied(const Sample& observations, const Copies& copies_at) {
  // Four copies are written whether or not they stay, as no jump on their number could be
  // predicted.
  Sample sample{Rows(observations.size() + kLanes)};
  Row* next = sample.rows.data();
  for (std::size_t at = 0; at < observations.size(); ++at) {
    const std::uint32_t copies = copies_at(at);
    store_lanes(next, WordLanes{} + observations.rows[at]);
    if (copies > kLanes) std::fill_n(next, copies, observations.rows[at]);
    next += copies;
  }
  sample.rows.resize(next - sample.rows.data());
  for (std::size_t at = 0; at < observations.weights.size(); ++at) {
    sample.weights.insert(sample.weights.end(), copies_at(at), observations.weights[at]);
  }
  return sample;
}

}  // namespace

Sample observations_of(const Sample& train) {
  const bool counts = train.weighted() && holds_counts(train) && train.total_weight() <= kMaxRows;
  return counts ? repeated(train) : train;
}

Draws draws_of(std::size_t observations, const RowOptions& options) {
  Draws draws(observations, options.bootstrap ? 0 : 1);
  if (!options.bootstrap) return draws;
  Random random(derived_seed(member_seed(options.seed, options.member), kBagStream));
  for (std::size_t i = 0; i < observations; ++i) ++draws[random.scaled_below(observations)];
  return draws;
}

Sample in_bag(const Sample& observations, const Draws& draws) {
  return copied(observations, [&](std::size_t at) { return draws[at]; });
}

Sample out_of_bag(const Sample& observations, const Draws& draws) {
  return copied(observations, [&](std::size_t at) { return draws[at] == 0 ? 1U : 0U; });
}

}  // namespace melontree
