#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <vector>

#include "numeric/logarithm.hpp"
#include "numeric/random.hpp"
#include "split/impurity.hpp"
#include "table/ordering.hpp"

namespace melontree {
namespace {

using doctest::Approx;

TEST_CASE("our logarithm and exponential agree with the library's") {
  Random random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    const double power = (random.uniform() - 0.5) * (trial % 2 == 0 ? 4 : 600);
    CHECK(binary_log(std::exp2(power)) == Approx(power).epsilon(1e-14));
    CHECK(binary_exp(power) / std::exp2(power) == Approx(1).epsilon(1e-14));
  }
  for (int power = -60; power <= 60; ++power) CHECK(binary_log(std::ldexp(1, power)) == power);
}

TEST_CASE("the generator gives SplitMix64's numbers, on which every saved seed depends") {
  Random random(0);
  CHECK(random.next() == 0xE220A8397B1DCDAF);
  CHECK(random.next() == 0x6E789E6AA1B965F4);
}

TEST_CASE("impurity of hand-worked counts") {
  CHECK(entropy(std::vector{8.0, 9.0}, 17) == Approx(0.997503).epsilon(1e-6));
  CHECK(entropy(std::vector{2.0, 1.0, 1.0}, 4) == 1.5);
  CHECK(gini(std::vector{3.0, 1.0}, 4) == 0.375);
  CHECK(entropy(std::vector{0.0, 5.0}, 5) == 0);
  CHECK(gini(std::vector{0.0, 5.0}, 5) == 0);
  CHECK(entropy(std::vector{0.0, 0.0}, 0) == 0);
  CHECK(gini(std::vector{0.0, 0.0}, 0) == 0);
}

TEST_CASE("impurity of equal classes does not depend on their weight") {
  for (const int classes : {2, 3, 7, 256}) {
    for (const double each : {1e-9, 0.2, 1.0, 1e7}) {
      const std::vector counts(classes, each);
      CHECK(entropy(counts, each * classes) == Approx(std::log2(classes)).epsilon(1e-12));
      CHECK(gini(counts, each * classes) == Approx(1 - 1.0 / classes).epsilon(1e-12));
    }
  }
}

TEST_CASE("rows are ordered by value and then by row, the missing ones last") {
  using Limits = std::numeric_limits<double>;
  const std::vector awkward{Limits::quiet_NaN(),      Limits::max(), Limits::lowest(),
                            Limits::denorm_min(),     0.0,           1.0,
                            std::nextafter(1.0, 2.0), -1.0};
  for (const std::size_t size : {0, 1, 17, 300, 20000}) {
    Random random(size);
    std::vector<double> numbers(size);
    for (double& number : numbers) {
      number =
          random.below(4) == 0 ? awkward[random.below(awkward.size())] : random.uniform() - 0.5;
    }
    Rows expected(size);
    std::iota(expected.begin(), expected.end(), 0);
    std::ranges::stable_sort(expected, [&](Row a, Row b) {
      return numbers[a] < numbers[b] || (std::isnan(numbers[b]) && !std::isnan(numbers[a]));
    });
    CHECK(std::ranges::equal(sorted_order(numbers), expected, {}, row_of));
  }
}

}  // namespace
}  // namespace melontree
