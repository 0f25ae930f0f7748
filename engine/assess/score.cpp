#include "assess/score.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "table/weights.hpp"
#include "tree/predictor.hpp"

namespace melontree {
namespace {

double loss_of_answering(const Tally& actual, double answer) {
  if (!actual.counts.empty()) return actual.weight - actual.counts[static_cast<int>(answer)];
  return actual.errors() + actual.weight * (actual.mean - answer) * (actual.mean - answer);
}

double baseline_answer(const Tree& tree) {
  const Tree& own = tree.without_cutoff();
  if (own.class_costs.empty()) return own.nodes[kRoot].value;
  return std::ranges::max(tree.class_weights(kRoot), {}, &ClassWeight::weight).label;
}

// All that does not depend on the tree's answers.
Score score_of_none(const Tree& tree, const Dataset& data, const Sample& sample, Tally actual) {
  Score score{.actual = std::move(actual)};
  score.baseline_loss = loss_of_answering(score.actual, baseline_answer(tree));
  if (data.weights) score.table_rows = static_cast<double>(table_rows_in(sample));
  if (tree.class_costs.empty()) return score;
  const Tally scaled = scaled_by(tree.class_costs, score.actual);
  for (const double count : scaled.counts) score.constant_costs.push_back(scaled.weight - count);
  return score;
}

}  // namespace

double error_of(double loss, double weight, bool regression) {
  const double mean = std::max(0.0, loss) / weight;
  return regression ? std::sqrt(mean) : mean;
}

double scaled_weight_of(const Tree& tree, const Dataset& data, const Sample& sample) {
  if (tree.class_costs.empty()) return sample.total_weight();
  return scaled_by(tree.class_costs, tally_of(*data.target, sample)).weight;
}

void Score::add(const Score& other) {
  actual.add(other.actual);
  loss += other.loss;
  baseline_loss += other.baseline_loss;
  cost += other.cost;
  constant_costs.resize(other.constant_costs.size());
  for (std::size_t label = 0; label < constant_costs.size(); ++label) {
    constant_costs[label] += other.constant_costs[label];
  }
}

std::optional<double> Score::r2() const {
  if (actual.errors() <= 0) return std::nullopt;
  return 1 - loss / actual.errors();
}

double Score::headline_of(double total_loss) const {
  if (regression()) return error_of(total_loss, actual.weight, true);
  return std::max(0.0, actual.weight - total_loss) / actual.weight;
}

Score score_rows(const Tree& tree, const Dataset& data, const Sample& sample) {
  return score_answers(tree, data, sample, Predictor(tree, data.features).answers(sample.rows));
}

Score score_answers(const Tree& tree, const Dataset& data, const Sample& sample,
                    std::span<const double> answers) {
  Score score = score_of_none(tree, data, sample, tally_of(*data.target, sample));
  for (std::size_t i = 0; i < sample.size(); ++i) {
    const double loss = sample.weight(i) * loss_of(*data.target, sample.rows[i], answers[i]);
    score.loss += loss;
    score.cost += loss * cost_of_row(tree, *data.target, sample.rows[i]);
  }
  return score;
}

bool counts_tell(const Tree& tree) {
  return std::ranges::none_of(preorder(tree), [&](NodeId id) {
    return !tree.nodes[id].leaf() && tree.split(id).missing_weight > 0;
  });
}

Score score_training_rows(const Tree& tree, const Dataset& data, const Sample& sample) {
  Score score = score_of_none(tree, data, sample, tree.tally(kRoot));
  for (const NodeId id : preorder(tree)) {
    if (tree.nodes[id].leaf()) {
      score.loss += tree.errors(id);
      score.cost += tree.cost(id);
    } else if (tree.split(id).missing_weight > 0) {
      // Prediction may send such rows another way than training did.
      return score_rows(tree, data, sample);
    }
  }
  return score;
}

Confusion confusion_of(const Tree& tree, const Dataset& data, const Sample& sample) {
  return confusion_of(data, sample, Predictor(tree, data.features).answers(sample.rows));
}

Confusion confusion_of(const Dataset& data, const Sample& sample, std::span<const double> answers) {
  const std::vector<double> zeros(data.classes());
  Confusion confusion{{zeros.size(), zeros}, zeros, zeros};
  if (data.regression()) return confusion;
  std::vector<double> actual = zeros;
  std::vector<double> predicted = zeros;
  for (std::size_t i = 0; i < sample.size(); ++i) {
    const int label = data.target->codes()[sample.rows[i]];
    const auto answer = static_cast<int>(answers[i]);
    confusion.matrix[label][answer] += sample.weight(i);
    actual[label] += sample.weight(i);
    predicted[answer] += sample.weight(i);
  }
  for (int label = 0; label < data.classes(); ++label) {
    const double right = confusion.matrix[label][label];
    confusion.precision[label] = predicted[label] > 0 ? right / predicted[label] : kNoFigure;
    confusion.recall[label] = actual[label] > 0 ? right / actual[label] : kNoFigure;
  }
  return confusion;
}

}  // namespace melontree
