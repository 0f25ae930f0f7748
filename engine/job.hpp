#pragma once

#include <cstddef>

namespace melontree {

// Long work that is done a little at a time, so that its owner can report on it or drop it.
class Job {
 public:
  Job() = default;
  Job(const Job&) = delete;
  Job(Job&&) = delete;
  Job& operator=(const Job&) = delete;
  Job& operator=(Job&&) = delete;
  virtual ~Job() = default;

  // Visits about `budget` cells of the table, or makes one step if that is more. True once done.
  virtual bool advance(std::size_t budget) = 0;
  // From 0 to 1.
  virtual double progress() const = 0;
  // A rough guess at the size of a tree that is growing; 0 while there is none.
  virtual double expected_nodes() const { return 0; }

  void finish() {
    constexpr std::size_t kAmpleBudget = std::size_t{1} << 30;
    while (!advance(kAmpleBudget)) {
    }
  }
};

}  // namespace melontree
