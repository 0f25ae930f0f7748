// Every numeric value as a whole number that keeps its order, row after row. A small node's rows
// then lie in few cache lines, whichever features it draws.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "table/dataset.hpp"

namespace melontree {

// Below kMaxRows. Equal values have equal ranks; those of a column of few values are consecutive.
using Rank = std::int32_t;

class RankTable {
 public:
  // They are numbers, and none is missing.
  explicit RankTable(Features features) : features_(std::move(features)) {}

  bool complete() const { return sources_.size() == features_.size(); }
  void rank_next_column();

  // A row's rank is at row × width, from here.
  const Rank* column(int feature) const { return &ranks_[feature]; }
  std::size_t width() const { return features_.size(); }
  double value(int feature, Rank rank) const {
    const auto [values, order] = sources_[feature];
    return values[order != nullptr ? row_of(order[rank]) : rank];
  }

 private:
  // A column's numbers with their order, or else its few values.
  struct Source {
    const double* values;
    const Entry* order = nullptr;
  };

  Features features_;
  std::vector<Source> sources_;
  std::vector<Rank> ranks_;
};

}  // namespace melontree
