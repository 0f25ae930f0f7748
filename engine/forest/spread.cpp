#include "forest/spread.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace melontree {

std::optional<Spread> spread_among(std::vector<double> values) {
  if (values.empty()) return std::nullopt;
  // A heap sort is a fraction of the other's code.
  std::ranges::make_heap(values);
  std::ranges::sort_heap(values);
  const std::size_t size = values.size();
  const std::size_t tail = size / 20;
  Spread spread{
      .low = values[tail], .median = values[(size - 1) / 2], .high = values[size - 1 - tail]};
  const auto count = static_cast<double>(size);
  // Measured from one of them, equal values have exactly their own mean.
  double offset = 0;
  for (const double value : values) offset += value - spread.median;
  spread.mean = spread.median + offset / count;
  double squares = 0;
  for (const double value : values) squares += (value - spread.mean) * (value - spread.mean);
  spread.deviation = std::sqrt(squares / std::max(count - 1, 1.0));
  spread.values = std::move(values);
  return spread;
}

}  // namespace melontree
