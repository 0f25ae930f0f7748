#include "split/fast/upper_bound.hpp"

#include <bit>
#include <cmath>
#include <utility>

namespace melontree {
namespace {

// Several times the relative error of one operation in single precision.
constexpr double kFloatError = 1e-6;
// All of a node's units together, taken positive, stay within this.
constexpr double kUnits = 1 << 30;

// The greatest numerator × n / (i (n − i)) of the cuts offered. Lanes with nothing on one side are
// no cuts.
class GreatestImprovement {
 public:
  explicit GreatestImprovement(float rows) : rows_(rows) {}

  void offer(FloatLanes numerators, FloatLanes left_rows) {
    const FloatLanes balance = left_rows * (rows_ - left_rows);
    bits_ = greater_of(bits_, std::bit_cast<IntLanes>(numerators / balance) & (balance > 0));
  }
  double improvement() const { return std::bit_cast<float>(greatest_lane(bits_)) * rows_; }

 private:
  float rows_;
  // Floats that are not negative are in the order of their bits.
  IntLanes bits_{};
};

template <class UnitsAt>
double greatest_improvement(List list, std::uint32_t total, const UnitsAt& units_at) {
  std::size_t known = list.size();
  for (; known > 0 && !is_known(list[known - 1]); --known) total -= units_at(&list[known - 1])[0];
  if (known < 2) return 0;

  const auto rows = static_cast<float>(static_cast<int>(known));
  const float mean = static_cast<float>(static_cast<std::int32_t>(total)) / rows;
  GreatestImprovement greatest(rows);
  FloatLanes left_rows{1, 2, 3, 4};
  WordLanes carried{};
  const Entry* const last = &list[known - 1];
#pragma GCC unroll 2
  for (const Entry* next = list.data(); next < last; next += kLanes) {
    const WordLanes sums = carried + running_sums(units_at(next));
    const FloatLanes excess = to_floats(sums) - left_rows * mean;
    greatest.offer(excess * excess, left_rows);
    carried = last_in_all(sums);
    left_rows += kLanes;
  }
  return greatest.improvement();
}

}  // namespace

bool UpperBound::load() {
  if (targets_.rows().sample->weighted() || targets_.scaled() ||
      targets_.measure() == Measure::Entropy)
    return false;
  if (targets_.measure() == Measure::Variance) {
    load_numbers();
  } else {
    // A row of the first class counts -1, as a comparison of lanes gives.
    total_ = -static_cast<int>(targets_.sums()[1]);
    scale_ = 1;
    slack_ = kFloatError * targets_.weight();
  }
  return std::isnormal(scale_);
}

void UpperBound::load_numbers() {
  const Contributions& rows = targets_.rows();
  double spread = 0;
  for (const double amount : rows.amounts) spread += std::abs(amount);
  const double per_unit = spread / kUnits;
  scale_ = per_unit * per_unit;
  slack_ = kFloatError * kUnits + std::sqrt(targets_.weight());

  units_.resize(targets_.training_rows());
  std::uint32_t* units = units_.data();
  const double factor = 1 / per_unit;
  std::uint32_t total = 0;
  for (const double amount : rows.amounts) total += * units++ = nearest_word(amount * factor);
  total_ = total;
}

double UpperBound::of_list(const List& list) {
  if (targets_.measure() == Measure::Variance) {
    const auto gathered = [units = units_.data()](const Entry* at) { return gather(units, at); };
    return allowing_for_rounding(greatest_improvement(list, total_, gathered));
  }
  if (targets_.rows().slot_count() != 2) return of_many_classes(list);
  const auto firsts = [label = static_cast<Entry>(targets_.label(0)),
                       mask = targets_.label_mask()](const Entry* at) {
    return std::bit_cast<WordLanes>((load_lanes(at) & mask) == label);
  };
  // The second class's excess is the first's, negated.
  return allowing_for_rounding(2 * greatest_improvement(list, total_, firsts));
}

// Here improvement is Σ count² / rows on each side, less that of the node. Moving an entry across
// changes each sum by what its class's two counts say.
double UpperBound::of_many_classes(List list) {
  // Sums of squares then fit in a lane, and a class's two counts in the halves of a word.
  constexpr std::size_t kMostRows = 46'000;
  constexpr int kRightShift = 16;
  constexpr std::uint32_t kOneOnRight = 1U << kRightShift;
  if (list.size() > kMostRows) return kUnbounded;
  const std::size_t known = count_known(list);
  if (known < 2) return 0;

  std::uint32_t* const counts = side_counts_.data();
  const Entry mask = targets_.label_mask();
  const int slots = targets_.rows().slot_count();
  for (int slot = 0; slot < slots; ++slot) {
    counts[targets_.label(slot)] = nearest_word(targets_.sums()[slot + 1]) * kOneOnRight;
  }
  for (const Entry entry : list.subspan(known)) counts[entry & mask] -= kOneOnRight;
  std::uint32_t squares = 0;
  for (int slot = 0; slot < slots; ++slot) {
    const std::uint32_t count = counts[targets_.label(slot)] >> kRightShift;
    squares += count * count;
  }

  const auto move = [=](Entry entry) {
    return std::exchange(counts[entry & mask], counts[entry & mask] + 1 - kOneOnRight);
  };
  const auto rows = static_cast<float>(static_cast<int>(known));
  GreatestImprovement greatest(rows);
  FloatLanes left_rows{1, 2, 3, 4};
  WordLanes left{};
  WordLanes right = WordLanes{} + squares;
  for (const Entry* next = list.data(); next < &list[known - 1]; next += kLanes) {
    const WordLanes before{move(next[0]), move(next[1]), move(next[2]), move(next[3])};
    left = last_in_all(left) + running_sums(2 * (before % kOneOnRight) + 1);
    right = last_in_all(right) - running_sums(2 * (before >> kRightShift) - 1);
    greatest.offer(to_floats(left) * (rows - left_rows) + to_floats(right) * left_rows, left_rows);
    left_rows += kLanes;
  }
  return (greatest.improvement() - squares) / rows + kFloatError * rows;
}

double UpperBound::of_ranks(const Ranks& ranks) {
  constexpr std::size_t kCountersPerRow = 32;
  const Contributions& rows = targets_.rows();
  const std::size_t slots = rows.slot_count();
  const std::size_t groups = ranks.values.size() / kLanes + 1;
  if (!rows.whole() || slots * groups * kLanes > kCountersPerRow * rows.sample->size()) {
    return kUnbounded;
  }
  std::uint32_t* const counters = counters_.count(ranks.keys, rows);

  // Each counter becomes that of all keys up to its own, but for the missing values' key, 0.
  for (std::size_t slot = 0; slot < slots; ++slot) {
    std::uint32_t* at = counters + slot * kStride;
    WordLanes carried = WordLanes{} - *at;
    for (std::size_t group = 0; group < groups; ++group, at += kLanes) {
      const WordLanes sums = carried + running_sums(load_lanes(at));
      store_lanes(at, sums);
      left_rows_[group] = slot == 0 ? sums : left_rows_[group] + sums;
      carried = last_in_all(sums);
    }
    class_rows_[slot] = to_floats(carried)[0];
  }

  const float known = to_floats(left_rows_[groups - 1])[kLanes - 1];
  GreatestImprovement greatest(known);
  for (std::size_t group = 0; group < groups; ++group) {
    const FloatLanes left_rows = to_floats(left_rows_[group]);
    const FloatLanes left_share = left_rows / known;
    FloatLanes squares{};
    std::uint32_t* at = counters + group * kLanes;
    for (std::size_t slot = 0; slot < slots; ++slot, at += kStride) {
      const FloatLanes excess = to_floats(load_lanes(at)) - left_share * class_rows_[slot];
      squares += excess * excess;
      store_lanes(at, WordLanes{});
    }
    greatest.offer(squares, left_rows);
  }
  return allowing_for_rounding(greatest.improvement());
}

double UpperBound::allowing_for_rounding(double improvement) const {
  // Adding up the squares of many classes rounds at each.
  constexpr double kRelativeSlack = 1 + 16 * kFloatError;
  const double root = std::sqrt(improvement) * kRelativeSlack + slack_;
  return root * root * scale_;
}

}  // namespace melontree
