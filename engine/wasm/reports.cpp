// What the engine answers. web/core/workbench/{reasons,types}.ts say what each field means.
#include "wasm/reports.hpp"

#include "explain/arrivals.hpp"
#include "fit/cross_validation.hpp"
#include "fit/stages.hpp"
#include "prune/chi_square.hpp"
#include "tree/predictor.hpp"

namespace melontree::wasm {
namespace {

Measured measured(const Tally& tally, Measure measure) {
  return {tally.weight, tally.counts, tally.mean, impurity(measure, tally)};
}

std::vector<Measured> measured_branches(const Arithmetic& sum) {
  std::vector<Measured> branches(sum.branches.size());
  for (std::size_t i = 0; i < branches.size(); ++i) {
    branches[i] = measured(sum.branches[i], sum.measure);
  }
  return branches;
}

std::vector<MeasuredBin> measured_bins(const FeatureProfile& of) {
  std::vector<MeasuredBin> bins(of.profile.bins.size());
  for (std::size_t i = 0; i < bins.size(); ++i) {
    const ValueBin& bin = of.profile.bins[i];
    bins[i] = {bin.from, bin.to, measured(bin.tally, of.measure)};
  }
  return bins;
}

template <RowSet kSet>
std::optional<double> error_on(const SizePoint& size) {
  return size.errors.at(static_cast<std::size_t>(kSet));
}

template <RowSet kSet>
Rows rows_in(const Partition& partition) {
  return gathered(partition[kSet]).rows;
}

}  // namespace

NodeExplanation report(Explanation explanation, Measure measure) {
  return {measured(explanation.node, measure), std::move(explanation.candidates),
          explanation.average_gain};
}

EMSCRIPTEN_BINDINGS(reasons) {
  Record<Measured>()
      .field("weight", &Measured::weight)
      .field("counts", &Measured::counts)
      .field("mean", &Measured::mean)
      .field("impurity", &Measured::impurity);
  Record<Arithmetic>()
      .field("measure", &Arithmetic::measure)
      .derived("node", [](const Arithmetic& sum) { return measured(sum.node, sum.measure); })
      .derived("known", [](const Arithmetic& sum) { return measured(sum.known, sum.measure); })
      .derived("branches", measured_branches)
      .field("shares", &Arithmetic::shares)
      .field("missingWeight", &Arithmetic::missing_weight)
      .field("knownShare", &Arithmetic::known_share)
      .field("remaining", &Arithmetic::remaining)
      .field("knownGain", &Arithmetic::known_gain)
      .field("cuts", &Arithmetic::cuts)
      .field("charge", &Arithmetic::charge)
      .field("gain", &Arithmetic::gain)
      .field("splitInformation", &Arithmetic::split_information)
      .field("ratio", &Arithmetic::ratio)
      .field("score", &Arithmetic::score)
      .field("classCosts", &Arithmetic::class_costs)
      .field("countedNode", &Arithmetic::counted_node)
      .field("countedBranches", &Arithmetic::counted_branches)
      .field("unweightedRemaining", &Arithmetic::unweighted_remaining)
      .field("unweightedGain", &Arithmetic::unweighted_gain);
  Record<Candidate>()
      .field("feature", &Candidate::feature)
      .field("standing", &Candidate::standing)
      .field("taken", &Candidate::taken)
      .field("averaged", &Candidate::averaged)
      .field("test", &Candidate::test)
      .field("arithmetic", &Candidate::arithmetic)
      .field("withoutWeights", &Candidate::without_weights)
      .field("withoutCosts", &Candidate::without_costs);
  Record<NodeExplanation>()
      .field("node", &NodeExplanation::node)
      .field("candidates", &NodeExplanation::candidates)
      .field("averageGain", &NodeExplanation::average_gain);

  Record<Trial>()
      .field("test", &Trial::test)
      .field("gain", &Trial::gain)
      .field("remaining", &Trial::remaining);
  Record<MeasuredBin>()
      .field("from", &MeasuredBin::from)
      .field("to", &MeasuredBin::to)
      .field("tally", &MeasuredBin::tally);
  Record<FeatureProfile>()
      .derived("trials", [](const FeatureProfile& of) { return of.profile.trials; })
      .derived("tried", [](const FeatureProfile& of) { return of.profile.tried; })
      .derived("method", [](const FeatureProfile& of) { return of.profile.method; })
      .derived("bins", measured_bins);

  Record<RouteStep>()
      .field("node", &RouteStep::node)
      .field("branch", &RouteStep::branch)
      .field("by", &RouteStep::by)
      .field("surrogate", &RouteStep::surrogate);
  Record<Sample>().field("rows", &Sample::rows).derived("weights", [](const Sample& sample) {
    return Reals(sample.weighted() ? sample.weights : std::vector<double>(sample.size(), 1));
  });
}

EMSCRIPTEN_BINDINGS(evidence) {
  Record<Arrivals>()
      .field("leaf", &Arrivals::leaf)
      .field("fitting", &Arrivals::fitting)
      .field("bySurrogate", &Arrivals::by_surrogate)
      .field("byFallback", &Arrivals::by_fallback)
      .field("filled", &Arrivals::filled)
      .field("shared", &Arrivals::shared)
      .field("sharedWhole", &Arrivals::shared_whole);
  Record<ContingencyCell>()
      .field("branch", &ContingencyCell::branch)
      .field("label", &ContingencyCell::label)
      .field("observed", &ContingencyCell::observed)
      .field("expected", &ContingencyCell::expected);
  Record<ChiSquareTest>()
      .field("cells", &ChiSquareTest::cells)
      .field("branches", &ChiSquareTest::branches)
      .field("classes", &ChiSquareTest::classes)
      .field("degrees", &ChiSquareTest::degrees)
      .field("statistic", &ChiSquareTest::statistic)
      .field("pValue", &ChiSquareTest::p_value);
  Record<OneStandardError>()
      .field("rows", &OneStandardError::rows)
      .field("bestLeaves", &OneStandardError::best_leaves)
      .field("least", &OneStandardError::least)
      .field("meanSquare", &OneStandardError::mean_square)
      .field("standardError", &OneStandardError::standard_error)
      .field("limit", &OneStandardError::limit)
      .field("leaves", &OneStandardError::leaves)
      .field("loss", &OneStandardError::loss);
}

EMSCRIPTEN_BINDINGS(scores) {
  Record<Score>()
      .derived("regression", [](const Score& score) { return score.regression(); })
      .derived("rows", [](const Score& score) { return score.actual.weight; })
      .derived("correct", [](const Score& score) { return score.correct(); })
      .derived("headline", [](const Score& score) { return score.headline(); })
      .derived("baseline", [](const Score& score) { return score.baseline(); })
      .field("tableRows", &Score::table_rows)
      .field("cost", &Score::cost)
      .field("constantCosts", &Score::constant_costs)
      .derived("r2", [](const Score& score) { return score.r2(); });
  Record<Scores>()
      .field("train", &Scores::train)
      .field("validation", &Scores::validation)
      .field("test", &Scores::test);
  Record<Partition>()
      .derived("train", rows_in<RowSet::Train>)
      .derived("validation", rows_in<RowSet::Validation>)
      .derived("test", rows_in<RowSet::Test>);
  Record<Confusion>()
      .field("matrix", &Confusion::matrix)
      .field("precision", &Confusion::precision)
      .field("recall", &Confusion::recall);
  Record<SizePoint>()
      .derived("alpha", [](const SizePoint& size) { return size.point.alpha; })
      .field("cp", &SizePoint::cp)
      .derived("leaves", [](const SizePoint& size) { return size.point.leaves; })
      .derived("cost", [](const SizePoint& size) { return size.point.cost; })
      .derived("train", error_on<RowSet::Train>)
      .derived("validation", error_on<RowSet::Validation>)
      .derived("test", error_on<RowSet::Test>)
      .field("crossValidated", &SizePoint::cross_validated);
  Record<FoldResult>()
      .field("score", &FoldResult::score)
      .field("leaves", &FoldResult::leaves)
      .derived("packed", [](const FoldResult& fold) { return packed(fold); });
  Record<CrossValidated>()
      .field("folds", &CrossValidated::folds)
      .field("pooled", &CrossValidated::pooled)
      .field("mean", &CrossValidated::mean)
      .field("spread", &CrossValidated::spread);
}

}  // namespace melontree::wasm
