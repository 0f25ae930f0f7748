#include "wasm/tree_arrays.hpp"

#include <ranges>

#include "tree/figures.hpp"

namespace melontree::wasm {
namespace {

// A tree's tests laid end to end. `partsAt` and `partsEnd` give a test's categories, or its terms.
enum class TestKind : std::uint8_t { Threshold, Category, Oblique };
struct FlatTest {
  TestKind kind = TestKind::Threshold;
  int feature = kNoFeature;
  bool strict = false;
  int branches = 2;
  std::size_t parts_at = 0;
  std::size_t parts_end = 0;
  double threshold = 0;
  double below = 0;
  double above = 0;
};

// A split's test is followed by those of its surrogates.
struct FlatSplit {
  std::size_t test = 0;
  std::size_t surrogates_at = 0;
  std::size_t surrogates_end = 0;
};

struct FlatSplits {
  std::vector<FlatSplit> splits;
  std::vector<const Surrogate*> surrogates;
  std::vector<FlatTest> tests;
  std::vector<CategoryBranch> categories;
  std::vector<Term> terms;

  explicit FlatSplits(const Tree& tree) {
    splits.reserve(tree.splits.size());
    tests.reserve(tree.splits.size());
    for (const Split& split : tree.splits) {
      splits.push_back(
          {tests.size(), surrogates.size(), surrogates.size() + split.surrogates.size()});
      add(split.test);
      for (const Surrogate& surrogate : split.surrogates) {
        surrogates.push_back(&surrogate);
        add(surrogate.test);
      }
    }
  }

  void add(const Test& test) {
    FlatTest flat{.feature = feature_of(test), .branches = branch_count(test)};
    const auto append = [&](auto& all, const auto& parts) {
      flat.parts_at = all.size();
      for (const auto& part : parts) all.push_back(part);
      flat.parts_end = all.size();
    };
    if (const auto* cut = std::get_if<ThresholdTest>(&test)) {
      flat.strict = cut->strict;
      flat.threshold = cut->threshold;
      flat.below = cut->below;
      flat.above = cut->above;
    } else if (const auto* groups = std::get_if<CategoryTest>(&test)) {
      flat.kind = TestKind::Category;
      append(categories, groups->values);
    } else {
      flat.kind = TestKind::Oblique;
      flat.threshold = std::get<ObliqueTest>(test).threshold;
      append(terms, std::get<ObliqueTest>(test).terms);
    }
    tests.push_back(flat);
  }
};

// Given a tree, it gathers the arrays. Given none, it gathers their TypeScript, from the same list.
class Tables {
 public:
  // No `val` can be used while the TypeScript is generated.
  explicit Tables(bool typing) : typing_(typing), tables_(typing ? val() : val::object()) {}

  Tables& table(const char* name) {
    if (typing_) {
      type_.append(type_.empty() ? "{ " : "}, ").append(name).append(": { ");
    } else {
      table_ = val::object();
      tables_.set(name, table_);
    }
    return *this;
  }

  // Doubles stay so; all else becomes a 32-bit integer.
  template <class Items, class Field = std::identity>
  [[gnu::noinline]] Tables& column(const char* name, const Items& items, const Field& field = {}) {
    using Value = std::remove_cvref_t<decltype(std::invoke(field, *std::begin(items)))>;
    using Array = std::conditional_t<std::is_floating_point_v<Value>, Reals, Wholes>;
    if (typing_) return typed(name, kLiteral<type_of<Array>>.data());
    table_.set(name, Array::of(items, field).array);
    return *this;
  }

  // What the numbers in a column of that enum stand for.
  template <class Enum>
  Tables& names(const char* name) {
    if (typing_) return typed(name, kLiteral<names_type<Enum>>.data());
    table_.set(name, names_of<Enum>());
    return *this;
  }

  std::string type() const { return type_ + "} }"; }
  const val& tables() const { return tables_; }

 private:
  template <class Enum>
  static constexpr std::string names_type() {
    return "Array<" + union_of<Enum>() + ">";
  }

  Tables& typed(const char* name, const char* type) {
    type_.append(name).append(": ").append(type).append(", ");
    return *this;
  }

  bool typing_;
  std::string type_;
  val tables_;
  val table_;
};

void list_nodes(const Tree& tree, Tables& tables) {
  const std::vector<Node>& nodes = tree.nodes;
  const std::vector<Place> places = places_of(tree);
  const auto ids = std::views::iota(kRoot, static_cast<NodeId>(nodes.size()));
  tables.table("nodes")
      .column("parent", nodes, &Node::parent)
      .column("firstChild", nodes, &Node::first_child)
      .column("childCount", nodes, &Node::child_count)
      .column("countsAt", nodes, &Node::counts_begin)
      .column("countsEnd", nodes, &Node::counts_end)
      .column("splitAt", nodes, &Node::split)
      .column("stop", nodes, &Node::stop)
      .column("ties", nodes, &Node::ties)
      .column("cut", nodes, &Node::cut)
      .column("origin", nodes, &Node::origin)
      .column("raised", nodes, &Node::raised)
      .column("weight", nodes, &Node::weight)
      .column("value", nodes, &Node::value)
      .column("variance", nodes, &Node::variance)
      .column("depth", places, &Place::depth)
      .column("descendants", places, &Place::descendants)
      .column("ghost", places, &Place::ghost)
      .column("decisionAt", places, &Place::decision)
      .column("leaves", leaf_counts(tree))
      .column("errors", ids, [&](NodeId id) { return tree.errors(id); })
      .column("coverage", nodes, [&](const Node& node) { return coverage_of(tree, node); })
      .column("entropy", impurities_of(tree, Measure::Entropy))
      .column("gini", impurities_of(tree, Measure::Gini))
      .column("error", tree.measure == Measure::Error ? impurities_of(tree, Measure::Error)
                                                      : std::vector<double>())
      .column("spread", nodes, spread_of);

  const std::vector<ClassFigures> figures = class_figures_of(tree);
  tables.table("counts")
      .column("label", tree.counts, &ClassWeight::label)
      .column("weight", tree.counts, &ClassWeight::weight)
      .column("heaviest", figures, &ClassFigures::heaviest)
      .column("rate", figures, &ClassFigures::rate)
      .column("lift", figures, &ClassFigures::lift);
}

void list_splits(const Tree& tree, Tables& tables) {
  const FlatSplits flat(tree);
  tables.table("splits")
      .column("test", flat.splits, &FlatSplit::test)
      .column("surrogatesAt", flat.splits, &FlatSplit::surrogates_at)
      .column("surrogatesEnd", flat.splits, &FlatSplit::surrogates_end)
      .column("fallback", tree.splits, &Split::fallback)
      .column("missingWeight", tree.splits, &Split::missing_weight)
      .column("fillBranch", fill_branches_of(tree));
  tables.table("surrogates")
      .column("reversed", flat.surrogates, &Surrogate::reversed)
      .column("agree", flat.surrogates, &Surrogate::agree)
      .column("adj", flat.surrogates, &Surrogate::adj)
      .column("routed", flat.surrogates, &Surrogate::routed);
  tables.table("tests")
      .column("kind", flat.tests, &FlatTest::kind)
      .column("feature", flat.tests, &FlatTest::feature)
      .column("strict", flat.tests, &FlatTest::strict)
      .column("branches", flat.tests, &FlatTest::branches)
      .column("partsAt", flat.tests, &FlatTest::parts_at)
      .column("partsEnd", flat.tests, &FlatTest::parts_end)
      .column("threshold", flat.tests, &FlatTest::threshold)
      .column("below", flat.tests, &FlatTest::below)
      .column("above", flat.tests, &FlatTest::above);
  tables.table("categories")
      .column("code", flat.categories, &CategoryBranch::code)
      .column("branch", flat.categories, &CategoryBranch::branch);
  tables.table("terms")
      .column("coefficient", flat.terms, &Term::coefficient)
      .column("feature", flat.terms, &Term::feature)
      .column("second", flat.terms, &Term::second);
}

Tables list(const Tree& tree, bool typing) {
  Tables tables(typing);
  list_nodes(tree, tables);
  list_splits(tree, tables);
  tables.table("growth").column("order", tree.split_order);
  tables.table("decisions")
      .column("node", tree.decisions, &Decision::node)
      .column("kind", tree.decisions, &Decision::kind)
      .column("verdict", tree.decisions, &Decision::verdict)
      .column("leaves", tree.decisions, &Decision::leaves)
      .column("asLeaf", tree.decisions, &Decision::as_leaf)
      .column("asSubtree", tree.decisions, &Decision::as_subtree)
      .column("asRaised", tree.decisions, &Decision::as_raised)
      .column("rows", tree.decisions, &Decision::rows)
      .column("alpha", tree.decisions, &Decision::alpha);
  tables.table("names")
      .names<Stop>("stop")
      .names<Origin>("origin")
      .names<TestKind>("test")
      .names<DecisionKind>("decision")
      .names<Verdict>("verdict");
  return tables;
}

}  // namespace

EMSCRIPTEN_BINDINGS(tree_arrays) {
  emscripten::register_type<TreeArrays>(list({.nodes = {Node{}}}, true).type().c_str());
}

TreeArrays arrays_of(const Tree& tree) { return TreeArrays(list(tree, false).tables()); }

}  // namespace melontree::wasm
