#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "options.hpp"
#include "table/dataset.hpp"
#include "table/sample.hpp"

namespace melontree {

// The training rows, and all that growth may know of the table beyond a node's own rows. Keeping
// that here is what stops held-out rows from reaching the tree.
class TrainingSet {
 public:
  TrainingSet(Dataset data, Sample sample, const GrowOptions& options);

  // With imputed values in place.
  const Dataset& data() const { return data_; }
  const Sample& sample() const { return sample_; }
  // Under imputation, each feature's mean or mode; NaN where it has no value at all.
  const std::vector<double>& fills() const { return fills_; }

  // Whether some training row has no value of the feature.
  bool lacks(int feature) const { return lacks_[feature]; }
  // A categorical feature's codes, ascending.
  std::span<const std::int32_t> values(int feature) const { return values_[feature]; }
  int classes() const { return classes_; }
  // A numeric feature's greatest training value at or below `limit`, which one must be.
  double greatest_up_to(int feature, double limit) const;

 private:
  void impute();
  std::vector<std::int32_t> codes_present(const Column& column, bool whole_table) const;

  Dataset data_;
  Sample sample_;
  // By row, from its first use.
  mutable std::vector<bool> contains_;
  std::vector<double> fills_;
  std::vector<bool> lacks_;
  std::vector<std::vector<std::int32_t>> values_;
  int classes_ = 0;
};

// The options with what they leave to the training rows filled in: `row_weight`, and balanced
// costs.
GrowOptions resolved_for(const TrainingSet& training, GrowOptions options);

}  // namespace melontree
