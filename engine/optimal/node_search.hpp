#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "optimal/agenda.hpp"
#include "optimal/memory.hpp"
#include "optimal/sharing.hpp"
#include "optimal/stumps.hpp"

namespace melontree::optimal {

// What all the nodes of one search share.
struct Context {
  explicit Context(const RankedTable& ranked) : table(ranked), stumps(Stumps::of(ranked)) {}

  void visit(const Part& part) {
    work += static_cast<double>(part.size() * (table.axes.size() + table.categories.size() + 1));
  }

  const RankedTable& table;
  std::unique_ptr<Stumps> stumps;
  Memory memory;
  // Cells visited so far.
  double work = 0;
};

// Finds the best tree on a part's rows, if its loss is under a bound. It goes a step at a time, and
// holds the search of the branch that it is waiting for.
class NodeSearch {
 public:
  // No tree has less than `floor`.
  NodeSearch(Context& context, Part part, Limits limits, Loss floor, Loss bound);

  // True once done.
  bool step();
  // The best tree so far, or the bound where none is under it.
  const Solution& best() const { return best_; }
  const Part& part() const { return part_; }
  Loss lower_bound() const;
  double progress() const { return agenda_ ? agenda_->progress() : 0; }

 private:
  // A question whose branches are being searched, one after another.
  struct Attempt {
    Trial trial;
    std::vector<Offers> offers;
    // The larger first: it is the likelier to rule the question out alone.
    std::vector<int> order{};
    std::size_t done = 0;
    Memory::Key key{};
  };

  bool step_on_stumps();
  void try_on_stumps(const Trial& trial);
  void sweep(std::span<const Placement> placements);
  Solution stump(int lane, int leaves) const;

  bool step_on_branches();
  void begin(const Trial& trial);
  void ask_branch();
  void take(const Solution& solution);

  int offers_wanted(const Question& question) const;
  int leaves_for(const Trial& trial, int branch, int offer) const;
  void conclude(const Trial& trial, const std::vector<Offers>& offers);

  Context& context_;
  const RankedTable& table_;
  Part part_;
  Limits limits_;
  Loss floor_;
  Solution best_;
  // Absent until the trees a level shallower have been searched, whose loss it starts from.
  std::optional<Agenda> agenda_;

  std::optional<Attempt> attempt_;
  std::vector<int> branches_;
  std::unique_ptr<NodeSearch> child_;
};

}  // namespace melontree::optimal
