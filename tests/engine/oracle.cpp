#include "oracle.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>
#include <utility>

namespace melontree::oracle {
namespace {

void add_row(Sums& sums, const Dataset& data, WeightedRow entry) {
  const double target = data.target->value(entry.row);
  sums.weight += entry.weight;
  sums.sum += entry.weight * target;
  sums.squares += entry.weight * target * target;
  sums.counts.resize(data.classes());
  if (!data.regression()) sums.counts[static_cast<std::size_t>(target)] += entry.weight;
}

double surprise(double share) { return share > 0 ? -share * std::log2(share) : 0; }

// The categories that some row has.
std::size_t distinct(const Column& column) {
  std::vector<bool> met(column.levels());
  for (const std::int32_t code : column.codes()) {
    if (code >= 0) met[code] = true;
  }
  return std::count(met.begin(), met.end(), true);
}

using Branches = std::vector<Sums>;

// One feature at one node.
class Trials {
 public:
  Trials(const Dataset& data, const Rows& rows, int feature, const GrowOptions& options)
      : data_(data), feature_(feature), options_(options), least_(options.min_leaf) {
    const Column& column = *data.features[feature];
    for (const WeightedRow entry : rows) {
      add_row(node_, data, entry);
      add_row(column.missing(entry.row) ? missing_ : known_, data, entry);
      if (column.missing(entry.row)) continue;
      add_row(by_value_[column.value(entry.row)], data, entry);
      known_targets_.insert(data.target->value(entry.row));
    }
    takes_side_ = options.missing == Missing::BestSide && missing_.weight > 0;
  }

  std::vector<Rating> best() {
    if (by_value_.empty()) return {};
    if (known_targets_.size() == 1 && missing_.weight > 0 && !takes_side_) return {};
    if (data_.features[feature_]->numeric()) {
      try_thresholds();
    } else if (options_.branching != Branching::Multiway &&
               std::ranges::count(options_.ordered, feature_) > 0) {
      try_cuts_in_order();
    } else if (options_.branching == Branching::OneVsRest) {
      try_each_against_rest();
    } else if (options_.branching == Branching::Subset) {
      try_subsets();
    } else {
      const auto values = by_value_ | std::views::values;
      consider({values.begin(), values.end()}, {});
    }
    std::vector<Rating> ratings;
    for (auto& [branches, rating] : best_) {
      if (takes_side_ && rating.missing_branch == kNoBranch) place_missing(branches, rating);
      rating.gain = gain_of(branches);
      if (options_.threshold_charge && cuts_ > 0) {
        rating.gain -= std::log2(cuts_) / node_.weight;
        if (rating.gain <= kTied) return {};
      }
      const bool ratio = options_.criterion == Criterion::GainRatio;
      rating.score = ratio ? rating.gain / information_of(branches) : rating.gain;
      ratings.push_back(rating);
    }
    return ratings;
  }

 private:
  double gain_of(const Branches& branches) const {
    Sums all;
    double remaining = 0;
    for (const Sums& branch : branches) {
      all.add(branch);
      remaining += branch.weight * branch.impurity(options_.criterion);
    }
    return (all.weight * all.impurity(options_.criterion) - remaining) / node_.weight;
  }

  double information_of(const Branches& branches) const {
    double information = takes_side_ ? 0 : surprise(missing_.weight / node_.weight);
    for (const Sums& branch : branches) information += surprise(branch.weight / node_.weight);
    return information;
  }

  void place_missing(Branches& branches, Rating& rating) const {
    double most = -1;
    for (int branch = 0; std::cmp_less(branch, branches.size()); ++branch) {
      Branches joined = branches;
      joined[branch].add(missing_);
      if (gain_of(joined) <= most + kTied) continue;
      most = gain_of(joined);
      rating.missing_branch = branch;
    }
    branches[rating.missing_branch].add(missing_);
  }

  // False if the split is not allowed.
  bool consider(const Branches& branches, Rating rating) {
    const auto ample = [&](const Sums& sums) { return sums.weight >= least_ - kTied; };
    if (std::ranges::count_if(branches, ample) < 2) return false;
    rating.feature = feature_;
    rating.gain = gain_of(branches);
    if (!best_.empty() && rating.gain > best_.front().second.gain + kTied) best_.clear();
    if (best_.empty() || rating.gain >= best_.front().second.gain - kTied) {
      best_.emplace_back(branches, rating);
    }
    return true;
  }

  bool consider_side(const Sums& side, const Rating& rating) {
    Branches branches{side, known_};
    branches[1].add(side, -1);
    if (rating.missing_branch != kNoBranch) branches[rating.missing_branch].add(missing_);
    return consider(branches, rating);
  }

  void try_thresholds() {
    const double share = known_.weight / 10 / std::max<double>(distinct(*data_.target), 1);
    if (options_.scaled_min_leaf && share > least_ + kTied) least_ = std::min(share, 25.0);
    for (const int missing_branch : takes_side_ ? std::vector{1, 0} : std::vector{kNoBranch}) {
      Sums side;
      for (auto at = by_value_.begin(); std::next(at) != by_value_.end(); ++at) {
        side.add(at->second);
        if (std::next(at)->first - at->first <= options_.min_gap) continue;
        const bool allowed =
            consider_side(side, {.below = at->first, .missing_branch = missing_branch});
        if (allowed && missing_branch != 0) ++cuts_;
      }
    }
    if (takes_side_)
      consider_side(known_, {.below = by_value_.rbegin()->first, .missing_branch = 1});
  }

  void try_cuts_in_order() {
    Sums side;
    Rating rating;
    for (auto at = by_value_.begin(); std::next(at) != by_value_.end(); ++at) {
      side.add(at->second);
      rating.group.insert(at->first);
      consider_side(side, rating);
    }
  }

  void try_each_against_rest() {
    const bool rest_is_missing = takes_side_ && distinct(*data_.features[feature_]) > 1;
    if (by_value_.size() < 2 && !rest_is_missing) return;
    for (const auto& [value, sums] : by_value_) {
      Rating rating{.group = {value}, .missing_branch = takes_side_ ? 1 : kNoBranch};
      if (value != by_value_.begin()->first) {
        const auto values = by_value_ | std::views::keys;
        rating.group = {values.begin(), values.end()};
        rating.group.erase(value);
      }
      consider_side(sums, rating);
    }
  }

  void try_subsets() {
    for (unsigned members = 1; members + 1 < 1U << by_value_.size(); members += 2) {
      Sums side;
      Rating rating;
      for (unsigned bit = 1; const auto& [value, sums] : by_value_) {
        if ((members & std::exchange(bit, bit << 1)) == 0) continue;
        side.add(sums);
        rating.group.insert(value);
      }
      consider_side(side, rating);
    }
  }

  const Dataset& data_;
  int feature_;
  const GrowOptions& options_;
  double least_;
  Sums node_;
  Sums known_;
  Sums missing_;
  std::map<double, Sums> by_value_;
  std::set<double> known_targets_;
  bool takes_side_;
  int cuts_ = 0;
  std::vector<std::pair<Branches, Rating>> best_;
};

}  // namespace

void Sums::add(const Sums& other, double times) {
  weight += times * other.weight;
  sum += times * other.sum;
  squares += times * other.squares;
  counts.resize(std::max(counts.size(), other.counts.size()));
  for (std::size_t i = 0; i < other.counts.size(); ++i) counts[i] += times * other.counts[i];
}

double Sums::impurity(Criterion criterion) const {
  if (weight <= 0) return 0;
  if (criterion == Criterion::Variance) return squares / weight - std::pow(sum / weight, 2);
  if (criterion == Criterion::Error) return 1 - std::ranges::max(counts) / weight;
  double total = 0;
  for (const double count : counts) {
    const double share = count / weight;
    total += criterion == Criterion::Gini ? share * (1 - share) : surprise(share);
  }
  return total;
}

Sums sums_of(const Dataset& data, const Rows& rows) {
  Sums sums{.counts = std::vector<double>(data.classes())};
  for (const WeightedRow entry : rows) add_row(sums, data, entry);
  return sums;
}

std::vector<Rating> best_splits(const Dataset& data, const Rows& rows, int feature,
                                const GrowOptions& options) {
  return Trials(data, rows, feature, options).best();
}

void filter(std::vector<Rating>& ratings, const GrowOptions& options) {
  if (options.criterion != Criterion::GainRatio || !options.gain_filter) return;
  double average = 0;
  for (const Rating& rating : ratings) average += rating.gain / static_cast<double>(ratings.size());
  std::erase_if(ratings, [&](const Rating& rating) { return rating.gain < average - kTied; });
}

}  // namespace melontree::oracle
