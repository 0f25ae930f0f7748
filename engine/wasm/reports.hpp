// Results that JavaScript wants in another shape than the engine's own.
#pragma once

#include <vector>

#include "explain/explanation.hpp"
#include "explain/profile.hpp"
#include "wasm/handles.hpp"

namespace melontree::wasm {

// A tally, with its impurity.
struct Measured {
  double weight = 0;
  std::vector<double> counts;
  double mean = 0;
  double impurity = 0;
};

struct NodeExplanation {
  Measured node;
  std::vector<Candidate> candidates;
  std::optional<double> average_gain;
};
NodeExplanation report(Explanation explanation, Measure measure);

struct MeasuredBin {
  double from = 0;
  double to = 0;
  Measured tally;
};
struct FeatureProfile {
  Profile profile;
  Measure measure = Measure::Gini;
};

struct Scores {
  std::optional<Score> train;
  std::optional<Score> validation;
  std::optional<Score> test;
};

}  // namespace melontree::wasm
