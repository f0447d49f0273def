#include "jsx.h"

#include "doclint/base/strings.h"
#include "doclint/syntax/javascript/lexer.h"

#include <algorithm>

namespace doclint::markdown {
namespace {

JsxAttribute attribute_of_expression(std::string_view name, std::string_view code) {
  JsLexer lexer(code);
  JsToken token = lexer.next();
  const bool is_required = token.is("require") && lexer.next().is("(");
  token = is_required ? lexer.next() : token;
  const bool is_literal =
      token.kind == JsToken::Kind::string || (token.kind == JsToken::Kind::template_string &&
                                              token.text.size() > 1 && !contains(token.text, "${"));
  if (!is_literal || !lexer.next().is(is_required ? ")" : "")) {
    return {name, code, JsxAttribute::Kind::computed};
  }
  return {name, token.text.substr(1, token.text.size() - 2),
          is_required ? JsxAttribute::Kind::required : JsxAttribute::Kind::literal};
}

} // namespace

std::nullopt_t JsxReader::waste(std::size_t begin, std::size_t end) {
  patience_ -= std::min(patience_, end - begin);
  return std::nullopt;
}

std::size_t JsxReader::skip_spaces(std::size_t at) const {
  return std::min(text_.find_first_not_of(" \t\n", at), text_.size());
}

std::optional<std::size_t> JsxReader::after(std::string_view mark, std::size_t from) {
  const std::size_t at = has_given_up() ? npos : text_.find(mark, from);
  return at != npos ? std::optional(at + mark.size()) : waste(from, text_.size());
}

std::optional<std::size_t> JsxReader::expression_end(std::size_t begin) {
  JsLexer lexer(text_, begin + 1);
  if (!has_given_up() && lexer.close_bracket() && text_[lexer.offset() - 1] == '}') {
    waste(0, lexer.lookahead());
    return lexer.offset();
  }
  return waste(begin, lexer.offset() + lexer.lookahead());
}

std::optional<std::size_t> JsxReader::module_end(std::size_t begin) {
  JsLexer lexer(text_, begin);
  std::size_t depth = 0;
  bool has_code = false;
  while (!has_given_up()) {
    const std::size_t end = lexer.offset();
    const std::size_t next = skip_spaces(end);
    const bool is_blank_next = std::ranges::count(text_.substr(end, next - end), '\n') > 1;
    const bool is_markup_next =
        text_.substr(next).starts_with("```") || text_.substr(next).starts_with("</script");
    if (depth == 0 && (next == text_.size() || is_blank_next || is_markup_next)) {
      return has_code ? std::optional(end) : waste(begin, end);
    }
    const JsToken token = lexer.next();
    if (token.kind == JsToken::Kind::end) {
      return depth == 0 && has_code ? std::optional(text_.size()) : waste(begin, text_.size());
    }
    has_code = has_code || token.kind == JsToken::Kind::string || token.is("=") || token.is("{") ||
               token.is("default");
    depth += token.opens() ? 1 : 0;
    depth -= token.closes() && depth > 0 ? 1 : 0;
  }
  return std::nullopt;
}

/// Also takes Vue's `:a`, `@a` and `#a`, and a value without quotes.
std::optional<std::size_t> JsxReader::read_attribute(std::size_t at, JsxElement& element) {
  if (text_[at] == '{') {
    return expression_end(at);
  }
  const std::size_t begin = at;
  while (at < text_.size() && (is_word(text_[at]) || contains("-:.@#$", text_[at]))) {
    ++at;
  }
  const std::string_view name = text_.substr(begin, at - begin);
  if (name.empty() || char_at(text_, skip_spaces(at)) != '=') {
    return name.empty() ? std::nullopt : std::optional(at);
  }
  at = skip_spaces(skip_spaces(at) + 1);
  const char first = char_at(text_, at);
  if (first != '{' && first != '"' && first != '\'') {
    const std::size_t end = std::min(text_.find_first_of(" \t\n<>", at), text_.size());
    element.attributes.push_back({name, text_.substr(at, end - at)});
    return end;
  }
  const auto end = first == '{' ? expression_end(at) : after(text_.substr(at, 1), at + 1);
  if (end) {
    const std::string_view value = text_.substr(at + 1, *end - at - 2);
    element.attributes.push_back(first == '{' ? attribute_of_expression(name, value)
                                              : JsxAttribute{name, value});
  }
  return end;
}

std::optional<JsxTag> JsxReader::tag(std::size_t begin) {
  JsxTag found{.element = {}, .closes = char_at(text_, begin + 1) == '/'};
  const std::size_t name = begin + (found.closes ? 2 : 1);
  std::size_t at = name;
  if (has_given_up() || (!is_alpha(char_at(text_, at)) && char_at(text_, at) != '>')) {
    return std::nullopt;
  }
  while (at < text_.size() && (is_word(text_[at]) || contains("-.", text_[at]))) {
    ++at;
  }
  found.element.name = text_.substr(name, at - name);
  // `<https://…>` and `<me@example.org>` are no tags.
  if (contains(":@", char_at(text_, at))) {
    return std::nullopt;
  }
  for (at = skip_spaces(at); at < text_.size(); at = skip_spaces(at)) {
    const std::size_t last = text_[at] == '/' ? skip_spaces(at + 1) : at;
    if (char_at(text_, last) == '>') {
      found.end = last + 1;
      return found;
    }
    const std::optional<std::size_t> end = read_attribute(at, found.element);
    if (!end) {
      break;
    }
    at = *end;
  }
  return waste(begin, at);
}

} // namespace doclint::markdown
