#include "optimal/agenda.hpp"

#include <algorithm>

namespace melontree::optimal {
namespace {

bool is_cut(const Range& range) { return range.question.kind == Question::Kind::Cut; }

int size_of(const Range& range) { return is_cut(range) ? range.high - range.low - 1 : 1; }

}  // namespace

Agenda::Agenda(const RankedTable& table, const Part& part, Limits limits, Loss shallower)
    : table_(table) {
  // A row with a new value would need a branch of its own, for which there may be no leaf left.
  continuous_ = limits.leaves == kNoLimit || table.branching != Branching::Multiway ||
                std::ranges::all_of(table.categories, &Category::empty_branches);

  cuts_.resize(table.axes.size() * (part.size() + 1));
  int count = 0;
  for (std::size_t axis = 0; axis < table.axes.size(); ++axis) {
    const int low = count;
    Cut cut{0, 0};
    for (const std::uint32_t entry : part.along(axis)) {
      cuts_[count] = cut;
      count += static_cast<int>(begins_value(entry));
      cut = {cut.rows + 1, cut.before + table.weights[row_in(entry)] * table.error_loss};
    }
    cuts_[count++] = cut;
    const Question question{
        .kind = Question::Kind::Cut, .source = static_cast<int>(axis), .branches = 2};
    add({question, {}, low, count - 1, {0, shallower}, {shallower, 0}}, limits);
  }
  for (int category = 0; category < std::ssize(table.categories); ++category) {
    for (const Question& question : questions_about(category, table, part)) add({question}, limits);
  }
  questions_ = waiting();
}

// Under a limit on leaves, each way of sharing them between two branches is a search of its own.
void Agenda::add(const Range& range, Limits limits) {
  if (size_of(range) == 0 || range.question.branches > limits.leaves) return;
  const int most = table_.most_leaves(limits.depth - 1);
  if (range.question.branches > 2 || limits.leaves / 2 >= most || limits.leaves == kNoLimit) {
    ranges_.emplace_back(range).leaves = {most, most};
    return;
  }
  for (int first = std::max(1, limits.leaves - most); first <= std::min(most, limits.leaves - 1);
       ++first) {
    ranges_.emplace_back(range).leaves = {first, limits.leaves - first};
  }
}

Sides<Loss> Agenda::floors_at(const Range& range, int cut) const {
  if (!continuous_) return {range.at_low[0], range.at_high[1]};
  const Loss before = cuts_[cut].before;
  return {std::max(range.at_low[0], range.at_high[0] - (cuts_[range.high].before - before)),
          std::max(range.at_high[1], range.at_low[1] - (before - cuts_[range.low].before))};
}

Loss Agenda::bound_at(const Range& range, int cut) const {
  const auto [first, second] = floors_at(range, cut);
  return first + second + table_.leaf_loss;
}

std::optional<Trial> Agenda::next(Loss bound) {
  while (!ranges_.empty()) {
    const Range range = ranges_.front();
    ranges_.pop_front();
    if (!is_cut(range)) {
      if (lower_bound(range) < bound) return Trial{range};
      continue;
    }
    if (range.at_low[0] + range.at_high[1] + table_.leaf_loss >= bound) continue;
    // The bound is convex along the axis, so the cuts that stay open lie side by side.
    int first = range.low + 1;
    int last = range.high - 1;
    while (first <= last && bound_at(range, first) >= bound) ++first;
    if (first > last) continue;
    while (bound_at(range, last) >= bound) --last;

    const int cut = (first + last) / 2;
    const Loss reach =
        std::max(cuts_[cut].before - cuts_[first].before, cuts_[last].before - cuts_[cut].before);
    Trial trial{range, cut, first, last, floors_at(range, cut), reach};
    trial.range.question.which = cuts_[cut].rows;
    return trial;
  }
  return std::nullopt;
}

void Agenda::report(const Trial& trial, Sides<Loss> losses) {
  if (trial.first < trial.cut) {
    Range& lower = ranges_.emplace_back(trial.range);
    lower.high = trial.cut;
    lower.at_high = losses;
  }
  if (trial.cut < trial.last) {
    Range& upper = ranges_.emplace_back(trial.range);
    upper.low = trial.cut;
    upper.at_low = losses;
  }
}

Loss Agenda::lower_bound(const Range& range) const {
  if (!is_cut(range)) return (range.question.branches - 1) * table_.leaf_loss;
  Loss least = kAnyLoss;
  for (int cut = range.low + 1; cut < range.high; ++cut) {
    least = std::min(least, bound_at(range, cut));
  }
  return least;
}

Loss Agenda::lower_bound() const {
  Loss least = kAnyLoss;
  for (const Range& range : ranges_) least = std::min(least, lower_bound(range));
  return least;
}

double Agenda::waiting() const {
  double questions = 0;
  for (const Range& range : ranges_) questions += size_of(range);
  return questions;
}

double Agenda::progress() const { return 1 - waiting() / std::max(questions_, 1.0); }

}  // namespace melontree::optimal
