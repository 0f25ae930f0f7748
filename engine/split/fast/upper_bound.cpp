#include "split/fast/upper_bound.hpp"

#include <algorithm>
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
  explicit GreatestImprovement(FloatLanes rows) : rows_(rows) {}

  void offer(FloatLanes numerators, FloatLanes left_rows) {
    const FloatLanes balance = left_rows * (rows_ - left_rows);
    bits_ = greater_of(bits_, std::bit_cast<IntLanes>(numerators / balance) & (balance > 0));
  }
  // Already divided by i (n − i).
  void offer(FloatLanes quotients) {
    bits_ = greater_of(bits_, std::bit_cast<IntLanes>(quotients));
  }

  FloatLanes by_lane() const { return std::bit_cast<FloatLanes>(bits_) * rows_; }
  // Where all lanes are of one feature.
  float quotient() const { return std::bit_cast<float>(greatest_lane(bits_)); }
  double improvement() const { return quotient() * rows_[0]; }

 private:
  FloatLanes rows_;
  // Floats that are not negative are in the order of their bits.
  IntLanes bits_{};
};

float as_float(std::size_t count) { return static_cast<float>(static_cast<std::int32_t>(count)); }

}  // namespace

// Units that are `kCentred` have a total so small that the slack covers it.
template <bool kCentred, class UnitsAt>
double UpperBound::greatest_improvement(List list, const UnitsAt& units_at) {
  WordLanes sums{};
  if (is_known(list.back())) {
    if (!tabulated_) tabulate_cuts();
    GreatestImprovement greatest(FloatLanes{} + as_float(list.size()));
    const FourCuts* cuts = cuts_.data();
#pragma GCC unroll 2
    for (const Entry* next = list.data(); next < &list.back(); next += kLanes, ++cuts) {
      sums = last_in_all(sums) + running_sums(units_at(next));
      const FloatLanes excess = kCentred ? to_floats(sums) : to_floats(sums) - cuts->shares;
      greatest.offer(excess * excess * cuts->weights);
    }
    return greatest.improvement();
  }

  std::uint32_t total = total_;
  std::size_t known = list.size();
  for (; known > 0 && !is_known(list[known - 1]); --known) total -= units_at(&list[known - 1])[0];
  if (known < 2) return 0;

  const float mean = static_cast<float>(static_cast<std::int32_t>(total)) / as_float(known);
  GreatestImprovement greatest(FloatLanes{} + as_float(known));
  FloatLanes left_rows{1, 2, 3, 4};
  for (const Entry* next = list.data(); next < &list[known - 1]; next += kLanes) {
    sums = last_in_all(sums) + running_sums(units_at(next));
    const FloatLanes excess = to_floats(sums) - left_rows * mean;
    greatest.offer(excess * excess, left_rows);
    left_rows += kLanes;
  }
  return greatest.improvement();
}

void UpperBound::tabulate_cuts() {
  const std::size_t size = targets_.rows().sample->size();
  const std::size_t groups = size / kLanes + 1;
  if (cuts_.size() < groups) cuts_.resize(groups);
  const float rows = as_float(size);
  const float mean = static_cast<float>(static_cast<std::int32_t>(total_)) / rows;
  FloatLanes left_rows{1, 2, 3, 4};
  for (FourCuts& cuts : std::span(cuts_).first(groups)) {
    const FloatLanes balance = left_rows * (rows - left_rows);
    cuts = {left_rows * mean,
            std::bit_cast<FloatLanes>(std::bit_cast<IntLanes>(1 / balance) & (balance > 0))};
    left_rows += kLanes;
  }
  tabulated_ = true;
}

bool UpperBound::load() {
  if (targets_.rows().sample->weighted() || targets_.scaled() ||
      targets_.measure() == Measure::Entropy)
    return false;
  tabulated_ = false;
  record_ = 0;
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

  units_.resize(targets_.training_rows());
  std::uint32_t* units = units_.data();
  const double factor = 1 / per_unit;
  std::uint32_t total = 0;
  for (const double amount : rows.amounts) total += * units++ = nearest_word(amount * factor);
  total_ = total;
  slack_ = kFloatError * kUnits + std::sqrt(targets_.weight()) +
           std::abs(static_cast<double>(static_cast<std::int32_t>(total)));
}

double UpperBound::of_list(const List& list) {
  if (targets_.measure() == Measure::Variance) {
    const auto gathered = [units = units_.data()](const Entry* at) { return gather(units, at); };
    return allowing_for_rounding(greatest_improvement<true>(list, gathered));
  }
  if (targets_.rows().slot_count() != 2) return of_many_classes(list);
  // Below this, few blocks are passed over.
  constexpr std::size_t kLeastRowsInBlocks = 400;
  if (list.size() >= kLeastRowsInBlocks && is_known(list.back())) {
    return allowing_for_rounding(2 * of_two_classes_by_blocks(list));
  }
  const auto firsts = [label = static_cast<Entry>(targets_.label(0)),
                       mask = targets_.label_mask()](const Entry* at) {
    return std::bit_cast<WordLanes>((load_lanes(at) & mask) == label);
  };
  // The second class's excess is the first's, negated.
  return allowing_for_rounding(2 * greatest_improvement<false>(list, firsts));
}

// Within a block, the excess stays between where its first class alone would take it and where its
// second would. So the cuts of a block need no look if even those fall well short of the record.
// Each lane has a block.
double UpperBound::of_two_classes_by_blocks(List list) {
  constexpr std::size_t kBlockRows = kLanes * kLanes;
  constexpr float kShareOfRecord = 0.7F;
  if (!tabulated_) tabulate_cuts();
  const auto label = static_cast<Entry>(targets_.label(0));
  const Entry mask = targets_.label_mask();
  const Entry* const entries = list.data();
  const auto units_at = [=](std::size_t at) {
    return std::bit_cast<WordLanes>((load_lanes(entries + at) & mask) == label);
  };
  const float rows = as_float(list.size());
  GreatestImprovement greatest(FloatLanes{} + rows);
  const auto look_at = [&, cuts = cuts_.data()](std::size_t at, WordLanes before) {
    const WordLanes sums = last_in_all(before) + running_sums(units_at(at));
    const FloatLanes excess = to_floats(sums) - cuts[at / kLanes].shares;
    greatest.offer(excess * excess * cuts[at / kLanes].weights);
    return sums;
  };
  const auto block_at = [&](std::size_t at) {
    return units_at(at) + units_at(at + kLanes) + units_at(at + 2 * kLanes) +
           units_at(at + 3 * kLanes);
  };

  // Both units and this are at most 0.
  const float mean = static_cast<float>(static_cast<std::int32_t>(total_)) / rows;
  float bar = kShareOfRecord * record_;
  FloatLanes rows_before = FloatLanes{0, 1, 2, 3} * as_float(kBlockRows);
  WordLanes after{};
  std::size_t at = 0;
  for (; at + kLanes * kBlockRows < list.size(); at += kLanes * kBlockRows) {
    const WordLanes own = totals_of(block_at(at), block_at(at + kBlockRows),
                                    block_at(at + 2 * kBlockRows), block_at(at + 3 * kBlockRows));
    after = last_in_all(after) + running_sums(own);
    const WordLanes before = after - own;
    const FloatLanes rows_after = rows_before + as_float(kBlockRows);
    const FloatLanes least = to_floats(after) - (rows_before - to_floats(own)) * mean;
    const FloatLanes most = to_floats(before) - (rows_after + to_floats(own)) * mean;
    const auto square = std::bit_cast<FloatLanes>(
        greater_of(std::bit_cast<IntLanes>(least * least), std::bit_cast<IntLanes>(most * most)));
    // i (n − i) is least at one end.
    const IntLanes open = (square >= bar * rows_before * (rows - rows_before)) |
                          (square >= bar * rows_after * (rows - rows_after));
    rows_before += as_float(kLanes * kBlockRows);

    std::uint32_t blocks = highest_bits(std::bit_cast<WordLanes>(open));
    if (blocks == 0) continue;
    std::array<std::uint32_t, kLanes> starts{};
    store_lanes(starts.data(), before);
    for (; blocks != 0; blocks &= blocks - 1) {
      const std::size_t block = std::countr_zero(blocks);
      WordLanes sums = WordLanes{} + starts[block];
      for (std::size_t i = 0; i < kBlockRows; i += kLanes)
        sums = look_at(at + block * kBlockRows + i, sums);
    }
    bar = std::max(bar, kShareOfRecord * greatest.quotient());
  }
  for (; at + 1 < list.size(); at += kLanes) after = look_at(at, after);
  record_ = std::max(record_, greatest.quotient());
  return std::max(bar, greatest.quotient()) * rows;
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
  const float rows = as_float(known);
  GreatestImprovement greatest(FloatLanes{} + rows);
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

// Not inlined, so that the loop has the registers to itself.
[[gnu::noinline]] void UpperBound::count_keys(const std::array<const Ranks*, kLanes>& features,
                                              std::size_t stride) {
  const std::uint8_t* slot = targets_.rows().slots.data();
  std::array<const std::uint8_t*, kLanes> keys{};
  for (std::size_t lane = 0; lane < kLanes; ++lane) keys[lane] = features[lane]->keys.data();
  std::uint32_t* const counters = counters_.data();
  for (const Row row : targets_.rows().sample->rows) {
    std::uint32_t* const own = counters + *slot++ * stride;
    // Fetching the keys before any counter is stored lets the fetches overlap.
    const std::array<std::size_t, kLanes> found{keys[0][row], keys[1][row], keys[2][row],
                                                keys[3][row]};
    for (std::size_t lane = 0; lane < kLanes; ++lane) ++own[found[lane] * kLanes + lane];
  }
}

std::array<double, kLanes> UpperBound::of_ranks(const std::array<const Ranks*, kLanes>& features) {
  const std::size_t slots = targets_.rows().slot_count();
  std::size_t last_key = 0;
  for (const Ranks* ranks : features) last_key = std::max(last_key, ranks->values.size());
  // Odd, since at a power of two all slots would share a few cache lines.
  const std::size_t stride = ((last_key + 1) | 1) * kLanes;
  if (counters_.size() < slots * stride) counters_.resize(slots * stride);
  count_keys(features, stride);

  // Each counter becomes that of all keys up to its own, but for the missing values' key, 0.
  std::fill_n(left_rows_.begin(), last_key + 1, WordLanes{});
  for (std::size_t slot = 0; slot < slots; ++slot) {
    std::uint32_t* const own = &counters_[slot * stride];
    WordLanes sums{};
    store_lanes(own, sums);
    for (std::size_t key = 1; key <= last_key; ++key) {
      sums += load_lanes(own + key * kLanes);
      store_lanes(own + key * kLanes, sums);
      left_rows_[key] += sums;
    }
    class_rows_[slot] = to_floats(sums);
  }

  const FloatLanes known = to_floats(left_rows_[last_key]);
  GreatestImprovement greatest(known);
  for (std::size_t key = 1; key <= last_key; ++key) {
    const FloatLanes left_rows = to_floats(left_rows_[key]);
    const FloatLanes left_share = left_rows / known;
    FloatLanes squares{};
    std::uint32_t* at = &counters_[key * kLanes];
    for (std::size_t slot = 0; slot < slots; ++slot) {
      const FloatLanes excess =
          to_floats(load_lanes(at + slot * stride)) - left_share * class_rows_[slot];
      squares += excess * excess;
      store_lanes(at + slot * stride, WordLanes{});
    }
    greatest.offer(squares, left_rows);
  }
  std::array<double, kLanes> bounds{};
  const FloatLanes improvements = greatest.by_lane();
  for (std::size_t lane = 0; lane < kLanes; ++lane)
    bounds[lane] = allowing_for_rounding(improvements[lane]);
  return bounds;
}

double UpperBound::allowing_for_rounding(double improvement) const {
  // Adding up the squares of many classes rounds at each.
  constexpr double kRelativeSlack = 1 + 16 * kFloatError;
  const double root = std::sqrt(improvement) * kRelativeSlack + slack_;
  return root * root * scale_;
}

}  // namespace melontree
