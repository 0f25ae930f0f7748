// The search for the best tree. Its `result` may be taken at any time.
#include "optimal/look_ahead.hpp"
#include "optimal/optimal_search.hpp"
#include "wasm/handles.hpp"

namespace melontree::wasm {
namespace {

std::unique_ptr<OptimalSearch> start_optimal_search(const Fit& greedy) {
  return std::make_unique<OptimalSearch>(greedy.grown);
}

SearchStanding standing_of(const OptimalSearch& search) { return search.standing(); }

struct BestTree {
  std::vector<Choice> choices;
  SearchStanding standing;
};

BestTree best_tree(OptimalSearch& search) { return {search.choices(), search.standing()}; }

double training_errors(const Fit& fit) { return errors_beneath(fit.tree->without_cutoff(), kRoot); }

}  // namespace

EMSCRIPTEN_BINDINGS(optimal) {
  Record<SearchStanding>()
      .field("errors", &SearchStanding::errors)
      .field("lowerBound", &SearchStanding::lower_bound)
      .field("greedyErrors", &SearchStanding::greedy_errors)
      .field("proved", &SearchStanding::proved)
      .field("smallest", &SearchStanding::smallest);
  Record<BestTree>().field("choices", &BestTree::choices).field("standing", &BestTree::standing);
  emscripten::class_<OptimalSearch, emscripten::base<Job>>("OptimalSearch")
      .function("standing", guarded<standing_of>())
      .function("result", guarded<best_tree>());
  emscripten::function("startOptimalSearch", guarded<start_optimal_search>());

  Record<LookAhead>()
      .field("greedyTest", &LookAhead::greedy_test)
      .field("greedyErrors", &LookAhead::greedy_errors)
      .field("errors", &LookAhead::errors)
      .field("leaves", &LookAhead::leaves);
  emscripten::function("trainingErrors", guarded<training_errors>());
  emscripten::function("lookAhead", guarded<look_ahead>());
}

}  // namespace melontree::wasm
