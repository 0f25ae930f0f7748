#include "optimal/stumps.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <type_traits>
#include <vector>

#include "numeric/lanes.hpp"

namespace melontree::optimal {
namespace {

// A weight for each lane.
template <class Vector>
struct Counts {
  using Count = std::remove_cvref_t<decltype(Vector{}[0])>;
  static constexpr int kWidth = sizeof(Vector) / sizeof(Count);
  std::array<Vector, kStumpLanes / kWidth> vectors{};

  Weight operator[](int lane) const {
    return static_cast<Weight>(vectors[lane / kWidth][lane % kWidth]);
  }
  void set(int lane, Count count) { reinterpret_cast<Count*>(vectors.data())[lane] = count; }

  template <class Operation>
  [[gnu::always_inline]] Counts with(const Counts& other, Operation operation) const {
    Counts result;
    for (std::size_t i = 0; i < vectors.size(); ++i) {
      result.vectors[i] = operation(vectors[i], other.vectors[i]);
    }
    return result;
  }
  Counts operator+(const Counts& other) const { return with(other, std::plus{}); }
  Counts operator-(const Counts& other) const { return with(other, std::minus{}); }
  friend Counts max(const Counts& one, const Counts& other) {
    return one.with(other, [](auto a, auto b) { return a < b ? b : a; });
  }
  friend Counts min(const Counts& one, const Counts& other) {
    return one.with(other, [](auto a, auto b) { return b < a ? b : a; });
  }
};

template <class Vector>
class StumpsIn final : public Stumps {
 public:
  explicit StumpsIn(const RankedTable& table)
      : table_(table), rows_(table.size()), before_(table.size()), branches_(table.size()) {
    for (Row row = 0; row < table.size(); ++row) {
      const bool negative = table.classes == 2 && table.labels[row] == 1;
      signed_weights_.push_back(static_cast<Count>(table.weights[row] * (negative ? -1 : 1)));
    }
  }

  void score(const Part& part, std::span<const Placement> placements, bool splits) override {
    for (const Row row : part.rows()) rows_[row] = {};
    for (const Placement& placement : placements) place(part, placement);
    classes_.assign(table_.classes, {});
    for (const Row row : part.rows()) add_row(classes_[table_.labels[row]], row);
    total_ = {};
    for (const Tally& counts : classes_) total_ = total_ + counts;
    by_leaf_ = by_two_ = heaviest(classes_);
    by_many_.clear();
    if (!splits) return;

    for (std::size_t axis = 0; axis < table_.axes.size(); ++axis) {
      const auto entries = part.along(axis);
      by_two_ = max(by_two_, table_.classes == 2 ? sweep_two_classes(entries) : sweep(entries));
    }
    for (const Category& category : table_.categories) score_category(category, part);
  }

  Loss loss(int lane, int leaves) const override {
    const auto loss_of = [&](Weight right, int branches) {
      return (total_[lane] - right) * table_.error_loss + (branches - 1) * table_.leaf_loss;
    };
    Loss least = loss_of(by_leaf_[lane], 1);
    if (leaves >= 2) least = std::min(least, loss_of(by_two_[lane], 2));
    for (const auto& [right, branches] : by_many_) {
      const int count = branches[lane];
      if (count >= 2 && count <= leaves) least = std::min(least, loss_of(right[lane], count));
    }
    return least;
  }

 private:
  using Tally = Counts<Vector>;
  using Count = typename Tally::Count;
  struct Multiway {
    Tally right;
    std::array<int, kStumpLanes> branches;
  };

  void place(const Part& part, const Placement& placement) {
    const auto& [question, first_lane] = placement;
    if (question.kind == Question::Kind::Cut) {
      const auto entries = part.along(question.source);
      const auto fill = [&](std::span<const std::uint32_t> side, int lane) {
        for (const auto entry : side)
          rows_[row_in(entry)].set(lane, signed_weights_[row_in(entry)]);
      };
      fill(entries.first(question.which), first_lane);
      fill(entries.subspan(question.which), first_lane + 1);
      return;
    }
    mark_branches(question, table_, part, branches_);
    for (const Row row : part.rows()) {
      const int lane = first_lane + branches_[row];
      if (lane >= 0 && lane < kStumpLanes) rows_[row].set(lane, signed_weights_[row]);
    }
  }

  void add_row(Tally& tally, Row row) const {
    tally = tally + max(rows_[row], Tally{} - rows_[row]);
  }

  static Tally heaviest(std::span<const Tally> classes) {
    Tally most;
    for (const Tally& counts : classes) most = max(most, counts);
    return most;
  }

  // These give the most weight that one split gets right.

  // With the second class counted as negative, the best cut is where the running sum is extreme.
  [[gnu::noinline]] Tally sweep_two_classes(std::span<const std::uint32_t> entries) const {
    const Tally* rows = rows_.data();
    Tally sum;
    Tally highest;
    Tally lowest;
#pragma GCC unroll 4
    for (const std::uint32_t entry : entries) {
      if (begins_value(entry)) {
        highest = max(highest, sum);
        lowest = min(lowest, sum);
      }
      sum = sum + rows[row_in(entry)];
    }
    return max(classes_[1] + highest, classes_[0] - lowest);
  }

  // A side only gains rows as it is swept, so its heaviest class is a running maximum.
  [[gnu::noinline]] Tally sweep(std::span<const std::uint32_t> entries) {
    Tally most;
    const auto take = [&](std::uint32_t entry) {
      Tally& counts = scratch_[table_.labels[row_in(entry)]];
      counts = counts + rows_[row_in(entry)];
      most = max(most, counts);
    };
    scratch_.assign(table_.classes, {});
    for (std::size_t i = 0; i < entries.size(); ++i) {
      before_[i] = most;
      take(entries[i]);
    }
    scratch_.assign(table_.classes, {});
    most = {};
    Tally best;
    for (std::size_t i = entries.size(); i-- > 0;) {
      take(entries[i]);
      if (begins_value(entries[i])) best = max(best, before_[i] + most);
    }
    return best;
  }

  void score_category(const Category& category, const Part& part) {
    scratch_.assign(static_cast<std::size_t>(category.missing() + 1) * table_.classes, {});
    for (const Row row : part.rows()) {
      add_row(scratch_[category.values[row] * table_.classes + table_.labels[row]], row);
    }
    switch (table_.branching) {
      case Branching::Subset:
        return score_groupings(category.missing());
      case Branching::OneVsRest:
        return score_singles(category.missing());
      case Branching::Multiway:
        return score_multiway(category);
    }
  }

  std::span<const Tally> of_value(int value) const {
    return std::span(scratch_).subspan(value * table_.classes, table_.classes);
  }

  // Once the two leaves' classes are fixed, each value goes to the one of which it has more; but
  // the missing rows need a value with them, so the one that loses least may have to join them.
  void score_groupings(int missing) {
    for (int own = 0; own < table_.classes; ++own) {
      for (int other = 0; other < table_.classes; ++other) {
        Tally right = of_value(missing)[own];
        Tally lost = total_;
        for (int value = 0; value < missing; ++value) {
          const Tally most = max(of_value(value)[own], of_value(value)[other]);
          right = right + most;
          lost = min(lost, most - of_value(value)[own]);
        }
        by_two_ = max(by_two_, right - lost);
      }
    }
  }

  void score_singles(int missing) {
    for (int value = 0; value < missing; ++value) {
      for (const bool with_missing : {false, true}) {
        Tally first;
        Tally rest;
        for (int label = 0; label < table_.classes; ++label) {
          Tally counts = of_value(value)[label];
          if (with_missing) counts = counts + of_value(missing)[label];
          first = max(first, counts);
          rest = max(rest, classes_[label] - counts);
        }
        by_two_ = max(by_two_, first + rest);
      }
    }
  }

  // Twice: with the missing rows joining a value that is present, and in a branch of their own.
  void score_multiway(const Category& category) {
    const int missing = category.missing();
    Tally known;
    std::array<int, kStumpLanes> present{};
    Tally gained;
    for (int value = 0; value < missing; ++value) {
      const Tally alone = heaviest(of_value(value));
      Tally joined;
      for (int label = 0; label < table_.classes; ++label) {
        joined = max(joined, of_value(value)[label] + of_value(missing)[label]);
      }
      known = known + alone;
      for (int lane = 0; lane < kStumpLanes; ++lane) {
        if (alone[lane] == 0) continue;
        ++present[lane];
        gained.set(lane, static_cast<Count>(std::max(gained[lane], joined[lane] - alone[lane])));
      }
    }
    Multiway joining{known + gained, {}};
    Multiway apart{known + heaviest(of_value(missing)), {}};
    for (int lane = 0; lane < kStumpLanes; ++lane) {
      joining.branches[lane] = category.empty_branches ? missing : present[lane];
      if (present[lane] == missing) continue;
      apart.branches[lane] = category.empty_branches ? missing : present[lane] + 1;
    }
    by_many_.push_back(joining);
    by_many_.push_back(apart);
  }

  const RankedTable& table_;
  std::vector<Count> signed_weights_;
  // By row of the table: its signed weight in each lane that holds it.
  std::vector<Tally> rows_;
  std::vector<Tally> before_;
  std::vector<int> branches_;
  std::vector<Tally> scratch_;

  std::vector<Tally> classes_;
  Tally total_;
  // The most weight that is got right by a leaf, by two leaves, and by each multiway split.
  Tally by_leaf_;
  Tally by_two_;
  std::vector<Multiway> by_many_;
};

}  // namespace

std::unique_ptr<Stumps> Stumps::of(const RankedTable& table) {
  if (table.total_weight <= std::numeric_limits<std::int16_t>::max()) {
    return std::make_unique<StumpsIn<Lanes<std::int16_t>>>(table);
  }
  // Doubles hold the weights exactly, and wasm has no maximum of 64-bit integers.
  return std::make_unique<StumpsIn<Lanes<double>>>(table);
}

}  // namespace melontree::optimal
