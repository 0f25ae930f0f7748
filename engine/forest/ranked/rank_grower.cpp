#include "forest/ranked/rank_grower.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "grow/distribute.hpp"
#include "split/threshold.hpp"

namespace melontree {
namespace {

int least_rows_a_side(const GrowOptions& options) {
  const double least = std::ceil(options.min_leaf - options.weight_tolerance());
  return static_cast<int>(std::clamp<double>(least, 1, kMaxRows));
}

}  // namespace

bool RankGrower::suits(const Dataset& data, const Sample& sample, const GrowOptions& options) {
  const auto complete_numbers = [](const ColumnPtr& column) {
    return column->numeric() && !column->has_missing();
  };
  // The options that it heeds, or that make no difference to such a table. Any other, and any that
  // is added later, must be as it starts.
  GrowOptions plain{.branching = options.branching,
                    .empty_branches_up_to = options.empty_branches_up_to,
                    .gain_filter = options.gain_filter,
                    .missing = options.missing,
                    .max_depth = options.max_depth,
                    .min_split = options.min_split,
                    .min_leaf = options.min_leaf,
                    .threshold_at = options.threshold_at,
                    .strict_thresholds = options.strict_thresholds,
                    .unrouted = options.unrouted,
                    .seed = options.seed,
                    .member = options.member,
                    .features_per_split = options.features_per_split,
                    .row_weight_settled = options.row_weight_settled};
  return options == plain && options.features_per_split <= data.feature_count() / 2 &&
         data.classes() == 2 && !sample.weighted() &&
         std::ranges::all_of(data.features, complete_numbers);
}

RankGrower::RankGrower(Dataset data, Sample sample, const GrowOptions& options,
                       std::shared_ptr<RankTable> ranks)
    : grown_(start_growth(std::move(data), std::move(sample), options, {})),
      tree_(grown_->tree),
      options_(grown_->options),
      ranks_(std::move(ranks)),
      search_(*ranks_, least_rows_a_side(options_), options_.tolerance),
      draw_(static_cast<int>(ranks_->width())) {}

bool RankGrower::advance(std::size_t budget) {
  if (!ranks_->complete()) {
    ranks_->rank_next_column();
    return false;
  }
  if (tree_.nodes.empty()) plant_root();
  for (const double until = work_ + static_cast<double>(budget); !pending_.empty();) {
    const Pending node = pending_.back();
    pending_.pop_back();
    if (const RankCut* cut = choose(node)) {
      split(node, *cut);
    } else {
      settle(node, search_.varied() ? Stop::MinLeaf : Stop::NoSplit);
    }
    work_ += static_cast<double>(node.rows.size() * draw_.drawn().size());
    refuse_if_beyond_limits({static_cast<double>(tree_.nodes.size()), work_}, grown_->training);
    if (work_ >= until) return false;
  }
  place_thresholds();
  return true;
}

void RankGrower::plant_root() {
  decider_.emplace(grown_->training, options_, grown_->choices);
  open_.rows.tally.counts.resize(2);
  const Rows& bag = grown_->training.sample().rows;
  const std::span<const std::int32_t> labels = grown_->training.data().target->codes();
  TwoCounts counts{static_cast<int>(bag.size())};
  rows_.resize(bag.size() + 1);
  DrawnRow* last = rows_.data();
  // As if full, so that the first row starts another.
  DrawnRow drawn = kMostCopies * kOneCopy;
  for (const Row row : bag) {
    const bool another = (row != row_of(drawn)) | (copies_of(drawn) == kMostCopies);
    last += static_cast<int>(another);
    drawn = (another ? drawn_row(row, labels[row]) : drawn) + kOneCopy;
    *last = drawn;
    counts.seconds += labels[row];
  }
  const Pending root{.key = root_key(options_), .rows = {&rows_[1], last + 1}, .counts = counts};
  spare_.resize(root.rows.size());
  tree_.nodes.reserve(root.rows.size() / 2);
  tree_.counts.reserve(root.rows.size());
  tree_.splits.reserve(root.rows.size() / 4);
  tree_.nodes.resize(1);
  if (admit(root)) pending_.push_back(root);
}

// Gives a new node its counts. False if that settles it.
bool RankGrower::admit(const Pending& node) {
  Tally& tally = open_.rows.tally;
  tally.weight = node.counts.rows;
  tally.counts[0] = node.counts.rows - node.counts.seconds;
  tally.counts[1] = node.counts.seconds;
  tree_.set_tally(node.id, tally);
  open_.depth = node.depth;
  const std::optional<Resolution> resolution = decider_->resolve_unsearched(open_);
  if (resolution) settle(node, resolution->stop);
  return !resolution;
}

void RankGrower::settle(const Pending& node, Stop stop) {
  tree_.nodes[node.id].stop = stop;
  settled_rows_ += node.counts.rows;
}

// As `SplitSearch::search_drawn` and `Selection::choose` do.
const RankCut* RankGrower::choose(const Pending& node) {
  draw_.restart(node.key);
  search_.start(node.rows, node.counts);
  search_.search(draw_.draw(options_.features_per_split));
  while (search_.cuts().empty() && !draw_.exhausted()) search_.search(draw_.draw(1));
  const std::span<RankCut> cuts = search_.cuts();
  if (cuts.empty()) return nullptr;

  // Seldom more than two.
  for (auto next = cuts.begin(); next != cuts.end(); ++next) {
    std::iter_swap(next, std::ranges::min_element(next, cuts.end(), {}, &RankCut::feature));
  }
  const double margin = options_.tolerance * node.counts.rows;
  const RankCut* best = cuts.data();
  for (const RankCut& cut : cuts) {
    if (cut.improvement > best->improvement + margin) best = &cut;
  }
  const auto ties = [&](const RankCut& cut) {
    return cut.improvement >= best->improvement - margin;
  };
  tree_.nodes[node.id].ties = static_cast<int>(std::ranges::count_if(cuts, ties)) - 1;
  return best;
}

void RankGrower::split(const Pending& node, const RankCut& cut) {
  const Rank* rank = search_.ranks_of(cut.feature);
  constexpr int kSignBit = 31;
  const Rank below = cut.below;
  // To the least rank on the right, less one. Those on the left wrap around.
  std::uint32_t gap = std::numeric_limits<std::uint32_t>::max();
  DrawnRow* left = node.rows.data();
  DrawnRow* right = spare_.data();
  for (const DrawnRow drawn : node.rows) {
    const auto beyond = static_cast<std::uint32_t>(*rank - below - 1);
    rank += kLanes;
    gap = std::min(gap, beyond);
    *left = drawn;
    *right = drawn;
    left += beyond >> kSignBit;
    right += ~beyond >> kSignBit;
  }
  std::copy(spare_.data(), right, left);

  tree_.attach(node.id, {ThresholdTest{}});
  gaps_.push_back({cut.feature, below, below + 1 + static_cast<Rank>(gap)});
  const auto child = [&](int branch, std::span<DrawnRow> rows, TwoCounts counts) {
    return Pending{tree_.nodes[node.id].first_child + branch, node.depth + 1,
                   child_key(node.key, branch), rows, counts};
  };
  const std::size_t firsts = left - node.rows.data();
  const Pending first = child(0, node.rows.first(firsts), cut.left);
  const Pending second =
      child(1, node.rows.subspan(firsts),
            {node.counts.rows - cut.left.rows, node.counts.seconds - cut.left.seconds});
  const bool first_open = admit(first);
  if (admit(second)) pending_.push_back(second);
  if (first_open) pending_.push_back(first);
  record_routing(tree_, node.id, {}, options_);
}

// The values lie all over memory. Fetched in one loop they overlap, which saves a tenth of a fit.
void RankGrower::place_thresholds() {
  for (std::size_t at = 0; at < gaps_.size(); ++at) {
    const auto [feature, below, above] = gaps_[at];
    tree_.splits[at].test = ThresholdTest{.feature = feature,
                                          .below = ranks_->value(feature, below),
                                          .above = ranks_->value(feature, above)};
  }
  for (Split& split : tree_.splits) {
    auto& test = std::get<ThresholdTest>(split.test);
    test = threshold_between(test.feature, test.below, test.above, grown_->training, options_);
  }
}

}  // namespace melontree
