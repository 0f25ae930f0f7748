#include "split/threshold_search.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "split/arithmetic.hpp"
#include "split/sides.hpp"

namespace melontree {
namespace {

// Moves the values to the left side one by one, from the least. Gives how many cuts were allowed.
int try_each_cut(const NodeTargets& targets, const Histogram& values, int missing_branch,
                 BestCut& best) {
  if (values.size() < 2) return 0;
  Sides sides(targets, best.divided());
  if (missing_branch == 0) sides.move_left(values.missing());
  int allowed = 0;
  for (std::size_t bin = 0; bin + 1 < values.size(); ++bin) {
    sides.move_left(values[bin]);
    const double* below = values.value(bin);
    const double* above = values.value(bin + 1);
    if (!best.apart(below, above) || !best.allows(sides.left()[0])) continue;
    best.offer(
        {below, above, sides.improvement(), targets.scaled_weight(sides.left()), missing_branch});
    ++allowed;
  }
  return allowed;
}

}  // namespace

void search_thresholds(const SearchContext& context, BestSplit& best, const Histogram& values,
                       const Bounds& bounds, std::vector<Cut>* tried) {
  if (values.size() == 0) {
    best.standing = Standing::OneValue;
    return;
  }
  const double* greatest = values.value(values.size() - 1);
  BestCut cut(context, best, values.known(), values.missing()[0] > 0, bounds, tried);
  const int cuts =
      try_each_cut(context.targets, values, cut.missing_take_side() ? 1 : kNoBranch, cut);
  if (cut.missing_take_side()) {
    try_each_cut(context.targets, values, 0, cut);
    cut.offer_missing_alone(greatest);
  }
  cut.conclude(values.value(0), greatest);
  if (context.options.threshold_charge) best.cuts = cuts;
}

void BestCut::offer_missing_alone(const double* greatest) {
  static constexpr double kBeyondAll = std::numeric_limits<double>::infinity();
  if (!allows(known_[0])) return;
  Sides sides(context_.targets, divided_);
  sides.move_left(known_);
  offer({greatest, &kBeyondAll, sides.improvement(), context_.targets.scaled_weight(known_), 1});
}

// J48 asks for a tenth of the known weight per class on each side, up to 25.
void BestCut::scale_least_side() {
  constexpr double kShareOfClass = 0.1;
  constexpr double kCap = 25;
  const GrowOptions& options = context_.options;
  const double rows = known_[0] / options.row_weight;
  const double scaled = kShareOfClass * rows / std::max(context_.training.classes(), 1);
  if (scaled <= options.weight_of(options.min_leaf) / options.row_weight + options.tolerance)
    return;
  bounds_.least_side = options.row_weight * std::max(std::min(scaled, kCap) - options.tolerance,
                                                     scaled * options.tolerance);
}

void BestCut::add_split_information() {
  const double left = best_.cut.left_weight;
  const std::array weights{left, context_.targets.scaled_weight(divided_) - left};
  best_.split_information = split_information(weights, context_.targets.weight());
}

[[gnu::noinline]] void BestCut::record(Cut cut) { tried_->push_back(cut); }

}  // namespace melontree
