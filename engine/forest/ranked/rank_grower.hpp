// The tree that `Grower` would grow, for the commonest kind of forest: two classes, Gini, and
// numbers with none missing. A node is a range of the bag's distinct rows, each with its count, and
// only the features that it draws are read.
#pragma once

#include <memory>
#include <vector>

#include "forest/ranked/rank_search.hpp"
#include "grow/grower.hpp"

namespace melontree {

class RankGrower : public Job {
 public:
  // Whether it gives the same tree, and sooner. There must be no choices at nodes either.
  static bool suits(const Dataset& data, const Sample& sample, const GrowOptions& options);

  // `ranks` are of the data's features, and may be yet to be completed.
  RankGrower(Dataset data, Sample sample, const GrowOptions& options,
             std::shared_ptr<RankTable> ranks);

  bool advance(std::size_t budget) override;
  double progress() const override {
    return settled_rows_ / static_cast<double>(grown_->training.sample().size());
  }
  GrownPtr grown() const { return grown_; }

 private:
  struct Pending {
    NodeId id = kRoot;
    int depth = 0;
    DrawKey key = 0;
    std::span<DrawnRow> rows;
    TwoCounts counts;
  };

  // Where a threshold is to go.
  struct Gap {
    int feature;
    Rank below;
    Rank above;
  };

  void plant_root();
  bool admit(const Pending& node);
  void settle(const Pending& node, Stop stop);
  const RankCut* choose(const Pending& node);
  void split(const Pending& node, const RankCut& cut);
  void place_thresholds();

  std::shared_ptr<Grown> grown_;
  Tree& tree_;
  const GrowOptions& options_;
  std::shared_ptr<RankTable> ranks_;
  RankSearch search_;
  FeatureDraw draw_;
  // For the limits alone, of which it is asked through `open_`.
  std::optional<Decider> decider_;
  OpenNode open_;

  std::vector<DrawnRow> rows_;
  std::vector<DrawnRow> spare_;
  std::vector<Pending> pending_;
  // By split.
  std::vector<Gap> gaps_;
  double settled_rows_ = 0;
  double work_ = 0;
};

}  // namespace melontree
