#pragma once

#include "doclint/base/strings.h"

#include <optional>
#include <string>
#include <vector>

namespace doclint {

/// How much of a value can be told without running the program.
enum class Certainty : std::uint8_t {
  exact,
  at_most, ///< all that it can hold is known, but some of that depends on a condition
  partial, ///< it may hold anything else too
};

struct PythonValue {
  enum class Kind : std::uint8_t { computed, none, constant, string, list, dict };

  Kind kind = Kind::computed;
  Certainty certainty = Certainty::partial;
  std::string text{}; ///< of a string, or a number, `True` or `False` as written
  std::vector<PythonValue> items{};
  std::string key{}; ///< of an item of a dict
  /// Where it is written, or where the statement stands that made it less than exact.
  std::uint32_t offset = 0;

  bool is_string() const { return kind == Kind::string && certainty == Certainty::exact; }
};

/// What a Python file of settings, such as `conf.py`, assigns.
struct PythonSettings {
  StringMap<PythonValue> values;
  /// Where it may set names that it does not spell out, as `from base import *` does.
  std::optional<std::uint32_t> opened_at;
  /// Every identifier that it uses, with the offset of the first use.
  StringMap<std::uint32_t> words;
  /// Why the text is not Python; empty if it is.
  std::string error;
};

} // namespace doclint
