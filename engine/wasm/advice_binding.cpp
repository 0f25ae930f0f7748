// What is worth telling the user before a tree is finished.
#include "assess/memorising.hpp"
#include "job.hpp"
#include "wasm/handles.hpp"

namespace melontree::wasm {
namespace {

bool column_memorises(const ColumnValues& column, const ColumnValues& target, bool order_counts) {
  return memorises(*column.read(), *target.read(), order_counts);
}

double nodes_expected(const Job& job) { return job.expected_nodes(); }

}  // namespace

EMSCRIPTEN_BINDINGS(advice) {
  emscripten::function("memorises", guarded<column_memorises>());
  emscripten::function("expectedNodes", guarded<nodes_expected>());
}

}  // namespace melontree::wasm
