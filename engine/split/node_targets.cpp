#include "split/node_targets.hpp"

#include <utility>

namespace melontree {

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

  if (measure_ != Measure::Entropy || sample.weighted()) return;
  while (logs_.size() <= sample.size()) logs_.push_back(x_log_x(static_cast<double>(logs_.size())));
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
