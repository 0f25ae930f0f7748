#include "assess/memorising.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>
#include <vector>

#include "refusal.hpp"
#include "split/impurity.hpp"
#include "table/tally.hpp"

namespace melontree {
namespace {

// No textbook's column has so many values, nor have the months.
constexpr int kFewestValues = 13;
// Of the square root of the rows: fewer values than this leave each one well supported.
constexpr double kValuesPerRootRow = 2;
// A column that tells nothing passes this many rows' worth of gain about once in a hundred tables.
constexpr double kRowsOfLuck = 12;
constexpr double kShareThatSurvives = 0.1;

Sample known_rows(const Column& column, const Column& target) {
  Sample known;
  for (Row row = 0; row < column.size(); ++row) {
    if (!column.missing(row) && !target.missing(row)) known.rows.push_back(row);
  }
  return known;
}

// Categories, each of `least_rows` or more neighbouring numbers. Equal numbers stay together.
ColumnPtr ranges_of(const Column& numbers, const Column& target, std::size_t least_rows) {
  std::vector<std::int32_t> codes(numbers.size(), kMissingCode);
  std::int32_t code = 0;
  std::size_t taken = 0;
  double last = 0;
  for (const Entry entry : numbers.order()) {
    const Row row = row_of(entry);
    if (numbers.missing(row) || target.missing(row)) continue;
    if (taken >= least_rows && numbers.value(row) != last) {
      ++code;
      taken = 0;
    }
    codes[row] = code;
    last = numbers.value(row);
    ++taken;
  }
  return Column::of_categories(std::move(codes), code + 1);
}

// Group g is rows[starts[g]] up to rows[starts[g + 1]].
struct Grouped {
  Rows rows;
  std::vector<std::ptrdiff_t> starts;
};

Grouped grouped(const Column& groups, const Rows& rows) {
  Grouped by{Rows(rows.size()), std::vector<std::ptrdiff_t>(groups.levels() + 1)};
  for (const Row row : rows) ++by.starts[groups.codes()[row]];
  std::partial_sum(by.starts.begin(), by.starts.end(), by.starts.begin());
  for (std::size_t at = rows.size(); at-- > 0;) {
    by.rows[--by.starts[groups.codes()[rows[at]]]] = rows[at];
  }
  return by;
}

// From a group's mean target to the whole's. A class is a corner of the unit simplex.
double squared_distance(const Tally& group, const Tally& whole) {
  double sum = (group.mean - whole.mean) * (group.mean - whole.mean);
  for (std::size_t label = 0; label < whole.counts.size(); ++label) {
    const double gap = group.counts[label] / group.weight - whole.counts[label] / whole.weight;
    sum += gap * gap;
  }
  return sum;
}

double spread(const Tally& tally) {
  return impurity(tally.counts.empty() ? Measure::Variance : Measure::Gini, tally);
}

bool survives(const GroupGain& gain, double rows) {
  return gain.held_out > std::max(kRowsOfLuck / rows, kShareThatSurvives * gain.apparent);
}

}  // namespace

// With d a row's target less the mean, and S the sum of d over its group of m rows, the rest of the
// group predicts p = (S - d) / (m - 1). The held-out gain is the squared correlation of p and d.
GroupGain group_gain(const Column& groups, const Column& target) {
  const Sample known = known_rows(groups, target);
  if (known.empty()) return {};
  const Tally whole = tally_of(target, known);
  const double total = whole.weight * spread(whole);
  if (total <= 0) return {};
  const auto [rows, starts] = grouped(groups, known.rows);

  double between = 0;
  double products = 0;
  double predictions = 0;
  Sample group;
  for (int code = 0; code < groups.levels(); ++code) {
    group.rows.assign(rows.begin() + starts[code], rows.begin() + starts[code + 1]);
    if (group.empty()) continue;
    const Tally tally = tally_of(target, group);
    const double m = tally.weight;
    const double distance = squared_distance(tally, whole);
    between += m * distance;
    if (group.size() == 1) continue;
    const double square_of_sum = m * m * distance;
    const double sum_of_squares = m * (spread(tally) + distance);
    products += (square_of_sum - sum_of_squares) / (m - 1);
    predictions += ((m - 2) * square_of_sum + sum_of_squares) / ((m - 1) * (m - 1));
  }
  return {between / total, products > 0 ? products * products / (total * predictions) : 0};
}

bool memorises(const Column& column, const Column& target, bool order_counts) {
  if (column.size() != target.size()) throw Refusal("badColumns");
  const Sample known = known_rows(column, target);
  const auto rows = static_cast<double>(known.size());
  const ColumnPtr labelled = column.numeric() ? ranges_of(column, target, 1) : nullptr;
  const Column& labels = labelled ? *labelled : column;

  std::vector<bool> seen(labels.levels());
  for (const Row row : known.rows) seen[labels.codes()[row]] = true;
  const auto values = static_cast<double>(std::count(seen.begin(), seen.end(), true));
  if (values < kFewestValues || values < kValuesPerRootRow * std::sqrt(rows)) return false;

  const GroupGain gain = group_gain(labels, target);
  if (gain.apparent == 0 || survives(gain, rows)) return false;
  if (!column.numeric() || !order_counts) return true;
  const auto range_rows = static_cast<std::size_t>(std::sqrt(rows));
  return !survives(group_gain(*ranges_of(column, target, range_rows), target), rows);
}

}  // namespace melontree
