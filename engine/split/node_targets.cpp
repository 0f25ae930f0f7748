#include "split/node_targets.hpp"

#include <utility>

namespace melontree {

NodeTargets::NodeTargets(const TrainingSet& training, const GrowOptions& options)
    : target_(*training.data().target),
      class_costs_(options.class_costs),
      measure_(measure_of(options.criterion)),
      closed_(options.accelerate && has_closed_form(measure_) && !scaled()),
      forms_(measure_),
      relative_tolerance_(options.tolerance),
      training_rows_(training.sample().size()),
      label_mask_(label_mask_for(training.data())) {}

void NodeTargets::load(const Sample& sample, const Tally& tally) {
  rows_.sample = &sample;
  rows_.slots.resize(sample.size());
  rows_.total.clear();
  rows_.total.push_back(tally.weight);
  if (target_.numeric()) {
    load_numbers(sample, tally);
  } else {
    load_classes(sample, tally);
  }
  forms_.load(sample.size(), rows_.whole());
  weight_ = scaled_weight(sums());
  // Variance has the target's units, so its tolerance is relative.
  tolerance_ = relative_tolerance_ * (target_.numeric() ? tally.variance : 1);
}

double NodeTargets::side_by_side(const double* left, Sums total) const {
  std::array<double, kMaxClasses + 1> right;  // NOLINT(*-member-init)
  for (std::size_t i = 0; i < total.size(); ++i) right[i] = total[i] - left[i];
  return weighted_impurity({left, total.size()}) + weighted_impurity({right.data(), total.size()});
}

void NodeTargets::load_classes(const Sample& sample, const Tally& tally) {
  labels_.clear();
  for (int label = 0; std::cmp_less(label, tally.counts.size()); ++label) {
    // A class whose weight has underflowed to nothing may use any slot.
    slot_of_label_[label] = tally.counts[label] > 0 ? static_cast<std::uint8_t>(labels_.size()) : 0;
    if (tally.counts[label] <= 0) continue;
    labels_.push_back(label);
    rows_.total.push_back(tally.counts[label]);
  }
  const auto codes = target_.codes();
  std::uint8_t* slot = rows_.slots.data();
  for (const Row row : sample.rows) *slot++ = slot_of_label_[codes[row]];
  rows_.amounts = sample.weights;
  if (!scaled()) return;

  for (std::size_t at = 0; at < labels_.size(); ++at) {
    rows_.total[at + 1] *= class_costs_[labels_[at]];
  }
  rows_.amounts.resize(sample.size());
  for (std::size_t i = 0; i < sample.size(); ++i) {
    rows_.amounts[i] = sample.weight(i) * class_costs_[codes[sample.rows[i]]];
  }
}

void NodeTargets::load_numbers(const Sample& sample, const Tally& tally) {
  rows_.amounts.resize(sample.size());
  double total = 0;
  for (std::size_t i = 0; i < sample.size(); ++i) {
    rows_.amounts[i] = sample.weight(i) * (target_.numbers()[sample.rows[i]] - tally.mean);
    total += rows_.amounts[i];
  }
  rows_.total.push_back(total);
}

}  // namespace melontree
