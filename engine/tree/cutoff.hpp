#pragma once

namespace melontree {

// With two classes: answer `positive` wherever its rate reaches `rate`, and otherwise the other.
struct Cutoff {
  // Rates this close are equal, so that 3 rows of 10 reach 0.3.
  static constexpr double kSlack = 1e-9;

  int positive = 0;
  double rate = 0;

  int answer(double found) const { return found + kSlack >= rate ? positive : 1 - positive; }
};

}  // namespace melontree
