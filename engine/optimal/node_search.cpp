// A search holds a search of less depth, so that a walk down them is as short as the depth limit.
// NOLINTBEGIN(misc-no-recursion)
#include "optimal/node_search.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace melontree::optimal {

NodeSearch::NodeSearch(Context& context, Part part, Limits limits, Loss floor, Loss bound)
    : context_(context),
      table_(context.table),
      part_(std::move(part)),
      limits_(limits.tightened(table_)),
      floor_(floor) {
  const Loss as_leaf = errors_of_leaf(table_, part_.rows()) * table_.error_loss;
  best_ = {std::min(as_leaf, bound), as_leaf < bound};
  if (limits_.depth == 0) floor_ = best_.loss;
}

bool NodeSearch::step() {
  if (best_.loss > floor_ && (limits_.depth <= 2 ? step_on_stumps() : step_on_branches())) {
    return false;
  }
  floor_ = best_.loss;
  return true;
}

Loss NodeSearch::lower_bound() const {
  if (!agenda_) return std::min(floor_, best_.loss);
  Loss least = agenda_->lower_bound();
  if (attempt_) least = std::min(least, agenda_->lower_bound(attempt_->trial.range));
  return std::min(std::max(least, floor_), best_.loss);
}

// Two levels from the bottom, a question needs no search of its branches: a sweep scores several.
// False if there was nothing left to do.
bool NodeSearch::step_on_stumps() {
  if (!agenda_) {
    try_on_stumps({});
    return true;
  }
  std::vector<Trial> trials;
  std::vector<Placement> placements;
  while (trials.size() < kStumpLanes / 2) {
    const std::optional<Trial> trial = agenda_->next(best_.loss);
    if (!trial) break;
    if (trial->range.question.branches > 2) {
      try_on_stumps(*trial);
      if (trials.empty()) return true;
      break;
    }
    placements.push_back({trial->range.question, 2 * static_cast<int>(trials.size())});
    trials.push_back(*trial);
  }
  if (trials.empty()) return false;

  sweep(placements);
  for (std::size_t i = 0; i < trials.size(); ++i) {
    const Trial& trial = trials[i];
    const int lane = placements[i].first_lane;
    const auto [first, second] = trial.range.leaves;
    const Sides<Loss> losses{context_.stumps->loss(lane, first),
                             context_.stumps->loss(lane + 1, second)};
    if (losses[0] + losses[1] + table_.leaf_loss < best_.loss) {
      conclude(trial, {{stump(lane, first)}, {stump(lane + 1, second)}});
    } else {
      agenda_->report(trial, losses);
    }
  }
  return true;
}

void NodeSearch::try_on_stumps(const Trial& trial) {
  const Question& question = trial.range.question;
  std::vector<Offers> offers(question.branches);
  for (int branch = 0; branch < question.branches; ++branch) {
    if (branch % kStumpLanes == 0) sweep(std::array{Placement{question, -branch}});
    for (int offer = 0; offer < offers_wanted(question); ++offer) {
      offers[branch].push_back(stump(branch % kStumpLanes, leaves_for(trial, branch, offer)));
    }
  }
  conclude(trial, offers);
}

void NodeSearch::sweep(std::span<const Placement> placements) {
  context_.stumps->score(part_, placements, limits_.depth == 2);
  context_.visit(part_);
}

Solution NodeSearch::stump(int lane, int leaves) const {
  const Loss loss = context_.stumps->loss(lane, leaves);
  if (loss == context_.stumps->loss(lane, 1)) return {loss, true};
  return {loss, true, std::make_shared<Subtree>(Subtree{.stump_leaves = leaves})};
}

bool NodeSearch::step_on_branches() {
  if (child_) {
    if (!child_->step()) return true;
    const Solution solution = std::exchange(child_, nullptr)->best();
    context_.memory.keep(std::move(attempt_->key), solution);
    take(solution);
  } else if (attempt_) {
    ask_branch();
  } else if (!agenda_) {
    begin({.reach = kAnyLoss});
  } else if (const std::optional<Trial> trial = agenda_->next(best_.loss)) {
    begin(*trial);
  } else {
    return false;
  }
  return true;
}

void NodeSearch::begin(const Trial& trial) {
  const Question& question = trial.range.question;
  branches_.resize(table_.size());
  mark_branches(question, table_, part_, branches_);
  std::vector<int> sizes(question.branches);
  for (const Row row : part_.rows()) ++sizes[branches_[row]];
  std::vector<int> order(question.branches);
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](int branch) { return std::pair(-sizes[branch], branch); });
  attempt_ = Attempt{trial, std::vector<Offers>(question.branches), std::move(order)};
}

void NodeSearch::ask_branch() {
  auto& [trial, offers, order, done, key] = *attempt_;
  const int branch = order[done];
  const auto floor_of = [&](int of) { return of < 2 ? attempt_->trial.floors[of] : 0; };
  // What the other branches leave to this one, and enough more that failing closes the range.
  Loss bound = best_.loss + trial.reach - (trial.range.question.branches - 1) * table_.leaf_loss;
  for (std::size_t i = 0; i < order.size(); ++i) {
    if (i != done) bound -= i < done ? offers[order[i]].back().loss : floor_of(order[i]);
  }
  if (floor_of(branch) >= bound) {
    take({floor_of(branch)});
    return;
  }

  const int offer = static_cast<int>(offers[branch].size());
  const Limits limits =
      Limits{limits_.depth - 1, leaves_for(trial, branch, offer)}.tightened(table_);
  Rows rows;
  for (const Row row : part_.rows()) {
    if (branches_[row] == branch) rows.push_back(row);
  }
  context_.work += static_cast<double>(part_.size());
  const Loss as_leaf = errors_of_leaf(table_, rows) * table_.error_loss;
  if (limits.depth == 0 || as_leaf == floor_of(branch)) {
    take({as_leaf, true});
    return;
  }

  key = Memory::key_of(rows, table_.size(), limits);
  const Solution known = context_.memory.recall(key);
  if (known.exact || known.loss >= bound) {
    take(known);
    return;
  }
  context_.visit(part_);
  child_ = std::make_unique<NodeSearch>(context_, Part(part_, branches_, branch), limits,
                                        std::max(floor_of(branch), known.loss), bound);
}

void NodeSearch::take(const Solution& solution) {
  auto& [trial, offers, order, done, key] = *attempt_;
  Offers& own = offers[order[done]];
  own.push_back(solution);
  if (std::ssize(own) < offers_wanted(trial.range.question) || ++done < order.size()) return;
  conclude(trial, offers);
  attempt_.reset();
}

// Two branches have their leaves allotted by the agenda. More share them out afterwards.
int NodeSearch::offers_wanted(const Question& question) const {
  if (question.branches <= 2 || limits_.leaves == kNoLimit) return 1;
  return std::min(limits_.leaves - question.branches + 1, table_.most_leaves(limits_.depth - 1));
}

int NodeSearch::leaves_for(const Trial& trial, int branch, int offer) const {
  const int branches = trial.range.question.branches;
  if (branches == 2) return trial.range.leaves[branch];
  return branches == 1 || limits_.leaves == kNoLimit ? limits_.leaves : offer + 1;
}

void NodeSearch::conclude(const Trial& trial, const std::vector<Offers>& offers) {
  const Question& question = trial.range.question;
  const int spare = offers_wanted(question) > 1 ? limits_.leaves - question.branches : 0;
  const Solution solution = question.branches == 1
                                ? offers[0][0]
                                : share_leaves(question, offers, spare, table_.leaf_loss);
  if (solution.exact && solution.loss < best_.loss) best_ = solution;
  if (question.branches == 1) agenda_.emplace(table_, part_, limits_, solution.loss);
  if (question.branches == 2) agenda_->report(trial, {offers[0][0].loss, offers[1][0].loss});
}

}  // namespace melontree::optimal
// NOLINTEND(misc-no-recursion)
