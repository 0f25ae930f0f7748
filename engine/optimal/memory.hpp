#pragma once

#include <cstddef>
#include <string>
#include <unordered_map>

#include "optimal/question.hpp"

namespace melontree::optimal {

// What is known of the parts met so far. The same rows are reached by the same questions in any
// order. It forgets everything when full, which costs time and never the answer.
class Memory {
 public:
  using Key = std::string;

  static Key key_of(const Rows& rows, std::size_t table_size, Limits limits);

  Solution recall(const Key& key) const;
  void keep(Key key, const Solution& solution);

 private:
  std::unordered_map<Key, Solution> solutions_;
  std::size_t bytes_ = 0;
};

}  // namespace melontree::optimal
