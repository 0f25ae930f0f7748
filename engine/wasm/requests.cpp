// What JavaScript hands to the engine, but for the options.
#include "fit/fitting.hpp"
#include "refusal.hpp"
#include "tree/outline.hpp"
#include "wasm/handles.hpp"

namespace melontree::wasm {

ColumnPtr ColumnValues::read(std::size_t rows) const {
  const auto stretched = [&](auto values) {
    if (values.size() == 1) values.assign(rows, +values.front());
    return values;
  };
  if (!levels) return Column::of_numbers(stretched(read_numbers<double>(array.values)));
  return Column::of_categories(stretched(read_numbers<std::int32_t>(array.values)), *levels);
}

Features read_columns(const Columns& columns, std::size_t rows) {
  Features features;
  for (const ColumnValues& column : columns) features.push_back(column.read(rows));
  return features;
}

Features columns_like(const Features& own, const Columns& columns, int rows) {
  const auto alike = [&](const ColumnPtr& given, const ColumnPtr& expected) {
    return given->numeric() == expected->numeric() && std::cmp_greater_equal(given->size(), rows);
  };
  Features given = read_columns(columns, rows);
  if (!std::ranges::equal(given, own, alike)) throw Refusal("badColumns");
  return given;
}

EMSCRIPTEN_BINDINGS(tests) {
  Record<ThresholdTest>()
      .field("feature", &ThresholdTest::feature)
      .field("strict", &ThresholdTest::strict)
      .field("threshold", &ThresholdTest::threshold)
      .field("below", &ThresholdTest::below)
      .field("above", &ThresholdTest::above);
  Record<CategoryBranch>()
      .field("code", &CategoryBranch::code)
      .field("branch", &CategoryBranch::branch);
  Record<CategoryTest>()
      .field("feature", &CategoryTest::feature)
      .field("branches", &CategoryTest::branches)
      .field("values", &CategoryTest::values);
  Record<Term>()
      .field("coefficient", &Term::coefficient)
      .field("feature", &Term::feature)
      .field("second", &Term::second);
  Record<ObliqueTest>()
      .field("terms", &ObliqueTest::terms)
      .field("threshold", &ObliqueTest::threshold);
}

EMSCRIPTEN_BINDINGS(problems) {
  Record<ColumnValues>()
      .field("values", &ColumnValues::array)
      .field("levels", &ColumnValues::levels);
  Record<Dataset>()
      .field("features", &Dataset::features)
      .field("target", &Dataset::target)
      .field("weights", &Dataset::weights);
  Record<PathStep>().field("feature", &PathStep::feature).field("way", &PathStep::way);
  Record<Choice>()
      .field("path", &Choice::path)
      .field("leaf", &Choice::leaf)
      .field("test", &Choice::test)
      .field("feature", &Choice::feature)
      .field("label", &Choice::label)
      .field("origin", &Choice::origin)
      .field("missingBranch", &Choice::missing_branch);
  Record<Problem>()
      .field("data", &Problem::data)
      .field("rows", &Problem::rows)
      .field("options", &Problem::options)
      .field("choices", &Problem::choices);
}

EMSCRIPTEN_BINDINGS(outlines) {
  Record<Tally>()
      .field("weight", &Tally::weight)
      .field("counts", &Tally::counts)
      .field("mean", &Tally::mean)
      .field("variance", &Tally::variance);
  Record<Surrogate>()
      .field("test", &Surrogate::test)
      .field("reversed", &Surrogate::reversed)
      .field("agree", &Surrogate::agree)
      .field("adj", &Surrogate::adj)
      .field("routed", &Surrogate::routed);
  Record<Split>()
      .field("test", &Split::test)
      .field("surrogates", &Split::surrogates)
      .field("fallback", &Split::fallback)
      .field("missingWeight", &Split::missing_weight);
  Record<Decision>()
      .field("kind", &Decision::kind)
      .field("verdict", &Decision::verdict)
      .field("asLeaf", &Decision::as_leaf)
      .field("asSubtree", &Decision::as_subtree)
      .field("asRaised", &Decision::as_raised)
      .field("rows", &Decision::rows)
      .field("alpha", &Decision::alpha)
      .field("leaves", &Decision::leaves);
  Record<NodeOutline>()
      .field("tally", &NodeOutline::tally)
      .field("label", &NodeOutline::label)
      .field("split", &NodeOutline::split)
      .field("children", &NodeOutline::children)
      .field("cut", &NodeOutline::cut)
      .field("stop", &NodeOutline::stop)
      .field("ties", &NodeOutline::ties)
      .field("origin", &NodeOutline::origin)
      .field("raised", &NodeOutline::raised)
      .field("decision", &NodeOutline::decision);
  // Before it has nodes.
  Record<Tree>()
      .field("measure", &Tree::measure)
      .field("classes", &Tree::classes)
      .field("tolerance", &Tree::tolerance)
      .field("blend", &Tree::blend)
      .field("fills", &Tree::fills)
      .field("classCosts", &Tree::class_costs)
      .field("rowWeight", &Tree::row_weight)
      .field("cutoff", &Tree::cutoff);
}

}  // namespace melontree::wasm
