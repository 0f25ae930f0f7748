#include "table/tally.hpp"

#include <algorithm>
#include <numeric>

namespace melontree {
namespace {

template <class WeightAt>
Tally tally_numbers(const double* numbers, const Rows& rows, const WeightAt& weight_at) {
  if (rows.empty()) return {};
  // Measured from one of them, equal numbers have exactly their own mean and no variance.
  const double origin = numbers[rows.front()];
  double weight = weight_at(0);
  double offset = 0;
  for (std::size_t i = 1; i < rows.size(); ++i) {
    weight += weight_at(i);
    offset += weight_at(i) * (numbers[rows[i]] - origin);
  }
  if (weight <= 0) return {.weight = weight};
  const double mean = origin + offset / weight;
  double squares = 0;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const double deviation = numbers[rows[i]] - mean;
    squares += weight_at(i) * deviation * deviation;
  }
  return {.weight = weight, .mean = mean, .variance = squares / weight};
}

}  // namespace

void Tally::add(const Tally& other) {
  counts.resize(std::max(counts.size(), other.counts.size()));
  for (std::size_t label = 0; label < other.counts.size(); ++label) {
    counts[label] += other.counts[label];
  }
  if (other.weight <= 0) return;
  weight += other.weight;
  const double share = other.weight / weight;
  const double shift = other.mean - mean;
  mean += share * shift;
  variance = (1 - share) * variance + share * other.variance + share * (1 - share) * shift * shift;
}

double Tally::errors() const {
  return counts.empty() ? weight * variance : std::max(0.0, weight - std::ranges::max(counts));
}

Tally tally_of(const Column& column, const Sample& sample) {
  if (column.numeric()) {
    const double* numbers = column.numbers().data();
    if (!sample.weighted())
      return tally_numbers(numbers, sample.rows, [](std::size_t) { return 1.0; });
    return tally_numbers(numbers, sample.rows, [&](std::size_t i) { return sample.weights[i]; });
  }
  Tally tally{.counts = std::vector<double>(column.levels())};
  const std::int32_t* codes = column.codes().data();
  if (column.levels() == 2 && !sample.weighted()) {
    std::int32_t seconds = 0;
    for (const Row row : sample.rows) seconds += codes[row];
    tally.counts[0] = static_cast<double>(sample.size()) - seconds;
    tally.counts[1] = seconds;
  } else {
    double* counts = tally.counts.data();
    for (std::size_t i = 0; i < sample.size(); ++i)
      counts[codes[sample.rows[i]]] += sample.weight(i);
  }
  tally.weight = std::accumulate(tally.counts.begin(), tally.counts.end(), 0.0);
  return tally;
}

Tally scaled_by(const ClassCosts& costs, Tally tally) {
  if (costs.empty()) return tally;
  for (std::size_t label = 0; label < tally.counts.size(); ++label) {
    tally.counts[label] *= costs[label];
  }
  tally.weight = std::accumulate(tally.counts.begin(), tally.counts.end(), 0.0);
  return tally;
}

Tally pooled(std::span<const Tally> tallies) {
  Tally total;
  for (const Tally& tally : tallies) total.add(tally);
  return total;
}

}  // namespace melontree
