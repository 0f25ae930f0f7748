#include "optimal/question.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace melontree::optimal {
namespace {

using Kind = Question::Kind;

// The values that a part's rows have of one category.
struct Presence {
  std::vector<int> values;
  bool missing = false;
  // One that they lack. Rows without a value go with some value, so to be alone they go with this.
  std::optional<int> absent;
};

// Each grouping once: the first value present stays in the first branch.
void add_groupings(std::vector<Question>& questions, int source, const Presence& present,
                   int missing) {
  const std::uint32_t missing_bit = 1U << missing;
  std::uint32_t others = present.missing ? missing_bit : 0;
  for (const int value : present.values) others |= 1U << value;
  const std::uint32_t first = 1U << present.values.front();
  others ^= first;
  for (std::uint32_t second = others; second != 0; second = (second - 1) & others) {
    if (second == missing_bit && !present.absent) continue;
    questions.push_back({Kind::Grouping, source, first | (others ^ second), false, 2});
  }
}

void add_singles(std::vector<Question>& questions, int source, const Presence& present) {
  const auto add = [&](int value, bool with_missing) {
    questions.push_back({Kind::Single, source, static_cast<std::uint32_t>(value), with_missing, 2});
  };
  // Of two values, the second against the rest is the first again.
  const std::size_t count = present.values.size();
  for (const int value : std::span(present.values).first(count == 2 ? 1 : count)) {
    add(value, false);
    if (present.missing && count > 1) add(value, true);
  }
  if (present.missing && count > 1 && present.absent) add(*present.absent, true);
}

void add_multiway(std::vector<Question>& questions, int source, const Presence& present,
                  const Category& category) {
  const auto add = [&](int host, std::size_t filled) {
    if (filled < 2) return;
    questions.push_back({Kind::Multiway, source, static_cast<std::uint32_t>(host), false,
                         category.empty_branches ? category.missing() : static_cast<int>(filled)});
  };
  const std::size_t count = present.values.size();
  for (const int host : std::span(present.values).first(present.missing ? count : 1)) {
    add(host, count);
  }
  if (present.missing && present.absent) add(*present.absent, count + 1);
}

}  // namespace

std::vector<int> branches_by_value(const Question& question, const RankedTable& table,
                                   const Part& part) {
  const Category& category = table.categories[question.source];
  const int missing = category.missing();
  std::vector<int> branches(missing + 1, 1);
  if (question.kind == Kind::Grouping) {
    for (int value = 0; value <= missing; ++value) branches[value] -= question.which >> value & 1;
  } else if (question.kind == Kind::Single) {
    branches[question.which] = 0;
    if (question.with_missing) branches[missing] = 0;
  } else {
    const std::vector<Weight> weights = weights_by_value(table, category, part);
    int next = 0;
    for (int value = 0; value < missing; ++value) {
      const bool branched =
          category.empty_branches || weights[value] > 0 || std::cmp_equal(value, question.which);
      branches[value] = branched ? next++ : -1;
    }
    branches[missing] = branches[question.which];
  }
  return branches;
}

void mark_branches(const Question& question, const RankedTable& table, const Part& part,
                   std::span<int> branches) {
  if (question.kind == Kind::None) {
    for (const Row row : part.rows()) branches[row] = 0;
  } else if (question.kind == Kind::Cut) {
    const auto entries = part.along(question.source);
    for (std::size_t i = 0; i < entries.size(); ++i) {
      branches[row_in(entries[i])] = static_cast<int>(i >= question.which);
    }
  } else {
    const std::vector<int> by_value = branches_by_value(question, table, part);
    const std::vector<int>& values = table.categories[question.source].values;
    for (const Row row : part.rows()) branches[row] = by_value[values[row]];
  }
}

std::vector<Question> questions_about(int category, const RankedTable& table, const Part& part) {
  const Category& about = table.categories[category];
  const std::vector<Weight> weights = weights_by_value(table, about, part);
  Presence present{{}, weights.back() > 0, {}};
  for (int value = 0; value < about.missing(); ++value) {
    if (weights[value] > 0) present.values.push_back(value);
    if (weights[value] == 0 && !present.absent) present.absent = value;
  }
  std::vector<Question> questions;
  if (present.values.size() + static_cast<std::size_t>(present.missing) < 2) return questions;
  switch (table.branching) {
    case Branching::Subset:
      add_groupings(questions, category, present, about.missing());
      break;
    case Branching::OneVsRest:
      add_singles(questions, category, present);
      break;
    case Branching::Multiway:
      add_multiway(questions, category, present, about);
      break;
  }
  return questions;
}

Limits Limits::tightened(const RankedTable& table) const {
  const int reachable = std::min(depth, leaves - 1);
  return {reachable, leaves >= table.most_leaves(reachable) ? kNoLimit : leaves};
}

}  // namespace melontree::optimal
