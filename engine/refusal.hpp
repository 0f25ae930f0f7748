#pragma once

#include <exception>

namespace melontree {

// Input that the engine will not take. `code` names a sentence in web/core/text/*/engine.ts.
class Refusal : public std::exception {
 public:
  explicit Refusal(const char* code, double figure = 0) : code_(code), figure_(figure) {}

  const char* what() const noexcept override { return code_; }
  // The limit or the row that the sentence quotes.
  double figure() const { return figure_; }

 private:
  const char* code_;
  double figure_;
};

}  // namespace melontree
