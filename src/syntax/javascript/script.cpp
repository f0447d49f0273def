#include "script.h"

namespace doclint::javascript {
namespace {

bool starts_statement(const JsToken& token) {
  return token.kind == JsToken::Kind::end || token.is(";") ||
         is_one_of(token.text, "const export function import let var");
}

} // namespace

Script::Script(std::string_view text) : text_(text) {
  JsLexer lexer(text);
  std::vector<std::size_t> open;
  for (JsToken token = lexer.next(); token.kind != JsToken::Kind::end; token = lexer.next()) {
    if (token.opens()) {
      open.push_back(size());
    } else if (token.closes() && !open.empty()) {
      after_[open.back()] = size() + 1;
      open.pop_back();
    }
    tokens_.push_back(token);
    after_.push_back(size());
  }
  for (const std::size_t unclosed : open) {
    after_[unclosed] = size();
  }
  const Script& self = *this;
  if (self[0].opens() && after(0) == size()) {
    exports.emplace_back("default", 0);
  }
  for (std::size_t at = 0; at < size(); ++at) {
    const JsToken& token = self[at];
    if (token.kind != JsToken::Kind::word || self[at - 1].is(".")) {
      continue;
    }
    if (is_one_of(token.text, "const let var")) {
      read_variable(at + 1);
    } else if (token.is("function") && self[at + 1].kind == JsToken::Kind::word) {
      declare(self[at + 1].text, at);
    } else if (token.is("import")) {
      read_import(at + 1);
    } else if (token.is("export")) {
      read_export(at + 1);
    } else if (token.is("module") && self[at + 2].is("exports") && self[at + 3].is("=")) {
      exports.emplace_back("default", at + 4);
    } else if (!is_one_of(self[at - 1].text, "const let var :")) {
      read_change(at);
    }
  }
}

Span Script::span_of(std::size_t at) const {
  return at < size() ? span_within(text_, tokens_[at].text) : Span(text_.size(), text_.size());
}

void Script::declare(std::string_view name, std::size_t value) {
  if (const auto [known, is_new] = declarations.emplace(name, value); !is_new) {
    known->second = npos;
  }
}

void Script::read_variable(std::size_t name) {
  const Script& self = *this;
  std::size_t at = name + 1;
  if (self[at].is(":")) { // a type
    while (!self[at].is("=") && !self[at].closes() && !starts_statement(self[at])) {
      at = after(at);
    }
  }
  if (self[name].kind == JsToken::Kind::word) {
    declare(self[name].text, self[at].is("=") ? at + 1 : npos);
  }
}

void Script::read_import(std::size_t at) {
  const Script& self = *this;
  std::vector<JsImport> bound;
  bool in_braces = false;
  for (; self[at].kind != JsToken::Kind::string; ++at) {
    const JsToken& token = self[at];
    if (starts_statement(token) || token.is("(") || token.is(".")) {
      return;
    }
    in_braces = (in_braces || token.is("{")) && !token.is("}");
    if (self[at + 1].is("as")) {
      bound.push_back({self[at + 2].text, token.text, {}});
      at += 2;
    } else if (token.kind == JsToken::Kind::word && !is_one_of(token.text, "from type")) {
      bound.push_back({token.text, in_braces ? token.text : "default", {}});
    }
  }
  for (JsImport& name : bound) {
    name.module = inside_quotes(self[at]);
    imports.push_back(name);
  }
}

void Script::read_export(std::size_t at) {
  const Script& self = *this;
  at += self[at].is("async") ? 1 : 0;
  if (self[at].is("default")) {
    exports.emplace_back("default", at + 1);
  } else if (is_one_of(self[at].text, "const function let var")) {
    exports.emplace_back(self[at + 1].text, at + 1);
  } else if (self[at].is("{") && !self[after(at)].is("from")) {
    for (std::size_t name = at + 1; name + 1 < after(at); name = after(name)) {
      if (self[name - 1].is("{") || self[name - 1].is(",")) {
        exports.emplace_back(self[self[name + 1].is("as") ? name + 2 : name].text, name);
      }
    }
  }
}

void Script::read_change(std::size_t name) {
  const Script& self = *this;
  std::size_t at = name + 1;
  while (self[at].is(".") || self[at].is("[")) {
    at = self[at].is(".") ? at + 2 : after(at);
  }
  const bool adds =
      self[at].is("(") && at > name + 2 && is_one_of(self[at - 1].text, "push splice unshift");
  if (!adds && !self[at].is("=") && !self[at].is("+=")) {
    return;
  }
  const std::size_t path_size = at - name - 1 - (adds ? 2 : 0);
  const bool has_member = path_size > 0 && self[name + 1].is(".");
  changes[std::string(self[name].text)].push_back(
      {has_member ? self[name + 2].text : "", adds || path_size > (has_member ? 2 : 0)});
}

} // namespace doclint::javascript

namespace doclint {

std::vector<JsImport> read_js_imports(std::string_view text) {
  return javascript::Script(text).imports;
}

} // namespace doclint
