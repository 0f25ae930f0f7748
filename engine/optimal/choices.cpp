// These trees are no deeper than the search's limit.
// NOLINTBEGIN(misc-no-recursion)
#include "optimal/choices.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <utility>

#include "split/category_search.hpp"
#include "split/threshold.hpp"

namespace melontree::optimal {
namespace {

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

ChosenTree follow(const Grown& greedy, const RankedTable& table, NodeId id, ChosenTree leaf) {
  const Node& node = greedy.tree.nodes[id];
  if (node.leaf()) return leaf;
  const Split& split = greedy.tree.split(id);
  std::vector<Rows> parts(node.child_count);
  for (const Row row : leaf.rows) {
    const int branch =
        branch_of(split.test, greedy.training.data().features, table.table_rows[row]);
    parts[branch == kNoBranch ? split.fallback : branch].push_back(row);
  }
  ChosenTree whole{leaf.path, leaf.rows, choice_of(leaf.path, split, split.missing_weight > 0)};
  for (int branch = 0; branch < node.child_count; ++branch) {
    whole.children.push_back(follow(greedy, table, node.first_child + branch,
                                    {extended(leaf.path, split.test, branch), parts[branch]}));
  }
  return std::move(whole.loss(table) < leaf.loss(table) ? whole : leaf);
}

struct Writer {
  Context& context;
  const TrainingSet& training;
  const GrowOptions& options;

  ChosenTree write(SubtreePtr tree, const Part& part, const Path& path) const {
    if (tree && tree->children.empty()) {
      NodeSearch search(context, part, {1, tree->stump_leaves}, 0, kAnyLoss);
      while (!search.step()) {
      }
      tree = search.best().tree;
    }
    ChosenTree written{path, part.rows()};
    if (!tree) return written;
    const Question& question = tree->question;
    const Split split =
        question.kind == Question::Kind::Cut ? cut_of(question, part) : grouping_of(question, part);
    const Column& column = *training.data().features[feature_of(split.test)];
    const auto lacks = [&](Row row) { return column.missing(context.table.table_rows[row]); };
    written.split = choice_of(path, split, std::ranges::any_of(part.rows(), lacks));

    std::vector<int> branches(context.table.size());
    mark_branches(question, context.table, part, branches);
    for (int branch = 0; branch < question.branches; ++branch) {
      // The cut that sets the missing rows apart always has them second.
      const bool swapped = question.kind == Question::Kind::Cut && split.fallback == 1 &&
                           context.table.axes[question.source].missing_first;
      const int own = swapped ? 1 - branch : branch;
      written.children.push_back(write(tree->children[own], Part(part, branches, own),
                                       extended(path, split.test, branch)));
    }
    return written;
  }

  Split cut_of(const Question& question, const Part& part) const {
    const Axis& axis = context.table.axes[question.source];
    const auto entries = part.along(question.source);
    const auto value_at = [&](std::size_t position) {
      const Row row = context.table.table_rows[row_in(entries[position])];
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

Loss ChosenTree::loss(const RankedTable& table) const {
  if (!split) return errors_of_leaf(table, rows) * table.error_loss;
  Loss sum = (std::ssize(children) - 1) * table.leaf_loss;
  for (const ChosenTree& child : children) sum += child.loss(table);
  return sum;
}

int ChosenTree::leaves() const {
  int sum = split ? 0 : 1;
  for (const ChosenTree& child : children) sum += child.leaves();
  return sum;
}

// A leaf that makes no errors needs no choice: growth stops there anyway.
void ChosenTree::add_choices(std::vector<Choice>& choices, const RankedTable& table) const {
  if (split || loss(table) > 0) {
    choices.push_back(
        split.value_or(Choice{.path = path, .leaf = true, .origin = Origin::Optimal}));
  }
  for (const ChosenTree& child : children) child.add_choices(choices, table);
}

ChosenTree starting_tree(const Grown& greedy, const RankedTable& table) {
  Rows rows(table.size());
  std::iota(rows.begin(), rows.end(), 0);
  return follow(greedy, table, kRoot, {{}, std::move(rows)});
}

ChosenTree chosen_tree(const SubtreePtr& found, const Part& part, const Path& path,
                       Context& context, const Grown& greedy) {
  return Writer{context, greedy.training, greedy.options}.write(found, part, path);
}

}  // namespace melontree::optimal
// NOLINTEND(misc-no-recursion)
