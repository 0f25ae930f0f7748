// The way from a table to a pruned tree: partition, grow, prune.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "assess/partition.hpp"
#include "assess/score.hpp"
#include "forest/ranked/rank_table.hpp"
#include "grow/grower.hpp"
#include "job.hpp"
#include "options.hpp"
#include "prune/alpha_search.hpp"

namespace melontree {

// All that decides a tree.
struct Problem {
  Dataset data;
  // The rows to use, ascending. Each has a target.
  Rows rows;
  Options options{};
  std::vector<Choice> choices{};
  // Of the features, where a forest's members share them.
  std::shared_ptr<RankTable> ranks{};
};

struct Fit {
  Problem problem;
  Partition partition{};
  GrownPtr grown{};
  // The grown tree itself, where nothing prunes it.
  std::shared_ptr<const Tree> tree{};
  // Under cost-complexity pruning: given, or chosen.
  std::optional<double> alpha{};
  // Where it was chosen: the cross-validated loss at each point of the path.
  std::vector<double> path_losses{};
  std::optional<OneStandardError> one_standard_error{};

  // The tree from which the pruning method starts: the grown one, collapsed if that is asked.
  Tree unpruned() const;
  // Of any stage of the tree. None if the set has no rows.
  std::optional<Score> score(const Tree& stage, RowSet set) const;
};

class Fitting : public Job {
 public:
  // Takes over the grown tree of `previous` if growth would only repeat it.
  explicit Fitting(Problem problem, const Fit* previous = nullptr);
  // On a part of a problem that has been fitted, in place of all its rows.
  Fitting(Problem problem, Sample part);

  bool advance(std::size_t budget) override;
  double progress() const override;
  double expected_nodes() const override { return grower_ ? grower_->expected_nodes() : 0; }
  // Once done.
  Fit take() { return std::move(fit_); }

 private:
  void start(Sample pool, const Fit* previous);
  bool chooses_alpha() const;
  void prune();

  Fit fit_;
  std::unique_ptr<Job> grower_;
  // While it is being pruned.
  Tree tree_;
  std::optional<CostPath> path_;
  std::unique_ptr<AlphaSearch> alpha_search_;
};

// Refuses a problem that cannot be fitted.
void check(const Problem& problem);

// Refuses rows that are out of order, or whose targets or weights cannot be used.
void check_rows(const Dataset& data, const Rows& rows);

// All at once.
Fit fit(Problem problem, const Fit* previous = nullptr);

// The problem's rows with their weights, in the form that is quickest to train on.
Sample pool_of(const Problem& problem);

// With the rows of any second tables.
Partition partition_of(const Problem& problem, Sample pool);

}  // namespace melontree
