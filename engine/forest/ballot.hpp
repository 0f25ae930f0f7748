#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "tree/tree.hpp"

namespace melontree {

constexpr int kMaxMembers = 10'000;

// The members' answers for some rows. Each member has one vote, and a tie goes to the earlier
// class; numbers are averaged. A cut-off applies to the positive class's share of the votes.
class Ballot {
 public:
  // The tree gives only the classes and any cut-off.
  Ballot(std::size_t rows, const Tree& stump)
      : classes_(stump.classes),
        cutoff_(stump.cutoff),
        voters_(rows),
        tops_(rows),
        votes_(rows * classes_) {}

  void cast(std::size_t row, double answer);
  // One member's answer for each row.
  void cast_all(std::span<const double> answers);

  int voters(std::size_t row) const { return voters_[row]; }
  // These two need a voter.
  double answer(std::size_t row) const {
    if (cutoff_) return cutoff_->answer(share(row, cutoff_->positive));
    return classes_ > 0 ? tops_[row] : tops_[row] / voters_[row];
  }
  int votes(std::size_t row, int label) const { return votes_[row * classes_ + label]; }
  double share(std::size_t row, int label) const {
    return static_cast<double>(votes(row, label)) / voters_[row];
  }
  std::vector<double> answers() const;

 private:
  int classes_;
  std::optional<Cutoff> cutoff_;
  std::vector<std::uint16_t> voters_;
  // The leading class, or the sum.
  std::vector<double> tops_;
  std::vector<std::uint16_t> votes_;
};

}  // namespace melontree
