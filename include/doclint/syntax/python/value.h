#pragma once

#include "doclint/base/strings.h"

#include <optional>
#include <string>
#include <vector>

namespace doclint {

/// How much of a value can be told without running the program.
enum class Certainty : std::uint8_t {
  exact,
  /// All that a list can hold is known, but some of that depends on a condition; or a string is
  /// known but for its `{}` and `%` fields.
  at_most,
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

struct PythonCall {
  struct Argument {
    PythonValue value;      ///< its `key` is the keyword, if it has one
    std::string name{};     ///< if it is one identifier
    std::string path_end{}; ///< the literal that a path ends in, as in `here / "api.rst"`
    /// What it may be as a path, with `*` for each computed part: `api/*.rst`.
    std::vector<std::string> path_patterns{};
  };

  std::string object; ///< the name before the last dot: "path" in `sys.path.append(x)`
  std::string function;
  std::vector<Argument> arguments;
  std::uint32_t offset = 0;
  std::string path_end{}; ///< of what it is called on, as in `(here / "api.rst").open()`
  std::vector<std::string> path_patterns{}; ///< of the same
  std::string within{}; ///< the top-level function or class that holds it, if any

  /// The argument with this keyword, or else at this position; else null.
  const Argument* argument(std::size_t position, std::string_view keyword) const;
};

/// A literal, or the contents of a file.
struct TextPiece {
  std::string text; ///< or the path, from the directory of the Python file
  bool is_file = false;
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
  /// Wherever they stand, in the order of the text.
  std::vector<PythonCall> calls{};
  /// The names of its functions and classes.
  StringSet definitions{};
  /// The variables that are made of nothing but literals and whole files.
  StringMap<std::vector<TextPiece>> texts{};
};

} // namespace doclint
