// The engine's results as the JavaScript values that web/core/engine/reports.ts declares.
#pragma once

#include <vector>

#include "explain/explanation.hpp"
#include "explain/profile.hpp"
#include "fit/cross_validation.hpp"
#include "fit/stages.hpp"
#include "tree/predictor.hpp"
#include "wasm/values.hpp"

namespace melontree::wasm {

val report(const Tree& tree);
// On each set of rows.
val report_scores(const Fit& fit, const Tree& stage);
val report(const Arithmetic& sum);
val report(const Explanation& explanation, Measure measure);
val report(const Profile& profile, Measure measure);
val report(const Sample& sample);
val report(const std::vector<RouteStep>& route);
val report(const Confusion& confusion);
val report(const std::vector<SizePoint>& curve);
val report(const CrossValidated& result);

}  // namespace melontree::wasm
