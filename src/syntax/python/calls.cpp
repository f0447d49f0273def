#include "calls.h"

#include <algorithm>

namespace doclint::python {
namespace {

/// A call's arguments are read again for each call around it, so deeper ones are left out.
constexpr std::size_t deepest_call = 6;

std::string literal_end_of_path(Tokens tokens) {
  const auto alters_text = [](const Token& token) {
    return token.kind != Token::Kind::string &&
           is_one_of(token.text, "+ % if or format get getenv replace with_suffix");
  };
  while (!tokens.empty() && tokens.back().is(")")) {
    tokens = tokens.first(tokens.size() - 1);
  }
  const bool is_literal = !tokens.empty() && tokens.back().kind == Token::Kind::string;
  return is_literal && std::ranges::none_of(tokens, alters_text) ? tokens.back().text : "";
}

PythonCall::Argument read_argument(Tokens tokens, Evaluator& evaluator) {
  const bool has_keyword = tokens.size() > 2 && tokens[1].is("=");
  const Tokens expression = tokens.subspan(has_keyword ? 2 : 0);
  PythonCall::Argument argument{evaluator.evaluate(expression)};
  argument.value.key = has_keyword ? tokens[0].text : "";
  if (expression.size() == 1 && expression[0].kind == Token::Kind::name) {
    argument.name = expression[0].text;
  }
  argument.path_end =
      argument.value.is_string() ? argument.value.text : literal_end_of_path(expression);
  return argument;
}

} // namespace

void read_calls(Tokens statement, Evaluator& evaluator, PythonSettings& settings) {
  for (std::size_t at = 0; at + 1 < statement.size(); ++at) {
    const Token& name = statement[at];
    if (name.is("def") || name.is("class")) {
      settings.definitions.insert(statement[++at].text);
      continue;
    }
    if (name.kind != Token::Kind::name || !statement[at + 1].is("(") || name.depth > deepest_call) {
      continue;
    }
    const bool is_method = at > 1 && statement[at - 1].is(".");
    PythonCall call{is_method ? statement[at - 2].text : "", name.text, {}, name.offset};
    const Tokens rest = statement.subspan(at + 2);
    const auto close =
        std::ranges::find_if(rest, [&](const Token& token) { return token.depth <= name.depth; });
    for (const Tokens argument : split_at({rest.begin(), close}, ",")) {
      if (!argument.empty()) {
        call.arguments.push_back(read_argument(argument, evaluator));
      }
    }
    settings.calls.push_back(std::move(call));
  }
}

} // namespace doclint::python

const doclint::PythonCall::Argument* doclint::PythonCall::argument(std::size_t position,
                                                                   std::string_view keyword) const {
  for (const Argument& one : arguments) {
    if (!keyword.empty() && one.value.key == keyword) {
      return &one;
    }
  }
  return position < arguments.size() && arguments[position].value.key.empty() ? &arguments[position]
                                                                              : nullptr;
}
