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
  if (levels <= kFewValues) {
    column->category_keys_.resize(codes.size());
    std::ranges::transform(codes, column->category_keys_.begin(), [](std::int32_t code) {
      return static_cast<std::uint8_t>(std::max(code, kMissingCode) + 1);
    });
  }
  column->codes_ = std::move(codes);
  return column;
}

const std::vector<Entry>& Column::order() const {
  if (!order_) order_ = sorted_order(numbers_);
  return *order_;
}

double Column::least_gap() const {
  if (least_gap_) return *least_gap_;
  double least = std::numeric_limits<double>::infinity();
  double previous = -least;
  for (const Entry entry : order()) {
    const double gap = numbers_[row_of(entry)] - previous;
    least = std::min(least, gap > 0 ? gap : least);
    previous = numbers_[row_of(entry)];
  }
  return least_gap_.emplace(least);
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
