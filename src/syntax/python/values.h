#pragma once

#include "doclint/syntax/python/value.h"
#include "tokens.h"

#include <span>

namespace doclint::python {

using Tokens = std::span<const Token>;

/// The parts between each `separator` that stands outside the brackets that `tokens` hold.
std::vector<Tokens> split_at(Tokens tokens, std::string_view separator);

/// `value += more`
void add_to(PythonValue& value, PythonValue more);

/// Works out literals, their sums, and names that were given such a value.
class Evaluator {
public:
  explicit Evaluator(const StringMap<PythonValue>& variables) : variables_(variables) {}

  PythonValue evaluate(Tokens expression);
  /// A copy of `value`, or a computed value once the budget is spent.
  PythonValue copy_of(const PythonValue& value);

private:
  PythonValue operand(Tokens tokens);
  PythonValue bracketed(const Token& opener, Tokens inside);

  const StringMap<PythonValue>& variables_;
  /// Each `a = a + a` doubles a value, so what is copied has a budget, in bytes.
  std::size_t budget_ = std::size_t{16} << 20U;
};

} // namespace doclint::python
