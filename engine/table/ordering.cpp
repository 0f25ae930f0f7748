#include "table/ordering.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

#include "numeric/lanes.hpp"

namespace melontree {
namespace {

template <int kBits>
std::uint32_t hash_of(double value) {
  constexpr std::uint64_t kMixer = 0x9E3779B97F4A7C15;
  // Adding zero turns -0 into 0.
  const auto bits = std::bit_cast<std::uint64_t>(value + 0.0);
  return static_cast<std::uint32_t>(((bits ^ (bits >> 32)) * kMixer) >> (64 - kBits));
}

// A radix sort, in two passes, on each value's place between the least and the greatest. Rows that
// share a place but not a value are then sorted again among themselves, so the order is exact.
class RowSorter {
 public:
  RowSorter(std::span<const double> numbers, std::size_t count)
      : numbers_(numbers),
        high_bits_(std::min(kDigitBits, std::countl_zero(static_cast<Row>(numbers.size())))),
        places_(count),
        halfway_(count) {}

  // Also gives the entries their hashes.
  void sort(std::span<Entry> entries) {
    if (!sort_by_place(entries)) {
      for (Entry& entry : entries) entry |= kKnownBit | hash_of<kHashBits>(value(entry));
      sort_by_comparing(entries);
    }
    while (!crowded_.empty()) {
      const std::span<Entry> run = crowded_.back();
      crowded_.pop_back();
      if (!sort_by_place(run)) sort_by_comparing(run);
    }
  }

 private:
  static constexpr int kDigitBits = 11;
  static constexpr std::uint32_t kDigits = 1U << kDigitBits;
  // Below this, clearing the radix sort's counters costs more than comparing.
  static constexpr std::size_t kShortRun = 200;

  struct Scale {
    double least;
    double factor;

    std::uint32_t place(double value) const { return nearest_word((value - least) * factor); }
  };

  double value(Entry entry) const { return numbers_[row_of(entry)]; }

  void sort_by_comparing(std::span<Entry> run) const {
    std::ranges::sort(run, [this](Entry a, Entry b) {
      return value(a) < value(b) || (value(a) == value(b) && a < b);
    });
  }

  // False where the run is short, or its range is too wide or too narrow to divide.
  bool sort_by_place(std::span<Entry> run) {
    if (run.size() < kShortRun) return false;
    const double* numbers = numbers_.data();
    double least = value(run.front());
    double greatest = least;
    for (const Entry entry : run) {
      const double number = numbers[row_of(entry)];
      if (number < least) [[unlikely]]
        least = number;
      if (number > greatest) [[unlikely]]
        greatest = number;
    }
    const Scale scale{least, ((kDigits << high_bits_) - 1) / (greatest - least)};
    if (!std::isnormal(scale.factor)) return false;

    std::array<std::uint32_t, kDigits> low{};
    std::array<std::uint32_t, kDigits> high{};
    std::uint32_t* places = places_.data();
    for (std::size_t i = 0; i < run.size(); ++i) {
      const std::uint32_t place = places[i] = scale.place(numbers[row_of(run[i])]);
      ++low[place % kDigits];
      ++high[place / kDigits];
    }
    std::exclusive_scan(low.begin(), low.end(), low.begin(), 0U);
    std::exclusive_scan(high.begin(), high.end(), high.begin(), 0U);

    // Between the passes, a row carries its high digit in the bits that its number leaves free.
    const int shift = high_bits_;
    const std::span<std::uint32_t> halfway(halfway_.data(), run.size());
    for (std::size_t i = 0; i < run.size(); ++i) {
      const std::uint32_t place = places[i];
      halfway[low[place % kDigits]++] = (row_of(run[i]) << shift) | (place / kDigits);
    }
    for (const std::uint32_t item : halfway) {
      run[high[item & ((1U << shift) - 1)]++] = (item >> shift) << kRowShift;
    }
    check_order(run, scale);
    return true;
  }

  // Values can be out of order only within one place.
  void check_order(std::span<Entry> run, Scale scale) {
    const double* numbers = numbers_.data();
    out_of_order_.clear();
    double previous = scale.least;
    for (Entry& entry : run) {
      const double number = numbers[row_of(entry)];
      entry |= kKnownBit | hash_of<kHashBits>(number);
      if (number < previous) [[unlikely]]
        out_of_order_.push_back(&entry - run.data());
      previous = number;
    }
    std::size_t end = 0;
    for (std::size_t begin : out_of_order_) {
      if (begin < end) continue;
      const std::uint32_t place = scale.place(value(run[begin]));
      for (end = begin; end < run.size() && scale.place(value(run[end])) == place;) ++end;
      while (begin > 0 && scale.place(value(run[begin - 1])) == place) --begin;
      crowded_.push_back(run.subspan(begin, end - begin));
    }
  }

  std::span<const double> numbers_;
  int high_bits_;
  std::vector<std::uint32_t> places_;
  std::vector<std::uint32_t> halfway_;
  std::vector<std::size_t> out_of_order_;
  std::vector<std::span<Entry>> crowded_;
};

}  // namespace

std::optional<Ranks> rank_few_values(std::span<const double> numbers) {
  // Values are first keyed in order of appearance, through a hash table that never fills.
  constexpr int kSlotBits = 12;
  std::array<std::uint8_t, 1U << kSlotBits> slots{};
  std::array<double, kFewValues + 1> by_key{};
  by_key[0] = std::numeric_limits<double>::quiet_NaN();
  int count = 0;
  Ranks ranks{{}, Keys(numbers.size())};
  std::uint8_t* keys = ranks.keys.data();
  for (std::size_t row = 0; row < numbers.size(); ++row) {
    const double number = numbers[row];
    std::uint32_t slot = hash_of<kSlotBits>(number);
    if (const std::uint8_t key = slots[slot]; by_key[key] == number) [[likely]] {
      keys[row] = key;
      continue;
    }
    if (std::isnan(number)) continue;
    while (slots[slot] != 0 && by_key[slots[slot]] != number) slot = (slot + 1) % slots.size();
    if (slots[slot] == 0) {
      if (count == kFewValues) return std::nullopt;
      slots[slot] = static_cast<std::uint8_t>(++count);
      by_key[count] = number + 0.0;
    }
    keys[row] = slots[slot];
  }

  ranks.values.assign(by_key.begin() + 1, by_key.begin() + 1 + count);
  std::ranges::sort(ranks.values);
  std::array<std::uint8_t, kFewValues + 1> rekeyed{};
  for (int key = 1; key <= count; ++key) {
    const auto code = std::ranges::lower_bound(ranks.values, by_key[key]) - ranks.values.begin();
    rekeyed[key] = static_cast<std::uint8_t>(code + 1);
  }
  for (std::uint8_t& key : ranks.keys) key = rekeyed[key];
  return ranks;
}

std::vector<Entry> sorted_order(std::span<const double> numbers) {
  std::vector<Entry> order(numbers.size());
  Entry* known = order.data();
  Entry* missing = known + order.size();
  for (Row row = 0; row < numbers.size(); ++row) {
    *(std::isnan(numbers[row]) ? --missing : known++) = row << kRowShift;
  }
  const std::size_t count = known - order.data();
  std::ranges::reverse(std::span(order).subspan(count));
  RowSorter(numbers, count).sort(std::span(order).first(count));
  return order;
}

}  // namespace melontree
