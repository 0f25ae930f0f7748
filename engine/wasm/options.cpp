// A field that has a setting's name takes that setting's value: see web/core/engine/options.ts.
#include "options.hpp"

#include "wasm/wire.hpp"

namespace melontree::wasm {

EMSCRIPTEN_BINDINGS(options) {
  Record<GrowOptions>()
      .field("criterion", &GrowOptions::criterion)
      .field("branching", &GrowOptions::branching)
      .field("emptyBranchesUpTo", &GrowOptions::empty_branches_up_to)
      .field("gainFilter", &GrowOptions::gain_filter)
      .field("missing", &GrowOptions::missing)
      .field("prefer", &GrowOptions::prefer)
      .field("ordered", &GrowOptions::ordered)
      .field("oblique", &GrowOptions::oblique)
      .field("byHand", &GrowOptions::by_hand)
      .field("classCosts", &GrowOptions::class_costs)
      .field("balanced", &GrowOptions::balanced)
      .field("maxDepth", &GrowOptions::max_depth)
      .field("maxLeaves", &GrowOptions::max_leaves)
      .field("minSplit", &GrowOptions::min_split)
      .field("minLeaf", &GrowOptions::min_leaf)
      .field("minGain", &GrowOptions::min_gain)
      .field("splitOnZeroGain", &GrowOptions::split_on_zero_gain)
      .field("thresholdAt", &GrowOptions::threshold_at)
      .field("strictThresholds", &GrowOptions::strict_thresholds)
      .field("thresholdCharge", &GrowOptions::threshold_charge)
      .field("scaledMinLeaf", &GrowOptions::scaled_min_leaf)
      .field("minGap", &GrowOptions::min_gap)
      .field("tolerance", &GrowOptions::tolerance)
      .field("filterSlack", &GrowOptions::filter_slack)
      .field("averageManyValued", &GrowOptions::average_many_valued)
      .field("valuesFromTable", &GrowOptions::values_from_table)
      .field("fractionalStops", &GrowOptions::fractional_stops)
      .field("surrogatesForAll", &GrowOptions::surrogates_for_all)
      .field("maxSurrogates", &GrowOptions::max_surrogates)
      .field("perfectSurrogates", &GrowOptions::perfect_surrogates)
      .field("unrouted", &GrowOptions::unrouted)
      .field("exhaustiveUpTo", &GrowOptions::exhaustive_up_to)
      .field("subsets", &GrowOptions::subsets)
      .field("member", &GrowOptions::member)
      .field("featuresPerSplit", &GrowOptions::features_per_split)
      .field("seed", &GrowOptions::seed);

  Record<PruneOptions>()
      .field("method", &PruneOptions::method)
      .field("collapse", &PruneOptions::collapse)
      .field("smallerOnEqual", &PruneOptions::smaller_on_equal)
      .field("confidence", &PruneOptions::confidence)
      .field("raising", &PruneOptions::raising)
      .field("slack", &PruneOptions::slack)
      .field("alpha", &PruneOptions::alpha)
      .field("cp", &PruneOptions::cp)
      .field("cost", &PruneOptions::cost)
      .field("oneSe", &PruneOptions::one_standard_error)
      .field("significance", &PruneOptions::significance)
      .field("penalty", &PruneOptions::penalty);

  Record<RowOptions>()
      .field("validation", &RowOptions::validation)
      .field("test", &RowOptions::test)
      .field("validationRows", &RowOptions::validation_rows)
      .field("testRows", &RowOptions::test_rows)
      .field("validationTable", &RowOptions::validation_table)
      .field("testTable", &RowOptions::test_table)
      .field("folds", &RowOptions::folds)
      .field("member", &RowOptions::member)
      .field("bootstrap", &RowOptions::bootstrap)
      .field("seed", &RowOptions::seed);

  Record<Options>()
      .field("grow", &Options::grow)
      .field("prune", &Options::prune)
      .field("rows", &Options::rows)
      .field("cutoff", &Options::cutoff);
}

}  // namespace melontree::wasm
