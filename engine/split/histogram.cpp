#include "split/histogram.hpp"

#include <algorithm>
#include <numeric>

namespace melontree {

void Histogram::count(std::span<const std::int32_t> codes, int levels, const Contributions& rows) {
  const std::size_t size = rows.sample->size();
  width_ = rows.slot_count + 1;
  const std::size_t most_cells = (std::min<std::size_t>(levels, size) + 1) * width_;
  if (cells_.size() < most_cells) cells_.resize(most_cells);
  std::fill_n(cells_.begin(), width_, 0.0);
  cells_used_ = width_;
  bins_.clear();

  // A counter for every code and slot is fastest, until clearing them outweighs the rows.
  constexpr std::uint64_t kCountersPerRow = 6;
  if (rows.whole() && std::uint64_t{width_} * levels <= kCountersPerRow * size) {
    count_whole_rows(codes, levels, rows);
  } else {
    count_codes_met(codes, levels, rows);
  }

  known_.assign(width_, 0);
  for (const Bin bin : bins_) {
    for (std::size_t i = 0; i < width_; ++i) known_[i] += cells_[bin.at + i];
  }
}

std::uint32_t Histogram::open_bin(std::int32_t code) {
  const std::uint32_t at = cells_used_;
  cells_used_ += width_;
  bins_.push_back({code, at});
  return at;
}

void Histogram::count_whole_rows(std::span<const std::int32_t> codes, int levels,
                                 const Contributions& rows) {
  const std::size_t slots = rows.slot_count;
  counters_.assign((levels + 1) * slots, 0);
  std::uint32_t* counters = counters_.data();
  const std::uint8_t* slot = rows.slots.data();
  for (const Row row : rows.sample->rows) {
    ++counters[(std::max(codes[row], kMissingCode) + 1) * slots + *slot++];
  }
  for (std::int32_t code = kMissingCode; code < levels; ++code) {
    const std::span<const std::uint32_t> counts(&counters_[(code + 1) * slots], slots);
    const std::uint32_t total = std::accumulate(counts.begin(), counts.end(), 0U);
    if (total == 0) continue;
    double* cells = &cells_[code == kMissingCode ? 0 : open_bin(code)];
    cells[0] = total;
    for (std::size_t i = 0; i < slots; ++i) cells[i + 1] = static_cast<std::int32_t>(counts[i]);
  }
}

void Histogram::count_codes_met(std::span<const std::int32_t> codes, int levels,
                                const Contributions& rows) {
  if (cells_of_code_.size() < static_cast<std::size_t>(levels)) cells_of_code_.resize(levels);
  const Sample& sample = *rows.sample;
  for (std::size_t i = 0; i < sample.size(); ++i) {
    const std::int32_t code = codes[sample.rows[i]];
    if (code >= 0 && cells_of_code_[code] == 0) {
      cells_of_code_[code] = open_bin(code);
      std::fill_n(&cells_[cells_of_code_[code]], width_, 0.0);
    }
    double* cells = &cells_[code >= 0 ? cells_of_code_[code] : 0];
    cells[0] += sample.weight(i);
    cells[rows.slots[i] + 1] += rows.whole() ? 1 : rows.amounts[i];
  }
  for (const Bin bin : bins_) cells_of_code_[bin.code] = 0;
  std::ranges::sort(bins_, {}, &Bin::code);
}

}  // namespace melontree
