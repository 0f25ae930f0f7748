#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "split/node_targets.hpp"

namespace melontree {

// A node's rows summed by the value of one feature: a bin for each code present, ascending.
class Histogram {
 public:
  // `codes` are by table row, below `levels`, and negative where the value is missing.
  void count(std::span<const std::int32_t> codes, int levels, const Contributions& rows);

  std::size_t size() const { return bins_.size(); }
  std::int32_t code(std::size_t bin) const { return bins_[bin].code; }
  Sums operator[](std::size_t bin) const { return {&cells_[bins_[bin].at], width_}; }
  Sums missing() const { return {cells_.data(), width_}; }
  // All the bins together.
  Sums known() const { return known_; }

 private:
  struct Bin {
    std::int32_t code;
    std::uint32_t at;
  };

  void count_whole_rows(std::span<const std::int32_t> codes, int levels, const Contributions& rows);
  void count_codes_met(std::span<const std::int32_t> codes, int levels, const Contributions& rows);
  std::uint32_t open_bin(std::int32_t code);

  std::size_t width_ = 0;
  std::vector<Bin> bins_;
  // The missing rows' sums come first.
  std::vector<double> cells_;
  std::uint32_t cells_used_ = 0;
  std::vector<double> known_;
  std::vector<std::uint32_t> counters_;
  // By code: where its cells are, or 0. All 0 between calls.
  std::vector<std::uint32_t> cells_of_code_;
};

}  // namespace melontree
