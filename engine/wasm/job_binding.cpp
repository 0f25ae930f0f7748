// Long work. A job has a function that starts it, and a `result` once `advance` has given 1.
#include <emscripten/bind.h>
#include <emscripten/heap.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "fit/leakage.hpp"
#include "wasm/codec.hpp"
#include "wasm/guarded.hpp"
#include "wasm/handles.hpp"
#include "wasm/reports.hpp"

namespace melontree::wasm {
namespace {

double memory_bytes() { return static_cast<double>(emscripten_get_heap_size()); }

std::unique_ptr<ColumnHandle> add_column(const val& column) {
  return std::make_unique<ColumnHandle>(read_column(column));
}

// The job's progress; 1 only once it is done.
double advance_job(Job& job, double budget) {
  if (job.advance(static_cast<std::size_t>(budget))) return 1;
  return std::min(job.progress(), std::nextafter(1.0, 0.0));
}

std::unique_ptr<Fitting> start_fit(const val& features, const ColumnHandle& target, const val& rows,
                                   const Options& options, const val& choices,
                                   const Fit* previous) {
  Problem problem{{{}, target.column},
                  to_vector<Row>(rows),
                  options,
                  Reader(to_vector<double>(choices)).choices()};
  for (const ColumnHandle& feature : emscripten::vecFromJSArray<ColumnHandle>(features)) {
    problem.data.features.push_back(feature.column);
  }
  return std::make_unique<Fitting>(std::move(problem), previous);
}

std::unique_ptr<Fit> finished_fit(Fitting& job) { return std::make_unique<Fit>(job.take()); }

std::unique_ptr<CrossValidation> start_cross_validation(const Fit& fit, const val& fold_of_row) {
  return std::make_unique<CrossValidation>(fit, to_vector<std::int32_t>(fold_of_row));
}

val cross_validated(const CrossValidation& job) { return report(job.result()); }

std::unique_ptr<LeakageSearch> start_leakage_search(const Fit& fit) {
  return std::make_unique<LeakageSearch>(fit);
}

val leaking_features(const LeakageSearch& job) { return typed_array(job.found()); }

}  // namespace

EMSCRIPTEN_BINDINGS(jobs) {
  using emscripten::base;
  using emscripten::class_;
  using emscripten::function;

  function("memoryBytes", memory_bytes);
  class_<ColumnHandle>("Column");
  function("addColumn", guarded<add_column>);

  class_<Job>("Job").function("advance", guarded<advance_job>);

  class_<Fitting, base<Job>>("Fitting").function("result", guarded<finished_fit>);
  function("startFit", guarded<start_fit>, emscripten::allow_raw_pointers());

  class_<CrossValidation, base<Job>>("CrossValidation")
      .function("result", guarded<cross_validated>);
  function("startCrossValidation", guarded<start_cross_validation>);

  class_<LeakageSearch, base<Job>>("LeakageSearch").function("result", guarded<leaking_features>);
  function("startLeakageSearch", guarded<start_leakage_search>);
}

}  // namespace melontree::wasm
