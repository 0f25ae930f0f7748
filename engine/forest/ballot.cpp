#include "forest/ballot.hpp"

namespace melontree {

void Ballot::cast(std::size_t row, double answer) {
  ++voters_[row];
  if (classes_ == 0) {
    tops_[row] += answer;
    return;
  }
  std::uint16_t* votes = &votes_[row * classes_];
  const auto label = static_cast<int>(answer);
  const auto leader = static_cast<int>(tops_[row]);
  ++votes[label];
  const bool leads = votes[label] + static_cast<int>(label < leader) > votes[leader];
  tops_[row] = leads ? label : leader;
}

void Ballot::cast_all(std::span<const double> answers) {
  for (std::size_t row = 0; row < answers.size(); ++row) cast(row, answers[row]);
}

std::vector<double> Ballot::answers() const {
  std::vector<double> all(voters_.size());
  for (std::size_t row = 0; row < all.size(); ++row) all[row] = answer(row);
  return all;
}

}  // namespace melontree
