#include "table/column.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace melontree {

ColumnPtr Column::of_numbers(std::vector<double> numbers) {
  auto column = std::make_shared<Column>();
  for (double& number : numbers) {
    if (std::isfinite(number)) continue;
    number = std::numeric_limits<double>::quiet_NaN();
    column->has_missing_ = true;
  }
  column->numbers_ = std::move(numbers);
  return column;
}

ColumnPtr Column::of_categories(std::vector<std::int32_t> codes, int levels) {
  auto column = std::make_shared<Column>();
  for (std::int32_t& code : codes) {
    if (code >= 0 && code < levels) continue;
    if (code != kMissingCode) code = kUnseenCode;
    column->has_missing_ = true;
  }
  column->numeric_ = false;
  column->levels_ = std::max(levels, 0);
  column->codes_ = std::move(codes);
  return column;
}

const Rows& Column::order() const {
  if (!order_) order_ = sorted_order(numbers_);
  return *order_;
}

const Ranks* Column::ranks() const {
  if (!ranked_) ranks_ = rank_few_values(numbers_);
  ranked_ = true;
  return ranks_ ? &*ranks_ : nullptr;
}

ColumnPtr Column::filled(double fill) const {
  if (last_filled_ && last_fill_ == fill) return last_filled_;
  if (numeric_) {
    std::vector<double> numbers = numbers_;
    std::ranges::replace_if(numbers, [](double number) { return std::isnan(number); }, fill);
    last_filled_ = of_numbers(std::move(numbers));
  } else {
    std::vector<std::int32_t> codes = codes_;
    std::ranges::replace(codes, kMissingCode, static_cast<std::int32_t>(fill));
    last_filled_ = of_categories(std::move(codes), levels_);
  }
  last_fill_ = fill;
  return last_filled_;
}

}  // namespace melontree
