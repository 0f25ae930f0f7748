#pragma once

#include <cmath>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "table/ordering.hpp"
#include "table/sample.hpp"

namespace melontree {

constexpr std::int32_t kMissingCode = -1;
// At prediction: a category that training never met. Imputation leaves it alone.
constexpr std::int32_t kUnseenCode = -2;

class Column;
using ColumnPtr = std::shared_ptr<const Column>;

// One value for each row of a table. It never changes, so what is derived from it is worked out
// on first use and then serves every later fit.
class Column {
 public:
  // Whatever is not finite is missing.
  static ColumnPtr of_numbers(std::vector<double> numbers);
  // Codes run from 0 to levels - 1; any but kMissingCode beyond those is unseen.
  static ColumnPtr of_categories(std::vector<std::int32_t> codes, int levels);

  bool numeric() const { return numeric_; }
  std::size_t size() const { return numeric_ ? numbers_.size() : codes_.size(); }
  bool has_missing() const { return has_missing_; }
  bool missing(Row row) const { return numeric_ ? std::isnan(numbers_[row]) : codes_[row] < 0; }
  // The number, or the code.
  double value(Row row) const { return numeric_ ? numbers_[row] : codes_[row]; }

  // NaN where missing.
  std::span<const double> numbers() const { return numbers_; }
  std::span<const std::int32_t> codes() const { return codes_; }
  int levels() const { return levels_; }

  // Numbers only: every row by ascending value, then those that have none.
  const std::vector<Entry>& order() const;
  // Numbers only: the least difference between two distinct values.
  double least_gap() const;
  // Numbers only: null unless the column has few distinct values.
  const Ranks* ranks() const {
    if (!ranked_) ranks_ = rank_few_values(numbers_);
    ranked_ = true;
    return ranks_ ? &*ranks_ : nullptr;
  }
  // Only where there are ranks, or at most kFewValues categories.
  const Keys& keys() const { return numeric_ ? ranks()->keys : category_keys_; }
  // This column with `fill`, a number or a code, in place of missing values.
  ColumnPtr filled(double fill) const;

 private:
  bool numeric_ = true;
  bool has_missing_ = false;
  int levels_ = 0;
  std::vector<double> numbers_;
  std::vector<std::int32_t> codes_;
  Keys category_keys_;

  mutable std::optional<std::vector<Entry>> order_;
  mutable std::optional<double> least_gap_;
  mutable bool ranked_ = false;
  mutable std::optional<Ranks> ranks_;
  mutable double last_fill_ = 0;
  mutable ColumnPtr last_filled_;
};

}  // namespace melontree
