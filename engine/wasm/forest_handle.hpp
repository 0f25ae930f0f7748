#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "forest/bagging.hpp"
#include "refusal.hpp"
#include "wasm/handles.hpp"

namespace melontree::wasm {

// Unlike the other handles it grows, but only at its end. A saved one has no bagging.
struct ForestHandle {
  // See `Bagging::stump`.
  TreeHandle stump;
  std::shared_ptr<Bagging> bagging{};
  std::vector<Member> saved{};

  Members first(int count) const {
    const Members all = bagging ? bagging->members() : saved;
    if (count < 1 || std::cmp_greater(count, all.size())) throw Refusal("noSuchMember");
    return all.first(count);
  }
};

}  // namespace melontree::wasm
