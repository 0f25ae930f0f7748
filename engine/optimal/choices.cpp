// These trees are no deeper than the search's limit.
// NOLINTBEGIN(misc-no-recursion)
#include "optimal/choices.hpp"

#include <algorithm>
#include <iterator>
#include <limits>
#include <numeric>
#include <utility>

#include "split/category_search.hpp"
#include "split/threshold.hpp"

namespace melontree::optimal {
namespace {

using Path = std::vector<PathStep>;

Path extended(Path path, const Test& test, int branch) {
  int way = branch;
  if (const auto* categories = std::get_if<CategoryTest>(&test)) {
    way = std::ranges::find(categories->values, branch, &CategoryBranch::branch)->code;
  }
  path.push_back({feature_of(test), way});
  return path;
}

Choice choice_of(const Path& path, const Split& split, bool has_missing) {
  Choice choice{.path = path, .test = split.test, .origin = Origin::Optimal};
  if (has_missing) choice.missing_branch = split.fallback;
  return choice;
}

// A leaf that makes no errors needs no choice: growth stops there anyway.
ChosenTree leaf_at(const Path& path, const RankedTable& table, const Rows& rows) {
  ChosenTree leaf{errors_of_leaf(table, rows) * table.error_loss};
  if (leaf.loss > 0)
    leaf.choices.push_back({.path = path, .leaf = true, .origin = Origin::Optimal});
  return leaf;
}

struct Follower {
  const Tree& tree;
  const RankedTable& table;
  const TrainingSet& training;

  ChosenTree follow(NodeId id, const Rows& rows, const Path& path) const {
    ChosenTree leaf = leaf_at(path, table, rows);
    const Node& node = tree.nodes[id];
    if (node.leaf()) return leaf;
    const Split& split = tree.split(id);
    std::vector<Rows> parts(node.child_count);
    for (const Row row : rows) {
      const int branch =
          branch_of(split.test, training.data().features, training.sample().rows[row]);
      parts[branch == kNoBranch ? split.fallback : branch].push_back(row);
    }
    ChosenTree whole{(node.child_count - 1) * table.leaf_loss,
                     {choice_of(path, split, split.missing_weight > 0)}};
    for (int branch = 0; branch < node.child_count; ++branch) {
      const ChosenTree child =
          follow(node.first_child + branch, parts[branch], extended(path, split.test, branch));
      whole.loss += child.loss;
      whole.choices.insert(whole.choices.end(), child.choices.begin(), child.choices.end());
    }
    return whole.loss < leaf.loss ? whole : leaf;
  }
};

struct Writer {
  Context& context;
  const TrainingSet& training;
  const GrowOptions& options;
  std::vector<Choice> choices{};

  void write(SubtreePtr tree, const Part& part, const Path& path) {
    if (tree && tree->children.empty()) {
      NodeSearch search(context, part, {1, tree->stump_leaves}, 0, kAnyLoss);
      while (!search.step()) {
      }
      tree = search.best().tree;
    }
    if (!tree) {
      std::ranges::move(leaf_at(path, context.table, part.rows()).choices,
                        std::back_inserter(choices));
      return;
    }
    const Question& question = tree->question;
    const Split split =
        question.kind == Question::Kind::Cut ? cut_of(question, part) : grouping_of(question, part);
    const Column& column = *training.data().features[feature_of(split.test)];
    const auto lacks = [&](Row row) { return column.missing(training.sample().rows[row]); };
    choices.push_back(choice_of(path, split, std::ranges::any_of(part.rows(), lacks)));

    std::vector<int> branches(context.table.size());
    mark_branches(question, context.table, part, branches);
    for (int branch = 0; branch < question.branches; ++branch) {
      // The cut that sets the missing rows apart always has them second.
      const bool swapped = question.kind == Question::Kind::Cut && split.fallback == 1 &&
                           context.table.axes[question.source].missing_first;
      const int own = swapped ? 1 - branch : branch;
      write(tree->children[own], Part(part, branches, own), extended(path, split.test, branch));
    }
  }

  Split cut_of(const Question& question, const Part& part) const {
    const Axis& axis = context.table.axes[question.source];
    const auto entries = part.along(question.source);
    const auto value_at = [&](std::size_t position) {
      const Row row = training.sample().rows[row_in(entries[position])];
      return training.data().features[axis.feature]->value(row);
    };
    double below = value_at(question.which - 1);
    double above = value_at(question.which);
    if (options.cuts_in_order(axis.feature)) {
      return {
          cut_in_order(axis.feature, static_cast<int>(below), static_cast<int>(above), training)};
    }
    int missing_branch = axis.missing_first ? 0 : 1;
    if (std::isnan(below) || std::isnan(above)) {
      if (axis.missing_first) below = value_at(entries.size() - 1);
      above = std::numeric_limits<double>::infinity();
      missing_branch = 1;
    }
    return {threshold_between(axis.feature, below, above, training, options), {}, missing_branch};
  }

  // As in a greedy tree, a grouping lists only the values at its node, and the others list all.
  Split grouping_of(const Question& question, const Part& part) const {
    const Category& category = context.table.categories[question.source];
    const std::vector<int> branches = branches_by_value(question, context.table, part);
    const std::vector<Weight> weights = weights_by_value(context.table, category, part);
    bool second_has_value = false;
    for (int value = 0; value < category.missing(); ++value) {
      second_has_value = second_has_value || (weights[value] > 0 && branches[value] == 1);
    }
    const bool present_only = question.kind == Question::Kind::Grouping && second_has_value;
    CategoryTest test{category.feature, question.branches};
    for (int value = 0; value < category.missing(); ++value) {
      if (branches[value] < 0 || (present_only && weights[value] == 0)) continue;
      test.values.push_back({category.codes[value], branches[value]});
    }
    return {std::move(test), {}, branches.back()};
  }
};

}  // namespace

ChosenTree starting_tree(const Tree& greedy, const RankedTable& table,
                         const TrainingSet& training) {
  Rows rows(table.size());
  std::iota(rows.begin(), rows.end(), 0);
  return Follower{greedy, table, training}.follow(kRoot, rows, {});
}

std::vector<Choice> choices_of(const SubtreePtr& found, Context& context,
                               const TrainingSet& training, const GrowOptions& options) {
  Writer writer{context, training, options};
  writer.write(found, Part(context.table), {});
  return std::move(writer.choices);
}

}  // namespace melontree::optimal
// NOLINTEND(misc-no-recursion)
