#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace doclint::python {

struct Token {
  enum class Kind : std::uint8_t { name, number, string, format_string, symbol };

  Kind kind;
  std::string text;  ///< a string's value, without its quotes
  std::size_t depth; ///< of the brackets around it; a bracket stands outside its own pair
  std::uint32_t offset;

  bool is(std::string_view word) const {
    return (kind == Kind::name || kind == Kind::symbol) && text == word;
  }
};

/// A logical line, or a part of one between semicolons.
struct Statement {
  std::vector<Token> tokens;
  bool is_nested = false; ///< in the body of a condition, loop or function
};

struct Statements {
  std::vector<Statement> all;
  std::string error;
};

/// Stops at the first error.
Statements split_statements(std::string_view source);

} // namespace doclint::python
