#pragma once

#include "values.h"

namespace doclint::python {

/// The parts of `tokens` between the brackets at its end, split at commas. `callee` gets the rest.
std::vector<Tokens> last_arguments(Tokens tokens, Tokens& callee);

/// Follows the literal parts of computed paths. It must get the statements in order.
class PathPatterns {
public:
  explicit PathPatterns(const StringMap<PythonValue>& values) : values_(values) {}

  /// What an expression may be, with `*` for each computed part; never empty.
  std::vector<std::string> of(Tokens expression) const;
  /// The statement must outlive this object.
  void note(const Statement& statement, bool is_in_function);

private:
  std::string pattern_of(Tokens expression) const;
  std::string joined(std::span<const Tokens> parts, std::string_view separator) const;
  void add(const std::string& name, const std::vector<std::string>& patterns);
  void forget(Tokens targets);
  void bind(Tokens target, Tokens value);
  bool bind_loop(Tokens target, Tokens source);

  const StringMap<PythonValue>& values_;
  /// Every value that each variable has had.
  StringMap<std::vector<std::string>> patterns_;
  StringMap<Tokens> last_assigned_;
};

} // namespace doclint::python
