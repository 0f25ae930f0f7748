// Long work. A job has a function that starts it, and a `result` once `advance` has given 1.
#include <emscripten/heap.h>
#include <malloc.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "fit/cross_validation.hpp"
#include "fit/leakage.hpp"
#include "wasm/handles.hpp"

namespace melontree::wasm {
namespace {

double memory_bytes() { return static_cast<double>(emscripten_get_heap_size()); }

double allocated_bytes() { return static_cast<double>(mallinfo().uordblks); }

std::unique_ptr<ColumnHandle> add_column(const ColumnValues& column) {
  return std::make_unique<ColumnHandle>(column.read());
}

// The job's progress; 1 only once it is done.
double advance_job(Job& job, double budget) {
  if (job.advance(static_cast<std::size_t>(budget))) return 1;
  return std::min(job.progress(), std::nextafter(1.0, 0.0));
}

std::unique_ptr<Fitting> start_fit(Problem problem, const Fit* previous) {
  return std::make_unique<Fitting>(std::move(problem), previous);
}

std::unique_ptr<Fit> finished_fit(Fitting& job) { return std::make_unique<Fit>(job.take()); }

std::unique_ptr<CrossValidation> start_cross_validation(const Fit& fit,
                                                        const std::vector<int>& fold_of_row) {
  return std::make_unique<CrossValidation>(fit, fold_of_row);
}

// It has only its problem and its partition, which are all that folds need.
std::unique_ptr<Fit> ungrown_fit(Problem problem) {
  return std::make_unique<Fit>(Fitting(std::move(problem)).take());
}

std::unique_ptr<CrossValidation> start_fold(const Fit& fit, int fold) {
  auto job = std::make_unique<CrossValidation>(fit);
  job->keep_only(static_cast<std::size_t>(fold));
  return job;
}

int fold_count(const CrossValidation& job) { return static_cast<int>(job.size()); }

void adopt_fold(CrossValidation& job, const std::vector<double>& numbers) {
  job.adopt(unpacked_fold(numbers));
}

CrossValidated cross_validated(const CrossValidation& job) { return job.result(); }

std::unique_ptr<LeakageSearch> start_leakage_search(const Fit& fit) {
  return std::make_unique<LeakageSearch>(fit);
}

std::vector<int> leaking_features(const LeakageSearch& job) { return job.found(); }

}  // namespace

EMSCRIPTEN_BINDINGS(jobs) {
  using emscripten::base;
  using emscripten::class_;
  using emscripten::function;

  function("memoryBytes", memory_bytes);
  function("allocatedBytes", allocated_bytes);
  class_<ColumnHandle>("ColumnHandle");
  function("addColumn", guarded<add_column>());

  class_<Job>("Job").function("advance", guarded<advance_job>());

  class_<Fitting, base<Job>>("Fitting").function("result", guarded<finished_fit>());
  function("startFit", guarded<start_fit>(), emscripten::allow_raw_pointers());

  class_<CrossValidation, base<Job>>("CrossValidation")
      .function("size", guarded<fold_count>())
      .function("adopt", guarded<adopt_fold>())
      .function("result", guarded<cross_validated>());
  function("ungrownFit", guarded<ungrown_fit>());
  function("startFold", guarded<start_fold>());
  function("startCrossValidation", guarded<start_cross_validation>());

  class_<LeakageSearch, base<Job>>("LeakageSearch").function("result", guarded<leaking_features>());
  function("startLeakageSearch", guarded<start_leakage_search>());
}

}  // namespace melontree::wasm
