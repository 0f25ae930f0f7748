#pragma once

#include <optional>
#include <vector>

namespace melontree {

// How a figure varies among the members.
struct Spread {
  // Ascending.
  std::vector<double> values{};
  // The 5th, 50th and 95th percentiles. Each is one of the values.
  double low = 0;
  double median = 0;
  double high = 0;
  double mean = 0;
  // The sample standard deviation; 0 for one value.
  double deviation = 0;
};

std::optional<Spread> spread_among(std::vector<double> values);

}  // namespace melontree
