#include <emscripten/bind.h>
#include <emscripten/heap.h>

#include <exception>
#include <new>
#include <stdexcept>

#include "refusal.hpp"
#include "wasm/session.hpp"

namespace melontree::wasm {
namespace {

template <auto kMethod>
struct Guarded;

// A C++ exception would reach JavaScript with no message, so each call answers with one of
// `{ value }`, `{ refusal, figure }` and `{ fault }`.
template <class... Arguments, val (Session::*kMethod)(Arguments...)>
struct Guarded<kMethod> {
  static val call(Session& session, Arguments... arguments) {
    try {
      return object({{"value", (session.*kMethod)(arguments...)}});
    } catch (const Refusal& refusal) {
      return object({{"refusal", refusal.what()}, {"figure", refusal.figure()}});
    } catch (const std::bad_alloc&) {
      return object({{"refusal", val("outOfMemory")}});
    } catch (const std::length_error&) {
      return object({{"refusal", val("outOfMemory")}});
    } catch (const std::exception& fault) {
      return object({{"fault", fault.what()}});
    }
  }
};

template <auto kMethod>
constexpr auto guarded = &Guarded<kMethod>::call;

double memory_bytes() { return static_cast<double>(emscripten_get_heap_size()); }

}  // namespace

EMSCRIPTEN_BINDINGS(session) {
  emscripten::function("memoryBytes", memory_bytes);

  emscripten::value_object<Stage>("Stage")
      .field("kind", &Stage::kind)
      .field("amount", &Stage::amount);

  emscripten::class_<Session>("Session")
      .constructor<>()
      .function("addColumn", guarded<&Session::add_column>)
      .function("dropColumn", guarded<&Session::drop_column>)
      .function("startFit", guarded<&Session::start_fit>)
      .function("startCrossValidation", guarded<&Session::start_cross_validation>)
      .function("startGiveaways", guarded<&Session::start_giveaways>)
      .function("advance", guarded<&Session::advance>)
      .function("finishFit", guarded<&Session::finish_fit>)
      .function("finishCrossValidation", guarded<&Session::finish_cross_validation>)
      .function("finishGiveaways", guarded<&Session::finish_giveaways>)
      .function("dropJob", guarded<&Session::drop_job>)
      .function("open", guarded<&Session::open>)
      .function("unpruned", guarded<&Session::unpruned>)
      .function("partition", guarded<&Session::partition>)
      .function("stage", guarded<&Session::stage>)
      .function("explain", guarded<&Session::explain>)
      .function("profile", guarded<&Session::profile>)
      .function("tryTest", guarded<&Session::try_test>)
      .function("rowsAt", guarded<&Session::rows_at>)
      .function("predict", guarded<&Session::predict>)
      .function("route", guarded<&Session::route>)
      .function("confusion", guarded<&Session::confusion>)
      .function("importance", guarded<&Session::importance>)
      .function("sizeCurve", guarded<&Session::size_curve>);
}

}  // namespace melontree::wasm
