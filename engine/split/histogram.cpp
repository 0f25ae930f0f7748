#include "split/histogram.hpp"

#include <algorithm>
#include <utility>

namespace melontree {
namespace {

template <class Item>
void grow_to(std::vector<Item>& items, std::size_t size) {
  if (items.size() < size) items.resize(size);
}

}  // namespace

std::uint32_t* KeyCounters::count(const Keys& keys, const Contributions& rows) {
  grow_to(counters_, rows.slot_count() * kStride);
  std::uint32_t* const counters = counters_.data();
  const auto index = [key_of = keys.data(), table_rows = rows.sample->rows.data(),
                      slots = rows.slots.data()](std::size_t i) {
    return slots[i] * kStride + key_of[table_rows[i]];
  };
  // Fetching a few keys before any counter is stored lets the fetches overlap.
  constexpr std::size_t kBatch = 4;
  const std::size_t size = rows.sample->size();
  std::size_t i = 0;
  for (; i + kBatch <= size; i += kBatch) {
    for (const std::size_t at : {index(i), index(i + 1), index(i + 2), index(i + 3)})
      ++counters[at];
  }
  for (; i < size; ++i) ++counters[index(i)];
  return counters;
}

void Histogram::count(const Column& column, const Contributions& rows) {
  const Ranks* ranks = column.numeric() ? column.ranks() : nullptr;
  const std::size_t levels = ranks != nullptr ? ranks->values.size() : column.levels();
  values_ = ranks != nullptr ? ranks->values.data() : nullptr;
  clear(levels, rows);

  // A counter for every key and slot is fastest, until visiting them all outweighs the rows.
  constexpr std::size_t kCountersPerRow = 2;
  if (levels > kFewValues) {
    const std::int32_t* codes = column.codes().data();
    count_keys_met([codes](Row row) { return std::max(codes[row], kMissingCode) + 1; }, rows);
  } else if (rows.whole() && levels * rows.slot_count() <= kCountersPerRow * rows.sample->size()) {
    count_whole_rows(column.keys(), levels, rows);
  } else {
    count_keys_met([keys = column.keys().data()](Row row) { return keys[row]; }, rows);
  }
  sum_known(rows);
}

void Histogram::count_sorted(const Column& column, List list, const Contributions& rows) {
  clear(column.size(), rows);
  values_ = column.numbers().data();
  std::uint32_t at = 0;
  for (const Entry entry : list) {
    const std::size_t i = position_of(entry);
    const Row row = rows.sample->rows[i];
    if (!is_known(entry)) {
      at = kMissingAt;
    } else if (size_ == 0 || values_[row] != *value(size_ - 1)) {
      at = open_bin(row + 1);
    }
    cells_[at] += rows.sample->weight(i);
    cells_[at + 1 + rows.slots[i]] += rows.whole() ? 1 : rows.amounts[i];
  }
  sum_known(rows);
}

inline void Histogram::sum_known(const Contributions& rows) {
  known_ = rows.total;
  if (missing()[0] <= 0) return;
  grow_to(known_cells_, width_);
  for (std::size_t i = 0; i < width_; ++i) known_cells_[i] = rows.total[i] - missing()[i];
  known_ = std::span(known_cells_).first(width_);
}

void Histogram::clear(std::size_t levels, const Contributions& rows) {
  std::fill_n(cells_.begin(), cells_used_, 0.0);
  for (std::size_t bin = 0; bin < size_; ++bin) cells_of_key_[keys_[bin]] = 0;
  size_ = 0;
  width_ = rows.total.size();
  cells_used_ = kMissingAt + width_;

  const std::size_t most_bins = std::min(levels, rows.sample->size());
  grow_to(keys_, most_bins);
  grow_to(cells_, cells_used_ + most_bins * width_);
  grow_to(cells_of_key_, levels + 1);
  cells_of_key_[0] = kMissingAt;
}

inline std::uint32_t Histogram::open_bin(std::uint32_t key) {
  keys_[size_++] = key;
  return cells_of_key_[key] = std::exchange(cells_used_, cells_used_ + width_);
}

void Histogram::count_whole_rows(const Keys& keys, std::size_t levels, const Contributions& rows) {
  const std::size_t slots = rows.slot_count();
  std::uint32_t* counters = counters_.count(keys, rows);
  for (std::uint32_t key = 0; key <= levels; ++key, ++counters) {
    std::uint32_t total = 0;
    for (std::size_t i = 0; i < slots; ++i) total += counters[i * KeyCounters::kStride];
    if (total == 0) continue;
    double* cells = &cells_[key == 0 ? kMissingAt : open_bin(key)];
    cells[0] = total;
    for (std::size_t i = 0; i < slots; ++i) {
      cells[i + 1] = std::exchange(counters[i * KeyCounters::kStride], 0);
    }
  }
}

template <class KeyOf>
void Histogram::count_keys_met(const KeyOf& key_of, const Contributions& rows) {
  const Sample& sample = *rows.sample;
  const std::span<const Row> table_rows = sample.rows;
  const double* weights = sample.weighted() ? sample.weights.data() : nullptr;
  const double* amounts = rows.whole() ? nullptr : rows.amounts.data();
  const std::uint8_t* slots = rows.slots.data();
  const std::uint32_t* cells_of_key = cells_of_key_.data();
  double* cells = cells_.data();
  for (std::size_t i = 0; i < table_rows.size(); ++i) {
    const std::uint32_t key = key_of(table_rows[i]);
    const std::uint32_t at = cells_of_key[key] != 0 ? cells_of_key[key] : open_bin(key);
    cells[at] += weights != nullptr ? weights[i] : 1;
    cells[at + 1 + slots[i]] += amounts != nullptr ? amounts[i] : 1;
  }
  std::ranges::sort(std::span(keys_).first(size_));
}

}  // namespace melontree
