#pragma once

#include "doclint/base/strings.h"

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

  bool is_string() const { return kind == Kind::string && certainty == Certainty::exact; }
};

/// What a Python file of settings, such as `conf.py`, assigns.
struct PythonSettings {
  StringMap<PythonValue> values;
  /// It can set names that it does not spell out, as `from base import *` does.
  bool open_ended = false;
  /// Every identifier that it uses.
  StringSet words;
  /// Why the text is not Python; empty if it is.
  std::string error;
};

} // namespace doclint
