#include "forest/permutation.hpp"

#include <cmath>
#include <numeric>
#include <utility>

#include "forest/spread.hpp"
#include "numeric/random.hpp"
#include "tree/predictor.hpp"

namespace melontree {
namespace {

template <class Value>
std::vector<Value> picked(std::span<const Value> values, const Rows& rows) {
  std::vector<Value> some(rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) some[i] = values[rows[i]];
  return some;
}

ColumnPtr picked(const Column& column, const Rows& rows) {
  if (column.numeric()) return Column::of_numbers(picked(column.numbers(), rows));
  return Column::of_categories(picked(column.codes(), rows), column.levels());
}

// By feature: whether a test or a surrogate reads it.
std::vector<bool> features_asked(const Tree& tree, int features) {
  std::vector<bool> asked(features);
  const auto mark = [&](const Test& test) {
    for (const int feature : features_read(test)) asked[feature] = true;
  };
  for (const Split& split : tree.splits) {
    mark(split.test);
    for (const Surrogate& surrogate : split.surrogates) mark(surrogate.test);
  }
  return asked;
}

}  // namespace

Permutation::Permutation(std::shared_ptr<const Bagging> bagging, std::size_t members)
    : bagging_(std::move(bagging)),
      members_(members),
      rises_(bagging_->problem().data.feature_count()) {}

bool Permutation::advance(std::size_t /*budget*/) {
  if (member_ == members_ || rises_.empty()) return true;
  if (feature_ == 0) start_member();
  if (!rows_.empty()) {
    double rise = 0;
    if (asked_[feature_]) {
      const std::uint64_t seed =
          member_seed(bagging_->problem().options.rows.seed, static_cast<int>(member_) + 1);
      Rows order = rows_.rows;
      Random(derived_seed(derived_seed(seed, kPermutationStream), feature_)).shuffle(order);
      Features features = unseen_.features;
      features[feature_] = picked(*features[feature_], order);
      rise = mean_loss(features) - loss_;
    }
    rises_[feature_].push_back(rise);
  }
  if (std::cmp_equal(++feature_, rises_.size())) {
    feature_ = 0;
    ++member_;
  }
  return false;
}

double Permutation::progress() const {
  return static_cast<double>(member_) / static_cast<double>(members_);
}

std::vector<PermutationImportance> Permutation::result() const {
  std::vector<PermutationImportance> importances;
  for (const std::vector<double>& rises : rises_) {
    const std::optional<Spread> spread = spread_among(rises);
    if (!spread) break;
    importances.push_back(
        {spread->mean, spread->deviation / std::sqrt(static_cast<double>(rises.size()))});
  }
  return importances;
}

void Permutation::start_member() {
  const Dataset& data = bagging_->problem().data;
  rows_ = bagging_->out_of_bag_of(static_cast<int>(member_) + 1);
  if (rows_.empty()) return;
  unseen_ = {{}, picked(*data.target, rows_.rows)};
  for (const ColumnPtr& column : data.features) {
    unseen_.features.push_back(picked(*column, rows_.rows));
  }
  std::iota(rows_.rows.begin(), rows_.rows.end(), 0);
  asked_ = features_asked(*bagging_->members()[member_], data.feature_count());
  loss_ = mean_loss(unseen_.features);
}

double Permutation::mean_loss(const Features& features) const {
  const Tree& stump = bagging_->stump();
  const std::vector<double> answers =
      Predictor(*bagging_->members()[member_], features).answers(rows_.rows);
  return score_answers(stump, unseen_, rows_, answers).cost /
         scaled_weight_of(stump, unseen_, rows_);
}

}  // namespace melontree
