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

/// What the method at `dot` is called on, if that is a name or is in brackets.
Tokens object_before(Tokens statement, std::size_t dot) {
  constexpr std::size_t most_tokens = 64;
  const Token& last = statement[dot - 1];
  std::size_t begin = dot - 1;
  if (last.is(")")) {
    while (begin > 0 && dot - begin < most_tokens && statement[begin - 1].depth > last.depth) {
      --begin;
    }
    // The name before the bracket may be that of a method which alters the path.
    begin -= std::min<std::size_t>(begin, 2);
  }
  const bool is_attribute = !last.is(")") && begin > 0 && statement[begin - 1].is(".");
  return statement.subspan(begin, is_attribute ? 0 : dot - begin);
}

} // namespace

std::string CallReader::path_end_of(Tokens expression) const {
  const auto known = expression.size() == 1 && expression[0].kind == Token::Kind::name
                         ? path_ends_.find(expression[0].text)
                         : path_ends_.end();
  return known != path_ends_.end() ? known->second : literal_end_of_path(expression);
}

void CallReader::note_paths(Tokens statement) {
  if (statement.size() > 2 && statement[1].is("=")) {
    const std::string end = path_end_of(statement.subspan(2));
    if (const auto [known, is_new] = path_ends_.try_emplace(statement[0].text, end);
        !is_new && known->second != end) {
      known->second.clear();
    }
    return;
  }
  const bool binds_names = statement[0].is("def") || statement[0].is("for") ||
                           (statement.size() > 1 && is_one_of(statement[1].text, ", += /= :"));
  for (const Token& token : statement.first(binds_names ? statement.size() : 0)) {
    if (token.is("in") || token.is("=")) {
      break;
    }
    if (token.kind == Token::Kind::name) {
      path_ends_[token.text].clear();
    }
  }
}

PythonCall::Argument CallReader::read_argument(Tokens tokens) {
  const bool has_keyword = tokens.size() > 2 && tokens[1].is("=");
  const Tokens expression = tokens.subspan(has_keyword ? 2 : 0);
  PythonCall::Argument argument{evaluator_.evaluate(expression)};
  argument.value.key = has_keyword ? tokens[0].text : "";
  if (expression.size() == 1 && expression[0].kind == Token::Kind::name) {
    argument.name = expression[0].text;
  }
  const bool is_literal = argument.value.is_string() && argument.name.empty();
  argument.path_end = is_literal ? argument.value.text : path_end_of(expression);
  argument.path_patterns = patterns_.of(expression);
  return argument;
}

void CallReader::read(const Statement& statement) {
  const Tokens tokens = statement.tokens;
  if (!statement.is_nested) {
    const bool defines = tokens.size() > 1 && (tokens[0].is("def") || tokens[0].is("class"));
    within_ = defines ? tokens[1].text : "";
  }
  for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
    const Token& name = tokens[at];
    if (name.is("def") || name.is("class")) {
      settings_.definitions.insert(tokens[++at].text);
      continue;
    }
    if (name.kind != Token::Kind::name || !tokens[at + 1].is("(") || name.depth > deepest_call) {
      continue;
    }
    const bool is_method = at > 1 && tokens[at - 1].is(".");
    const Tokens object = is_method ? object_before(tokens, at - 1) : Tokens();
    PythonCall call{.object = is_method ? tokens[at - 2].text : "",
                    .function = name.text,
                    .arguments = {},
                    .offset = name.offset,
                    .path_end = path_end_of(object),
                    .path_patterns = patterns_.of(object),
                    .within = within_};
    const Tokens rest = tokens.subspan(at + 2);
    const auto close =
        std::ranges::find_if(rest, [&](const Token& token) { return token.depth <= name.depth; });
    for (const Tokens argument : split_at({rest.begin(), close}, ",")) {
      if (!argument.empty()) {
        call.arguments.push_back(read_argument(argument));
      }
    }
    settings_.calls.push_back(std::move(call));
  }
  note_paths(tokens);
  texts_.note(statement);
  patterns_.note(statement, !within_.empty());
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
