#include "doclint/syntax/javascript/lexer.h"

#include "doclint/base/entities.h"
#include "doclint/base/strings.h"
#include "doclint/core/limits.h"

#include <algorithm>

namespace doclint {
namespace {

bool is_js_word(char c) { return is_word(c) || c == '$'; }

std::size_t sign_size(std::string_view rest) {
  for (const std::string_view sign :
       {"...", "===", "!==", "=>", "==", "!=", "&&", "||", "??", "?.", "+="}) {
    if (rest.starts_with(sign)) {
      return sign.size();
    }
  }
  return 1;
}

} // namespace

/// Says whether it passed a newline.
bool JsLexer::skip_trivia() {
  const std::size_t begin = at_;
  while (at_ < text_.size()) {
    const std::string_view rest = text_.substr(at_);
    if (is_space(rest.front())) {
      ++at_;
    } else if (rest.starts_with("//") && char_at(text_, at_ - 1) != ':') { // not a URL in JSX
      at_ = std::min(text_.find('\n', at_), text_.size());
    } else if (rest.starts_with("/*")) {
      at_ = std::min(text_.find("*/", at_ + 2), text_.size() - 2) + 2;
    } else {
      break;
    }
  }
  return begin == 0 || contains(text_.substr(begin, at_ - begin), '\n');
}

bool JsLexer::skip_quoted(char quote) {
  if (at_ < unquoted_until_) {
    return false;
  }
  bool in_class = false;
  std::size_t end = at_ + 1;
  for (; end < text_.size() && text_[end] != '\n'; ++end) {
    const char c = text_[end];
    if (c == quote && !in_class) {
      at_ = end + 1;
      return true;
    }
    in_class = quote == '/' && c != ']' && (in_class || c == '[');
    end += c == '\\' ? 1 : 0;
  }
  unquoted_until_ = end;
  return false;
}

void JsLexer::skip_template() {
  ++open_templates_;
  for (++at_; at_ < text_.size() && text_[at_] != '`';) {
    if (text_.substr(at_).starts_with("${") && open_templates_ < max_nesting) {
      at_ += 2;
      last_ = {};
      close_bracket();
    } else {
      at_ += text_[at_] == '\\' ? 2 : 1;
    }
  }
  at_ = std::min(at_ + 1, text_.size());
  --open_templates_;
}

bool JsLexer::may_start_regex() const {
  if (last_.kind == JsToken::Kind::sign) {
    return !last_.closes() && !last_.is("<") && !last_.is(">");
  }
  return last_.kind == JsToken::Kind::end || last_.is("return");
}

JsToken JsLexer::next() {
  using enum JsToken::Kind;
  JsToken token{.starts_line = skip_trivia()};
  if (at_ >= text_.size()) {
    return token;
  }
  const std::size_t begin = at_;
  const char c = text_[at_];
  // Two slashes that start no comment belong to a URL in JSX.
  const bool is_pattern = c == '/' && may_start_regex() && char_at(text_, at_ + 1) != '/' &&
                          char_at(text_, at_ - 1) != '/';
  if (is_js_word(c)) {
    token.kind = word;
    while (is_js_word(char_at(text_, at_))) {
      ++at_;
    }
  } else if (c == '`') {
    token.kind = template_string;
    skip_template();
  } else if ((c == '"' || c == '\'') && !is_alnum(char_at(text_, at_ - 1)) && skip_quoted(c)) {
    token.kind = string;
  } else if (is_pattern && skip_quoted(c)) {
    token.kind = regex;
    while (is_lower(char_at(text_, at_))) {
      ++at_;
    }
  } else {
    token.kind = sign;
    at_ += sign_size(text_.substr(at_));
  }
  token.text = text_.substr(begin, at_ - begin);
  last_ = token;
  return token;
}

bool JsLexer::close_bracket() {
  std::size_t depth = 1;
  for (JsToken token = next(); token.kind != JsToken::Kind::end; token = next()) {
    depth += token.opens() ? 1 : 0;
    if (token.closes() && --depth == 0) {
      return true;
    }
  }
  return false;
}

std::string js_unescape(std::string_view written) {
  std::string text;
  for (std::size_t at = 0; at < written.size(); ++at) {
    if (written[at] != '\\' || at + 1 == written.size()) {
      text += written[at];
      continue;
    }
    const char c = written[++at];
    if (c == 'u' || c == 'x') {
      const bool has_braces = char_at(written, at + 1) == '{';
      std::string_view digits = written.substr(at + 1, c == 'x' ? 2 : 4);
      if (has_braces) {
        digits = written.substr(at + 2, 7);
        digits = digits.substr(0, digits.find('}'));
      }
      text += decode_entities("&#x" + std::string(digits) + ";");
      at += digits.size() + (has_braces ? 2 : 0);
    } else if (c == 'n' || c == 't') {
      text += c == 'n' ? '\n' : '\t';
    } else if (c != '\n') {
      text += c;
    }
  }
  return text;
}

} // namespace doclint
