#include "split/fast/list_search.hpp"

#include <algorithm>
#include <type_traits>

namespace melontree {
namespace {

template <class Scan>
constexpr std::type_identity<Scan> kBy{};

// The cuts that are allowed; or, quickly, those of them that the entries' hashes vouch for.
int count_cuts(const SortedValues& values, const Sample& sample, const BestCut& rules,
               double missing_on_right, bool only_sure) {
  const Entry* entries = values.list.data();
  const auto weight_at = [&](std::size_t i) { return sample.weight(position_of(entries[i])); };
  // Cuts may fall before the entries from `first` to `last`.
  const double least_side = rules.bounds().least_side;
  std::size_t first = 0;
  std::size_t last = values.known;
  for (double left = 0; first < last && left < least_side;) left += weight_at(first++);
  double right = missing_on_right;
  do {
    right += weight_at(--last);
  } while (last > 0 && right < least_side);

  const auto sure = [entries, values](std::size_t i) {
    return values.surely_apart(entries[i - 1], entries[i]);
  };
  int cuts = 0;
  for (std::size_t i = first; i <= last; ++i) cuts += static_cast<int>(sure(i));
  for (std::size_t i = first; i <= last && !only_sure; ++i) {
    if (!sure(i))
      cuts += static_cast<int>(rules.apart(values.of(entries[i - 1]), values.of(entries[i])));
  }
  return cuts;
}

// Not inlined, so that each scan's state has the registers to itself.
template <class Scan, class... Memory>
[[gnu::noinline]] void scan_list(const NodeTargets& targets, const SortedValues& values,
                                 int missing_branch, BestCut& best, Memory&... memory) {
  Scan scan(targets, best.divided(), memory...);
  if (missing_branch == 0) {
    for (const Entry entry : values.list.subspan(values.known)) scan.add(entry);
  }
  const Entry* next = values.list.data();
  const Entry* const last = next + values.known - 1;
  double to_beat = best.bounds().to_beat;
  while (next < last) {
    const Entry* end = last;
    if constexpr (requires(Block block) { scan.skip(block, to_beat); }) {
      end = next + std::min<std::size_t>(kBlock, last - next);
      next += scan.skip({next, end}, to_beat);
    }
    for (; next < end; ++next) {
      scan.add(next[0]);
      if (!scan.may_beat(to_beat)) [[likely]] {
        continue;
      }
      const double* below = values.of(next[0]);
      const double* above = values.of(next[1]);
      double left_weight = scan.left_weight();
      if (!best.allows(left_weight)) continue;
      if (!values.surely_apart(next[0], next[1]) && !best.apart(below, above)) continue;
      if constexpr (requires { scan.scaled_left_weight(); })
        left_weight = scan.scaled_left_weight();
      const std::size_t position = next + 1 - values.list.data();
      best.offer({below, above, scan.improvement(), left_weight, missing_branch, position});
      to_beat = best.bounds().to_beat;
    }
  }
}

}  // namespace

ListSearch::ListSearch(const SearchContext& context) : context_(context) {
  const double min_gap = context.options.min_gap;
  for (const ColumnPtr& column : context.training.data().features) {
    const bool telling = has_list(*column) && (min_gap <= 0 || column->least_gap() > 2 * min_gap);
    features_.push_back(
        {column->numbers().data(), telling ? kLowByte & ~context.targets.label_mask() : 0});
  }
}

void ListSearch::search(BestSplit& best, List list, const Bounds& bounds, bool thorough) {
  SortedValues values = values_of(best.feature, list);
  values.known = count_known(list);
  if (values.known == 0) {
    best.standing = Standing::OneValue;
    return;
  }
  const bool some_missing = values.known < list.size();
  const Sums known = some_missing ? sum_known(values) : context_.targets.sums();
  BestCut cut(context_, best, known, some_missing, bounds);
  const auto count = [&](bool only_sure) {
    const Sample& sample = *context_.targets.rows().sample;
    return count_cuts(values, sample, cut, cut.divided()[0] - known[0], only_sure);
  };

  // Most features have no cut that pays even the charge for the cuts that are sure.
  const bool charged = context_.options.threshold_charge;
  const int sure_cuts = charged && !thorough ? count(true) : 0;
  if (sure_cuts > 0) {
    const double mean_cost = context_.targets.weight() / context_.targets.true_weight();
    cut.require_over(binary_log(sure_cuts) * context_.options.row_weight * mean_cost -
                     bounds.margin);
  }

  const double* greatest = values.of(list[values.known - 1]);
  try_each_cut(values, cut.missing_take_side() ? 1 : kNoBranch, cut);
  if (cut.missing_take_side()) {
    try_each_cut(values, 0, cut);
    cut.offer_missing_alone(greatest);
  }
  cut.conclude(values.of(list[0]), greatest);
  if (charged && best.found) best.cuts = count(false);
  if (sure_cuts > 0 && !best.found) best.standing = Standing::NoGain;
}

Sums ListSearch::sum_known(const SortedValues& values) {
  const NodeTargets& targets = context_.targets;
  const Contributions& rows = targets.rows();
  const Sums all = targets.sums();
  std::vector<double>& sums = known_sums_;
  sums.assign(all.size(), 0);
  for (const Entry entry : values.list.subspan(values.known)) {
    sums[0] += rows.sample->weight(position_of(entry));
    sums[targets.slot(entry) + 1] += rows.whole() ? 1 : rows.amounts[position_of(entry)];
  }
  for (std::size_t i = 0; i < all.size(); ++i) sums[i] = all[i] - sums[i];
  return sums;
}

inline void ListSearch::try_each_cut(const SortedValues& values, int missing_branch,
                                     BestCut& best) {
  const NodeTargets& targets = context_.targets;
  const auto scan = [&]<class Scan>(std::type_identity<Scan>, auto&... memory) {
    scan_list<Scan>(targets, values, missing_branch, best, memory...);
  };
  const bool weighted = targets.rows().sample->weighted();
  const bool by_entropy = targets.measure() == Measure::Entropy;
  if (targets.measure() == Measure::Variance) {
    weighted ? scan(kBy<NumberScan<true>>) : scan(kBy<NumberScan<false>>);
  } else if (targets.scaled()) {
    scan(kBy<WeightedClassScan<true>>, weighted_counts_);
  } else if (weighted) {
    scan(kBy<WeightedClassScan<false>>, weighted_counts_);
  } else if (targets.rows().slot_count() == 2) {
    by_entropy ? scan(kBy<TwoClassScan<Measure::Entropy>>) : scan(kBy<TwoClassScan<Measure::Gini>>);
  } else {
    by_entropy ? scan(kBy<ManyClassScan<Measure::Entropy>>, side_counts_)
               : scan(kBy<ManyClassScan<Measure::Gini>>, side_counts_);
  }
}

}  // namespace melontree
