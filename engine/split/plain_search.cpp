#include "split/plain_search.hpp"

#include <optional>

#include "split/threshold_search.hpp"

namespace melontree {

void PlainSearch::search(BestSplit& best, List list, const Bounds& bounds, Trace* trace) {
  if (trace == nullptr && separates_nothing(best.feature)) {
    best.standing = Standing::OneClass;
    return;
  }
  const Column& column = *context_.training.data().features[best.feature];
  if (list.empty()) {
    values_.count(column, context_.targets.rows());
  } else {
    values_.count_sorted(column, list, context_.targets.rows());
  }
  if (column.numeric()) {
    search_thresholds(context_, best, values_, bounds, trace != nullptr ? &trace->cuts : nullptr);
  } else {
    categories_.search(best, values_, bounds, trace != nullptr ? &trace->groupings : nullptr);
  }
  if (best.found) score(best);
}

bool PlainSearch::known_rows_agree(int feature) const {
  const GrowOptions& options = context_.options;
  // Rows that take a side of their own can be parted from the known ones, which does gain.
  if (!options.fractional_stops || options.missing == Missing::BestSide) return false;
  if (!options.split_on_zero_gain && options.missing != Missing::Fractional) return false;

  const Column& column = *context_.training.data().features[feature];
  const Column& target = *context_.training.data().target;
  std::optional<double> first;
  bool some_missing = false;
  for (const Row row : context_.targets.rows().sample->rows) {
    if (column.missing(row)) {
      some_missing = true;
    } else if (!first) {
      first = target.value(row);
    } else if (*first != target.value(row)) {
      return false;
    }
  }
  return first && some_missing;
}

}  // namespace melontree
