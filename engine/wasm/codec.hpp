// Tests, splits, choices and outlines cross as runs of numbers. web/core/engine/codec.ts and
// requests.ts are the other half, and give the layouts.
#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "grow/choice.hpp"
#include "tree/outline.hpp"
#include "tree/tree.hpp"

namespace melontree::wasm {

using Run = std::vector<double>;

void write(const Test& test, Run& run);
void write(const Split& split, Run& run);

// Refuses a run that ends early, or has a fraction where a whole number belongs.
class Reader {
 public:
  explicit Reader(Run run) : run_(std::move(run)) {}

  Test test();
  std::vector<Choice> choices();
  std::vector<NodeOutline> outline();

 private:
  double real();
  int whole();
  bool flag() { return whole() != 0; }
  template <class Read>
  auto list(const Read& read);
  template <class Read>
  auto maybe(const Read& read);
  Split split();
  Tally tally();
  Decision decision();

  Run run_;
  std::size_t at_ = 0;
};

}  // namespace melontree::wasm
