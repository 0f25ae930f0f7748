#pragma once

namespace melontree {

// The χ² distribution, in arithmetic that gives the same bits everywhere.
class ChiSquareDistribution {
 public:
  // At least one.
  explicit ChiSquareDistribution(int degrees);

  // The chance of a statistic at least this large.
  double upper_tail(double statistic) const;
  // The statistic whose upper tail is `significance`, which lies strictly between 0 and 1.
  double critical_value(double significance) const;

 private:
  // Half the degrees of freedom, and log₂ Γ of that.
  double shape_;
  double log_gamma_;
};

}  // namespace melontree
