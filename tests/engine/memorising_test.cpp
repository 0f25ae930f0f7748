#include "assess/memorising.hpp"

#include <doctest/doctest.h>

#include <vector>

#include "support.hpp"

namespace melontree {
namespace {

// Each row takes its value's own class with probability `signal`, and otherwise any.
Dataset labelled(std::uint64_t seed, int rows, int values, double signal) {
  Random random(seed);
  std::vector<std::int32_t> codes;
  std::vector<std::int32_t> classes;
  for (int row = 0; row < rows; ++row) {
    codes.push_back(static_cast<std::int32_t>(random.below(values)));
    const auto any = static_cast<std::int32_t>(random.below(2));
    classes.push_back(random.uniform() < signal ? codes.back() % 2 : any);
  }
  return {{categories(codes)}, categories(classes)};
}

int times_memorising(int rows, int values, double signal) {
  int count = 0;
  for (std::uint64_t seed = 1; seed <= 50; ++seed) {
    const Dataset data = labelled(seed, rows, values, signal);
    count += static_cast<int>(memorises(*data.features[0], *data.target, false));
  }
  return count;
}

TEST_CASE("the held-out gain is what leaving out each row in turn gives") {
  const std::vector<std::int32_t> codes{0, 0, 0, 1, 1, 2, 3, 3, 3, 3};
  const std::vector<double> targets{1, 2, 4, 9, 7, 5, 0, 3, 1, 8};
  const double mean = 4;
  double products = 0;
  double predictions = 0;
  double total = 0;
  for (std::size_t row = 0; row < codes.size(); ++row) {
    double sum = 0;
    double others = 0;
    for (std::size_t other = 0; other < codes.size(); ++other) {
      if (other == row || codes[other] != codes[row]) continue;
      sum += targets[other] - mean;
      ++others;
    }
    const double predicted = others > 0 ? sum / others : 0;
    products += predicted * (targets[row] - mean);
    predictions += predicted * predicted;
    total += (targets[row] - mean) * (targets[row] - mean);
  }
  REQUIRE(products > 0);
  CHECK(group_gain(*categories(codes), *numbers(targets)).held_out ==
        doctest::Approx(products * products / (total * predictions)));
}

TEST_CASE("many values that tell nothing memorise; those that tell something do not") {
  CHECK(times_memorising(150, 60, 0) >= 48);
  CHECK(times_memorising(2000, 300, 0) >= 48);
  CHECK(times_memorising(150, 50, 0.8) == 0);
  CHECK(times_memorising(2000, 200, 0.4) == 0);
}

TEST_CASE("a few values never memorise, however little they tell") {
  CHECK(times_memorising(20, 12, 0) == 0);
  CHECK(times_memorising(2000, 50, 0) == 0);
}

TEST_CASE("numbers that all differ memorise, unless their order counts and tells something") {
  std::vector<double> values;
  std::vector<std::int32_t> classes;
  for (int row = 0; row < 100; ++row) {
    values.push_back(row * 37 % 100);
    classes.push_back(static_cast<std::int32_t>(values.back() > 40));
  }
  CHECK(memorises(*numbers(values), *categories(classes), false));
  CHECK_FALSE(memorises(*numbers(values), *categories(classes), true));
}

}  // namespace
}  // namespace melontree
