#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "grow/choice.hpp"
#include "grow/decider.hpp"
#include "grow/forecast.hpp"
#include "job.hpp"
#include "options.hpp"
#include "split/surrogate_search.hpp"
#include "table/partitioner.hpp"
#include "table/training_set.hpp"
#include "tree/tree.hpp"

namespace melontree {

constexpr std::size_t kMaxNodes = 3'000'000;

// An unpruned tree, with all that it was grown from.
struct Grown {
  // Resolved for the training rows.
  GrowOptions options;
  std::vector<Choice> choices;
  TrainingSet training;
  Tree tree{};
  // By choice.
  std::vector<bool> applied{};
};
using GrownPtr = std::shared_ptr<const Grown>;

// Its tree has no nodes yet.
std::shared_ptr<Grown> start_growth(Dataset data, Sample sample, const GrowOptions& options,
                                    std::vector<Choice> choices);

void refuse_if_beyond_limits(Effort effort, const TrainingSet& training);

// Grows depth first or, under a limit on leaves, best first.
class Grower : public Job {
 public:
  // The sample is not empty, and all its rows have a target.
  Grower(Dataset data, Sample sample, const GrowOptions& options, std::vector<Choice> choices = {});

  bool advance(std::size_t budget) override;
  double progress() const override;
  double expected_nodes() const override;
  // Once done.
  GrownPtr grown() const { return grown_; }

 private:
  struct Pending {
    OpenNode node;
    Resolution resolution{};
  };
  // These can be made only once the columns are in order.
  struct Searches {
    explicit Searches(const Grown& grown);

    Decider decider;
    SurrogateSearch surrogates;
    Partitioner partitioner;
    // Memory that is kept from one split to the next.
    Routing routing{};
    std::vector<OpenNode> children{};
    std::vector<Partitioner::Child> unsettled{};
  };
  // A split whose threshold is yet to be placed between these two values.
  struct BareCut {
    int split;
    const double* below;
    const double* above;
  };

  bool best_first() const { return grown_->options.max_leaves != kNoLimit; }
  void order_next_column();
  void plant_root();
  void take_next();
  void split(OpenNode& node, Resolution& resolution);
  void open_children(OpenNode& parent, const Routing& routing);
  void place_thresholds();
  bool admit(const OpenNode& node);
  void enqueue(OpenNode&& node);
  void settle(const OpenNode& node, const Resolution& resolution);
  void mark_applied(NodeId id, int choice);
  void spend(double cells);
  Effort effort() const { return {static_cast<double>(tree_.nodes.size()), work_}; }

  std::shared_ptr<Grown> grown_;
  Tree& tree_;
  const Dataset& data_;
  std::optional<Searches> searches_;
  std::size_t columns_ordered_ = 0;
  // A stack, or a heap by improvement.
  std::vector<Pending> pending_;
  std::vector<BareCut> bare_cuts_;
  int leaves_ = 1;
  double settled_weight_ = 0;
  double work_ = 0;
  Forecast forecast_;
};

}  // namespace melontree
