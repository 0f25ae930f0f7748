#include "assess/score.hpp"

#include <algorithm>
#include <cmath>

#include "tree/predictor.hpp"

namespace melontree {
namespace {

double loss_of_answering(const Tally& actual, double answer) {
  if (!actual.counts.empty()) return actual.weight - actual.counts[static_cast<int>(answer)];
  return actual.errors() + actual.weight * (actual.mean - answer) * (actual.mean - answer);
}

}  // namespace

double error_of(double loss, double rows, bool regression) {
  const double mean = std::max(0.0, loss) / rows;
  return regression ? std::sqrt(mean) : mean;
}

void Score::add(const Score& other) {
  actual.add(other.actual);
  loss += other.loss;
  baseline_loss += other.baseline_loss;
}

std::optional<double> Score::r2() const {
  if (actual.errors() <= 0) return std::nullopt;
  return 1 - loss / actual.errors();
}

double Score::headline_of(double total_loss) const {
  if (regression()) return error_of(total_loss, actual.weight, true);
  return (actual.weight - total_loss) / actual.weight;
}

Score score_rows(const Tree& tree, const Dataset& data, const Rows& rows) {
  Score score{.actual = tally_of(*data.target, {rows})};
  score.baseline_loss = loss_of_answering(score.actual, tree.nodes[kRoot].value);
  const std::vector<double> answers = Predictor(tree, data.features).answers(rows);
  for (std::size_t i = 0; i < rows.size(); ++i)
    score.loss += loss_of(*data.target, rows[i], answers[i]);
  return score;
}

Score score_training_rows(const Tree& tree, const Dataset& data, const Rows& rows) {
  Score score{.actual = tree.tally(kRoot)};
  score.baseline_loss = score.actual.errors();
  for (const NodeId id : preorder(tree)) {
    if (tree.nodes[id].leaf()) {
      score.loss += tree.errors(id);
    } else if (tree.split(id).missing_weight > 0) {
      // Prediction may send such rows another way than training did.
      return score_rows(tree, data, rows);
    }
  }
  return score;
}

Confusion confusion_of(const Tree& tree, const Dataset& data, const Rows& rows) {
  const std::vector<double> zeros(tree.classes);
  Confusion confusion{{zeros.size(), zeros}, zeros, zeros};
  if (tree.classes == 0) return confusion;
  std::vector<double> actual = zeros;
  std::vector<double> predicted = zeros;
  const std::vector<double> answers = Predictor(tree, data.features).answers(rows);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const Row row = rows[i];
    const auto answer = static_cast<int>(answers[i]);
    ++confusion.matrix[data.target->codes()[row]][answer];
    ++actual[data.target->codes()[row]];
    ++predicted[answer];
  }
  for (int label = 0; label < tree.classes; ++label) {
    const double right = confusion.matrix[label][label];
    confusion.precision[label] = predicted[label] > 0 ? right / predicted[label] : kNoFigure;
    confusion.recall[label] = actual[label] > 0 ? right / actual[label] : kNoFigure;
  }
  return confusion;
}

}  // namespace melontree
