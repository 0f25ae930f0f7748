#include "wasm/codec.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <optional>

#include "options.hpp"
#include "refusal.hpp"

namespace melontree::wasm {
namespace {

enum Kind : std::uint8_t { kThreshold, kCategory, kOblique };

template <class... Numbers>
void put(Run& run, Numbers... numbers) {
  (run.push_back(static_cast<double>(numbers)), ...);
}

}  // namespace

void write(const Test& test, Run& run) {
  if (const auto* cut = std::get_if<ThresholdTest>(&test)) {
    put(run, kThreshold, cut->feature, cut->strict, cut->threshold, cut->below, cut->above);
  } else if (const auto* groups = std::get_if<CategoryTest>(&test)) {
    put(run, kCategory, groups->feature, groups->branches, groups->values.size());
    for (const auto [code, branch] : groups->values) put(run, code, branch);
  } else {
    const auto& oblique = std::get<ObliqueTest>(test);
    put(run, kOblique, oblique.threshold, oblique.terms.size());
    for (const Term& term : oblique.terms) put(run, term.coefficient, term.feature, term.second);
  }
}

void write(const Split& split, Run& run) {
  put(run, split.fallback, split.missing_weight);
  write(split.test, run);
  put(run, split.surrogates.size());
  for (const Surrogate& surrogate : split.surrogates) {
    put(run, surrogate.reversed, surrogate.agree, surrogate.adj, surrogate.routed);
    write(surrogate.test, run);
  }
}

double Reader::real() {
  if (at_ == run_.size()) throw Refusal("badTree");
  return run_[at_++];
}

int Reader::whole() {
  const double number = real();
  if (std::trunc(number) != number || std::abs(number) > kNoLimit) throw Refusal("badTree");
  return static_cast<int>(number);
}

template <class Read>
auto Reader::list(const Read& read) {
  std::vector<decltype(read())> items;
  for (int left = whole(); left > 0; --left) items.push_back(read());
  return items;
}

template <class Read>
auto Reader::maybe(const Read& read) {
  return flag() ? std::optional(read()) : std::nullopt;
}

// Braced lists are evaluated from left to right, so their order is the run's.
Test Reader::test() {
  const int kind = whole();
  if (kind == kThreshold) return ThresholdTest{whole(), flag(), real(), real(), real()};
  if (kind == kCategory) {
    CategoryTest groups{whole(), whole(), list([&] { return CategoryBranch{whole(), whole()}; })};
    std::ranges::sort(groups.values, {}, &CategoryBranch::code);
    return groups;
  }
  const double threshold = real();
  return ObliqueTest{list([&] { return Term{real(), whole(), whole()}; }), threshold};
}

Split Reader::split() {
  const int fallback = whole();
  const double missing_weight = real();
  const auto surrogate = [&] {
    const bool reversed = flag();
    const std::array figures{real(), real(), real()};
    return Surrogate{test(), reversed, figures[0], figures[1], figures[2]};
  };
  return {test(), list(surrogate), fallback, missing_weight};
}

Tally Reader::tally() {
  Tally read{.counts = list([&] { return real(); })};
  if (read.counts.empty()) return {.weight = real(), .mean = real(), .variance = real()};
  read.weight = std::accumulate(read.counts.begin(), read.counts.end(), 0.0);
  return read;
}

Decision Reader::decision() {
  return {.kind = static_cast<DecisionKind>(whole()),
          .verdict = static_cast<Verdict>(whole()),
          .as_leaf = real(),
          .as_subtree = real(),
          .as_raised = real(),
          .rows = real(),
          .alpha = real(),
          .leaves = whole()};
}

std::vector<Choice> Reader::choices() {
  return list([&] {
    return Choice{.path = list([&] { return PathStep{whole(), whole()}; }),
                  .leaf = flag(),
                  .test = maybe([&] { return test(); }),
                  .feature = maybe([&] { return whole(); }),
                  .label = maybe([&] { return whole(); })};
  });
}

std::vector<NodeOutline> Reader::outline() {
  return list([&] {
    return NodeOutline{.tally = maybe([&] { return tally(); }),
                       .label = whole(),
                       .split = maybe([&] { return split(); }),
                       .children = list([&] { return whole(); }),
                       .cut = flag(),
                       .stop = static_cast<Stop>(whole()),
                       .ties = whole(),
                       .origin = flag() ? Origin::User : Origin::Greedy,
                       .raised = flag(),
                       .decision = maybe([&] { return decision(); })};
  });
}

}  // namespace melontree::wasm
