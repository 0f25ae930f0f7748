// Weight × impurity without a division for each class, and less a term that no split changes:
//   Gini, variance   −Σ sum² / weight
//   entropy          weight log weight − Σ count log count
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "split/impurity.hpp"

namespace melontree {

// The measures that have accelerations. Any other is searched plainly.
inline bool has_closed_form(Measure measure) {
  return measure == Measure::Gini || measure == Measure::Entropy || measure == Measure::Variance;
}

inline double closed_form(Measure measure, std::span<const double> sums, double weight) {
  double total = 0;
  if (measure == Measure::Entropy) {
    for (const double sum : sums) total += x_log_x(sum);
    return x_log_x(weight) - total;
  }
  for (const double sum : sums) total += sum * sum;
  return weight > 0 ? -(total / weight) : 0;
}

// The same for summaries whose first item is their weight. Whole counts read n log n from a table.
class ClosedForms {
 public:
  explicit ClosedForms(Measure measure) : measure_(measure) {}

  void load(std::size_t rows, bool whole) {
    tabled_ = whole && measure_ == Measure::Entropy;
    while (tabled_ && logs_.size() <= rows) {
      logs_.push_back(x_log_x(static_cast<double>(logs_.size())));
    }
  }
  const double* logs() const { return logs_.data(); }

  double of(std::span<const double> sums) const {
    if (!tabled_) return closed_form(measure_, sums.subspan(1), sums[0]);
    double total = logs_[static_cast<int>(sums[0])];
    for (const double count : sums.subspan(1)) total -= logs_[static_cast<int>(count)];
    return total;
  }

  // Of `left` and of the rest of `total`, in one pass. Neither side may be empty.
  double of_sides(const double* left, std::span<const double> total) const {
    if (measure_ != Measure::Entropy) {
      double left_squares = 0;
      double right_squares = 0;
      for (std::size_t i = 1; i < total.size(); ++i) {
        left_squares += left[i] * left[i];
        right_squares += (total[i] - left[i]) * (total[i] - left[i]);
      }
      return -(left_squares / left[0] + right_squares / (total[0] - left[0]));
    }
    const auto both = [&](std::size_t i) { return n_log_n(left[i]) + n_log_n(total[i] - left[i]); };
    double sum = both(0);
    for (std::size_t i = 1; i < total.size(); ++i) sum -= both(i);
    return sum;
  }

 private:
  double n_log_n(double n) const { return tabled_ ? logs_[static_cast<int>(n)] : x_log_x(n); }

  Measure measure_;
  bool tabled_ = false;
  std::vector<double> logs_;
};

}  // namespace melontree
