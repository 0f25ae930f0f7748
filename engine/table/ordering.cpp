#include "table/ordering.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numeric>
#include <utility>

namespace melontree {
namespace {

constexpr int kDigitBits = 11;
constexpr std::uint32_t kDigits = 1U << kDigitBits;
// Below this, clearing the radix sort's counters costs more than comparing.
constexpr std::size_t kShortRun = 200;

// A radix sort on each value's place between the least and the greatest, in 22 bits. Rows that
// share a place but not a value are then sorted again among themselves, so the order is exact.
class RowSorter {
 public:
  RowSorter(std::span<const double> numbers, std::size_t rows)
      : numbers_(numbers), placed_(rows), spare_(rows) {}

  void sort(std::span<Row> rows) {
    unsorted_.push_back(rows);
    while (!unsorted_.empty()) {
      const std::span<Row> run = unsorted_.back();
      unsorted_.pop_back();
      if (run.size() < kShortRun || !sort_by_place(run)) sort_by_comparing(run);
    }
  }

 private:
  struct Placed {
    std::uint32_t place;
    Row row;
  };

  void sort_by_comparing(std::span<Row> run) const {
    std::ranges::sort(run, {}, [this](Row row) { return std::pair(numbers_[row], row); });
  }

  // False where the values' range is too wide or too narrow to divide.
  bool sort_by_place(std::span<Row> run) {
    double least = numbers_[run.front()];
    double greatest = least;
    for (const Row row : run) {
      least = std::min(least, numbers_[row]);
      greatest = std::max(greatest, numbers_[row]);
    }
    const double scale = (kDigits * kDigits - 1) / (greatest - least);
    if (!std::isnormal(scale)) return false;

    std::array<std::uint32_t, kDigits> low{};
    std::array<std::uint32_t, kDigits> high{};
    const std::span<Placed> placed(placed_.data(), run.size());
    for (std::size_t i = 0; i < run.size(); ++i) {
      const auto place = static_cast<std::uint32_t>((numbers_[run[i]] - least) * scale);
      placed[i] = {place, run[i]};
      ++low[place % kDigits];
      ++high[place / kDigits];
    }
    std::exclusive_scan(low.begin(), low.end(), low.begin(), 0U);
    std::exclusive_scan(high.begin(), high.end(), high.begin(), 0U);
    const std::span<Placed> spare(spare_.data(), run.size());
    for (const Placed item : placed) spare[low[item.place % kDigits]++] = item;
    for (const Placed item : spare) placed[high[item.place / kDigits]++] = item;
    take_order(placed, run);
    return true;
  }

  // Values can be out of order only within one place.
  void take_order(std::span<const Placed> placed, std::span<Row> run) {
    for (std::size_t i = 0; i < run.size(); ++i) run[i] = placed[i].row;
    for (std::size_t i = 1; i < run.size(); ++i) {
      if (numbers_[run[i - 1]] <= numbers_[run[i]]) continue;
      std::size_t begin = i;
      while (begin > 0 && placed[begin - 1].place == placed[i].place) --begin;
      while (i + 1 < run.size() && placed[i + 1].place == placed[i].place) ++i;
      unsorted_.push_back(run.subspan(begin, i + 1 - begin));
    }
  }

  std::span<const double> numbers_;
  std::vector<Placed> placed_;
  std::vector<Placed> spare_;
  std::vector<std::span<Row>> unsorted_;
};

// Numbers distinct values as they first appear, in a hash table that never fills.
class ValueNumbering {
 public:
  ValueNumbering() { slots_.fill(-1); }

  std::int32_t number(double value) {
    constexpr std::uint64_t kMixer = 0x9E3779B97F4A7C15;
    const auto bits = std::bit_cast<std::uint64_t>(value);
    auto slot = static_cast<std::size_t>(((bits ^ (bits >> 32)) * kMixer) >> (64 - kSlotBits));
    while (slots_[slot] >= 0 && values_[slots_[slot]] != value) slot = (slot + 1) % slots_.size();
    if (slots_[slot] < 0) {
      slots_[slot] = static_cast<std::int32_t>(values_.size());
      values_.push_back(value);
    }
    return slots_[slot];
  }

  const std::vector<double>& values() const { return values_; }

 private:
  static constexpr int kSlotBits = 11;
  std::array<std::int32_t, 1U << kSlotBits> slots_{};
  std::vector<double> values_;
};

}  // namespace

std::optional<Ranks> rank_few_values(std::span<const double> numbers) {
  ValueNumbering numbering;
  Ranks ranks;
  ranks.codes.reserve(numbers.size());
  for (const double number : numbers) {
    // Adding zero turns -0 into 0.
    ranks.codes.push_back(std::isnan(number) ? -1 : numbering.number(number + 0.0));
    if (numbering.values().size() > kFewValues) return std::nullopt;
  }

  ranks.values = numbering.values();
  std::ranges::sort(ranks.values);
  std::array<std::int32_t, kFewValues> rank_of{};
  for (std::size_t rank = 0; rank < ranks.values.size(); ++rank) {
    rank_of[numbering.number(ranks.values[rank])] = static_cast<std::int32_t>(rank);
  }
  for (std::int32_t& code : ranks.codes) {
    if (code >= 0) code = rank_of[code];
  }
  return ranks;
}

Rows sorted_order(std::span<const double> numbers) {
  Rows order(numbers.size());
  Rows missing;
  std::size_t known = 0;
  for (Row row = 0; row < numbers.size(); ++row) {
    if (std::isnan(numbers[row])) {
      missing.push_back(row);
    } else {
      order[known++] = row;
    }
  }
  std::ranges::copy(missing, std::span(order).subspan(known).begin());
  RowSorter(numbers, known).sort(std::span(order).first(known));
  return order;
}

}  // namespace melontree
