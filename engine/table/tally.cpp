#include "table/tally.hpp"

#include <algorithm>
#include <numeric>

namespace melontree {
namespace {

Tally tally_numbers(std::span<const double> numbers, const Sample& sample) {
  Tally tally;
  if (sample.size() == 0) return tally;
  // Measured from one of them, equal numbers have exactly their own mean and no variance.
  const double origin = numbers[sample.rows.front()];
  double offset = 0;
  for (std::size_t i = 0; i < sample.size(); ++i) {
    tally.weight += sample.weight(i);
    offset += sample.weight(i) * (numbers[sample.rows[i]] - origin);
  }
  if (tally.weight <= 0) return tally;
  tally.mean = origin + offset / tally.weight;
  double squares = 0;
  for (std::size_t i = 0; i < sample.size(); ++i) {
    const double deviation = numbers[sample.rows[i]] - tally.mean;
    squares += sample.weight(i) * deviation * deviation;
  }
  tally.variance = squares / tally.weight;
  return tally;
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
  if (column.numeric()) return tally_numbers(column.numbers(), sample);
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
