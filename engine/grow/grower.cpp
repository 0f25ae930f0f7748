#include "grow/grower.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

#include "grow/distribute.hpp"
#include "refusal.hpp"
#include "split/threshold.hpp"

namespace melontree {
namespace {

// Growth may visit this many cells, and each cell of the table this many times more.
constexpr double kFreeWork = 2e9;
constexpr double kVisitsPerCell = 100;
// What listing one value in a test costs, in cells: it bounds the tree's memory.
constexpr double kWorkPerValue = 50;
// Fractional rows are copied into every branch. Past this, memory would run out.
constexpr double kMostCellsInOneSplit = 2e8;
constexpr std::size_t kNodesReserved = 1 << 18;
constexpr std::size_t kThresholdsAtOnce = 64;

// Ties go to the earlier node.
constexpr auto kByImprovement = [](const auto& pending) {
  return std::pair(pending.resolution.improvement, -pending.node.id);
};

// Gives the children their rows and tallies. The parent's are used up.
void share_out(NodeRows& parent, const Routing& routing, const Column& target,
               std::span<OpenNode> children) {
  const std::size_t seconds = routing.count_seconds();
  if (seconds == 0) {
    for (std::size_t branch = 0; Sample& part : divide(parent.sample, routing)) {
      children[branch].rows.tally = tally_of(target, part);
      children[branch++].rows.sample = std::move(part);
    }
    return;
  }
  const std::size_t firsts = parent.sample.size() - seconds;
  const int branch = static_cast<int>(seconds < firsts);
  NodeRows& smaller = children[branch].rows;
  NodeRows& larger = children[1 - branch].rows;
  smaller.sample = split_off(parent.sample, routing, branch, std::min(firsts, seconds));
  smaller.tally = tally_of(target, smaller.sample);
  larger.sample = std::move(parent.sample);
  if (target.numeric() || larger.sample.weighted()) {
    larger.tally = tally_of(target, larger.sample);
    return;
  }
  // Whole counts subtract exactly.
  larger.tally = std::move(parent.tally);
  larger.tally.weight -= smaller.tally.weight;
  std::ranges::transform(larger.tally.counts, smaller.tally.counts, larger.tally.counts.begin(),
                         std::minus{});
}

}  // namespace

Grower::Searches::Searches(const Grown& grown)
    : decider(grown.training, grown.options, grown.choices),
      surrogates(grown.training, grown.options),
      partitioner(grown.training.sample().size()) {}

std::shared_ptr<Grown> start_growth(Dataset data, Sample sample, const GrowOptions& options,
                                    std::vector<Choice> choices) {
  auto grown = std::make_shared<Grown>(
      Grown{options, std::move(choices), TrainingSet(std::move(data), std::move(sample), options)});
  grown->options = resolved_for(grown->training, options);
  grown->applied.resize(grown->choices.size());
  grown->tree = {.measure = measure_of(options.criterion),
                 .classes = grown->training.data().classes(),
                 .tolerance = grown->options.weight_tolerance(),
                 .blend = options.unrouted == Unrouted::Blend,
                 .fills = grown->training.fills(),
                 .class_costs = grown->options.class_costs,
                 .row_weight = grown->options.row_weight};
  return grown;
}

Grower::Grower(Dataset data, Sample sample, const GrowOptions& options, std::vector<Choice> choices)
    : grown_(start_growth(std::move(data), std::move(sample), options, std::move(choices))),
      tree_(grown_->tree),
      data_(grown_->training.data()) {}

bool Grower::advance(std::size_t budget) {
  const double until = work_ + static_cast<double>(budget);
  do {
    if (columns_ordered_ < data_.features.size()) {
      order_next_column();
    } else if (tree_.nodes.empty()) {
      plant_root();
    } else if (!pending_.empty()) {
      take_next();
      refuse_if_beyond_limits(forecast_.total(pending_.size(), effort()), grown_->training);
    } else {
      place_thresholds();
      searches_.reset();
      return true;
    }
  } while (work_ < until);
  return false;
}

double Grower::progress() const {
  constexpr double kOrderingShare = 0.2;
  const double ordered = static_cast<double>(columns_ordered_) / std::max(data_.feature_count(), 1);
  const double settled = tree_.nodes.empty() ? 0 : settled_weight_ / tree_.nodes[kRoot].weight;
  return kOrderingShare * ordered + (1 - kOrderingShare) * std::min(settled, 1.0);
}

double Grower::expected_nodes() const {
  // Fewer nodes than this say little of the rest.
  constexpr double kNodesSampled = 20'000;
  const double nodes = effort().nodes;
  if (best_first() || nodes < kNodesSampled || settled_weight_ <= 0) return 0;
  return nodes * tree_.nodes[kRoot].weight / settled_weight_;
}

void Grower::order_next_column() {
  const Column& column = *data_.features[columns_ordered_++];
  if (has_list(column)) column.order();
  spend(static_cast<double>(column.size()));
}

void Grower::plant_root() {
  searches_.emplace(*grown_);
  const Sample& sample = grown_->training.sample();
  OpenNode root{.rows = {sample, tally_of(*data_.target, sample)}};
  root.rows.key = root_key(grown_->options);
  root.choices.resize(grown_->choices.size());
  std::iota(root.choices.begin(), root.choices.end(), 0);
  // Memory costs nothing until it is touched, whereas each doubling of a vector touches new pages.
  tree_.nodes.reserve(std::min(2 * sample.size(), kNodesReserved));
  tree_.splits.reserve(tree_.nodes.capacity() / 2);
  tree_.nodes.resize(1);
  if (!admit(root)) return;
  root.rows.lists = SortedLists(data_, sample);
  enqueue(std::move(root));
}

void Grower::enqueue(OpenNode&& node) {
  spend(static_cast<double>(node.rows.sample.size()) * data_.feature_count());
  pending_.emplace_back().node = std::move(node);
  if (!best_first()) return;
  pending_.back().resolution = searches_->decider.resolve(pending_.back().node);
  std::ranges::push_heap(pending_, {}, kByImprovement);
}

void Grower::take_next() {
  if (best_first()) std::ranges::pop_heap(pending_, {}, kByImprovement);
  OpenNode node = std::move(pending_.back().node);
  Resolution resolution =
      best_first() ? std::move(pending_.back().resolution) : searches_->decider.resolve(node);
  pending_.pop_back();

  if (resolution.split && !resolution.choice &&
      branch_count(resolution.split->test) - 1 > grown_->options.max_leaves - leaves_) {
    resolution = {.stop = Stop::MaxLeaves};
  }
  settle(node, resolution);
  if (resolution.split) split(node, resolution);
}

void Grower::split(OpenNode& node, Resolution& resolution) {
  Split& split = *resolution.split;
  const Sample& sample = node.rows.sample;
  const GrowOptions& options = grown_->options;
  // A sorted list shows which side each row is on, without fetching values from all over memory.
  Routing& routing = searches_->routing;
  if (resolution.list.empty()) {
    routing = route_by_test(split.test, data_.features, sample);
  } else {
    route_by_list(resolution.list, resolution.cut.position, routing);
    bare_cuts_.push_back(
        {static_cast<int>(tree_.splits.size()), resolution.cut.below, resolution.cut.above});
  }
  split.surrogates = searches_->surrogates.search(split.test, node.rows, routing);
  const Unplaced unplaced = route_the_rest(routing, split, data_, sample, options);

  if (const auto* categories = std::get_if<CategoryTest>(&split.test)) {
    spend(kWorkPerValue * static_cast<double>(categories->values.size()));
  }
  if (routing.spreads()) {
    const std::vector<std::size_t> sizes = branch_sizes(routing);
    const double copies = std::accumulate(sizes.begin(), sizes.end(), 0.0);
    if (copies * (data_.feature_count() + 1) > kMostCellsInOneSplit) throw Refusal("tooMuchWork");
  }
  if (tree_.nodes.size() + routing.branch_count > kMaxNodes)
    throw Refusal("tooManyNodes", kMaxNodes);

  leaves_ += routing.branch_count - 1;
  tree_.attach(node.id, std::move(split));
  const std::size_t waiting = pending_.size();
  open_children(node, routing);
  if (routing.spreads() && !best_first()) {
    forecast_.watch(pending_.size() - waiting, pending_.size(), effort());
  }
  record_routing(tree_, node.id, unplaced, options);
  if (bare_cuts_.size() == kThresholdsAtOnce) place_thresholds();
}

// The values are far apart in memory. Fetched together, their delays overlap.
void Grower::place_thresholds() {
  const auto test_of = [&](const BareCut& cut) -> ThresholdTest& {
    return std::get<ThresholdTest>(tree_.splits[cut.split].test);
  };
  for (const BareCut& cut : bare_cuts_) {
    test_of(cut).below = *cut.below;
    test_of(cut).above = *cut.above;
  }
  for (const BareCut& cut : bare_cuts_) {
    ThresholdTest& test = test_of(cut);
    test =
        threshold_between(test.feature, test.below, test.above, grown_->training, grown_->options);
  }
  bare_cuts_.clear();
}

void Grower::open_children(OpenNode& parent, const Routing& routing) {
  std::vector<OpenNode>& children = searches_->children;
  std::vector<Partitioner::Child>& unsettled = searches_->unsettled;
  children.resize(routing.branch_count);
  share_out(parent.rows, routing, *data_.target, children);
  for (int branch = 0; branch < routing.branch_count; ++branch) {
    OpenNode& child = children[branch];
    child.id = tree_.nodes[parent.id].first_child + branch;
    child.depth = parent.depth + 1;
    child.rows.key = child_key(parent.rows.key, branch);
    for (const int index : parent.choices) {
      const std::vector<PathStep>& path = grown_->choices[index].path;
      if (std::cmp_less(parent.depth, path.size()) &&
          path[parent.depth].branch_under(tree_.split(parent.id).test) == branch) {
        child.choices.push_back(index);
      }
    }
    if (admit(child)) unsettled.push_back({branch, child.rows.sample.size(), &child.rows.lists});
  }

  searches_->partitioner.partition(parent.rows.lists, routing, unsettled);
  for (; !unsettled.empty(); unsettled.pop_back())
    enqueue(std::move(children[unsettled.back().branch]));
  children.clear();
}

// Gives a new node its counts. False if that settles it.
bool Grower::admit(const OpenNode& node) {
  tree_.set_tally(node.id, node.rows.tally);
  for (const int index : node.choices) {
    const Choice& choice = grown_->choices[index];
    if (std::cmp_equal(choice.path.size(), node.depth) && choice.label &&
        tree_.among_heaviest(node.id, *choice.label)) {
      tree_.nodes[node.id].value = *choice.label;
      mark_applied(node.id, index);
    }
  }
  const std::optional<Resolution> resolution = searches_->decider.resolve_unsearched(node);
  if (resolution) settle(node, *resolution);
  return !resolution;
}

void Grower::settle(const OpenNode& node, const Resolution& resolution) {
  tree_.nodes[node.id].stop = resolution.stop;
  tree_.nodes[node.id].ties = resolution.ties;
  if (resolution.choice) mark_applied(node.id, *resolution.choice);
  if (!resolution.split) settled_weight_ += node.rows.tally.weight;
}

void Grower::mark_applied(NodeId id, int choice) {
  tree_.nodes[id].origin = grown_->choices[choice].origin;
  grown_->applied[choice] = true;
}

void Grower::spend(double cells) {
  work_ += cells;
  refuse_if_beyond_limits(effort(), grown_->training);
}

void refuse_if_beyond_limits(Effort effort, const TrainingSet& training) {
  const double table =
      static_cast<double>(training.sample().size()) * training.data().feature_count();
  if (effort.nodes > kMaxNodes) throw Refusal("tooManyNodes", kMaxNodes);
  if (effort.work > kFreeWork + kVisitsPerCell * table) throw Refusal("tooMuchWork");
}

}  // namespace melontree
