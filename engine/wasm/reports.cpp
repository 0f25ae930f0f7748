#include "wasm/reports.hpp"

#include "wasm/codec.hpp"

namespace melontree::wasm {
namespace {

val report_test(const Test& test) {
  Run run;
  write(test, run);
  return typed_array(run);
}

val report_tally(const Tally& tally, Measure measure) {
  return object({{"weight", tally.weight},
                 {"counts", number_array(tally.counts)},
                 {"mean", tally.mean},
                 {"impurity", impurity(measure, tally)}});
}

val report_score(const Score& score) {
  if (score.regression()) {
    const std::optional<double> r2 = score.r2();
    return object({{"rows", score.actual.weight},
                   {"rmse", score.headline()},
                   {"r2", r2 ? val(*r2) : val::null()},
                   {"baseline", score.baseline()}});
  }
  return object({{"rows", score.actual.weight},
                 {"correct", score.actual.weight - score.loss},
                 {"accuracy", score.headline()},
                 {"baseline", score.baseline()}});
}

template <class Report>
val by_row_set(const Report& of) {
  return object({{"train", of(RowSet::Train)},
                 {"validation", of(RowSet::Validation)},
                 {"test", of(RowSet::Test)}});
}

val report_candidate(const Candidate& candidate) {
  return object({
      {"feature", candidate.feature},
      {"standing", static_cast<int>(candidate.standing)},
      {"taken", candidate.taken},
      {"averaged", candidate.averaged},
      {"test", candidate.test ? report_test(*candidate.test) : val::undefined()},
      {"arithmetic", candidate.arithmetic ? report(*candidate.arithmetic) : val::undefined()},
  });
}

}  // namespace

val report_scores(const Fit& fit, const Tree& stage) {
  return by_row_set([&](RowSet set) {
    const std::optional<Score> score = fit.score(stage, set);
    return score ? report_score(*score) : val::undefined();
  });
}

val report(const Arithmetic& sum) {
  const auto tally = [&](const Tally& rows) { return report_tally(rows, sum.measure); };
  return object({
      {"node", tally(sum.node)},
      {"known", tally(sum.known)},
      {"branches", array_of(sum.branches, tally)},
      {"shares", number_array(sum.shares)},
      {"missingWeight", sum.missing_weight},
      {"knownShare", sum.known_share},
      {"remaining", sum.remaining},
      {"knownGain", sum.known_gain},
      {"cuts", sum.cuts},
      {"charge", sum.charge},
      {"gain", sum.gain},
      {"splitInformation", sum.split_information},
      {"ratio", sum.ratio},
      {"score", sum.score},
      {"slips", object({{"unweightedRemaining", sum.unweighted_remaining},
                        {"unweightedGain", sum.unweighted_gain}})},
  });
}

val report(const Explanation& explanation, Measure measure) {
  return object({{"node", report_tally(explanation.node, measure)},
                 {"candidates", array_of(explanation.candidates, report_candidate)},
                 {"averageGain", explanation.average_gain}});
}

val report(const Profile& profile, Measure measure) {
  const auto trial = [](const Trial& tried) {
    return object(
        {{"test", report_test(tried.test)}, {"gain", tried.gain}, {"remaining", tried.remaining}});
  };
  const auto bin = [&](const ValueBin& rows) {
    return object(
        {{"from", rows.from}, {"to", rows.to}, {"tally", report_tally(rows.tally, measure)}});
  };
  return object({{"trials", array_of(profile.trials, trial)},
                 {"tried", static_cast<double>(profile.tried)},
                 {"method", static_cast<int>(profile.method)},
                 {"bins", array_of(profile.bins, bin)}});
}

val report(const Sample& sample) {
  const std::vector<double> whole(sample.weighted() ? 0 : sample.size(), 1);
  return object({{"rows", typed_array(sample.rows)},
                 {"weights", typed_array(sample.weighted() ? sample.weights : whole)}});
}

val report(const std::vector<RouteStep>& route) {
  return array_of(route, [](const RouteStep& step) {
    return object({{"node", step.node},
                   {"branch", step.branch},
                   {"by", static_cast<int>(step.by)},
                   {"surrogate", step.surrogate < 0 ? val::undefined() : val(step.surrogate)}});
  });
}

val report(const Confusion& confusion) {
  return object({{"matrix", array_of(confusion.matrix, number_array)},
                 {"precision", number_array(confusion.precision)},
                 {"recall", number_array(confusion.recall)}});
}

val report(const std::vector<SizePoint>& curve) {
  return array_of(curve, [](const SizePoint& size) {
    const auto error = [&](RowSet set) { return size.errors.at(static_cast<std::size_t>(set)); };
    return object({{"alpha", size.point.alpha},
                   {"cp", size.cp},
                   {"leaves", size.point.leaves},
                   {"cost", size.point.cost},
                   {"errors", by_row_set(error)},
                   {"crossValidated", size.cross_validated}});
  });
}

val report(const CrossValidated& result) {
  const auto fold = [](const FoldResult& one) {
    return object({{"score", report_score(one.score)}, {"leaves", one.leaves}});
  };
  return object({{"folds", array_of(result.folds, fold)},
                 {"pooled", report_score(result.pooled)},
                 {"mean", result.mean},
                 {"spread", result.spread}});
}

}  // namespace melontree::wasm
