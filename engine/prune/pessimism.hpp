#pragma once

namespace melontree {

// C4.5's estimate of the errors that a leaf will make on new rows: the upper end of a confidence
// interval around its training errors.
class Pessimism {
 public:
  // Above 0, and at most 0.5. Less is more pessimistic.
  explicit Pessimism(double confidence);

  double errors(double weight, double training_errors) const;

 private:
  double log_confidence_;
  // The standard normal quantile at 1 - confidence.
  double z_;
};

}  // namespace melontree
