#include "descriptions.h"

#include "../api.h"
#include "doclint/syntax/c/symbols.h"

namespace doclint::sphinx {
namespace {

/// Longer scopes are not entered, so that nesting cannot square the memory.
constexpr std::size_t longest_scope = 1000;
constexpr std::size_t most_unread_signatures = 100;

std::string_view without_template_heads(std::string_view text) {
  while (text.starts_with("template") && trim_left(text.substr(8)).starts_with('<')) {
    std::size_t at = text.find('<') + 1;
    for (int depth = 1; depth > 0 && at < text.size(); ++at) {
      depth += text[at] == '<' ? 1 : (text[at] == '>' ? -1 : 0);
    }
    text = trim_left(text.substr(at));
  }
  return text;
}

std::string in_cpp_spelling(std::string_view text, std::string_view domain) {
  // `@name` is an anonymous entity, which lookups see through.
  const std::string plain = replace_all(text, "@", "anonymous__");
  return domain == "c" ? replace_all(plain, ".", "::") : plain;
}

CName declared_name(std::initializer_list<std::string> attempts) {
  for (const std::string& code : attempts) {
    if (std::optional<CSymbol> symbol = c_declared(code); symbol && !symbol->name.empty()) {
      symbol->qualifier.push_back(std::move(symbol->name));
      return {.parts = std::move(symbol->qualifier)};
    }
  }
  return {};
}

CName described_name(std::string_view directive, std::string_view signature,
                     std::string_view domain) {
  std::string code(without_template_heads(in_cpp_spelling(signature, domain)));
  if (is_one_of(code.substr(0, code.find(' ')), "public protected private")) {
    code.erase(0, code.find(' '));
  }
  if (is_one_of(directive, "class struct union enum enum-class enum-struct concept")) {
    return declared_name({"struct " + code + " {}", "int " + code + ";"});
  }
  if (directive == "type") {
    return declared_name({"typedef int " + code + ";"});
  }
  // A constructor, a macro and an enumerator have no type before their name.
  return declared_name({code + ";", "int " + code + ";"});
}

CScope inside_parts(CScope scope, const CName& name) {
  for (const std::string& part : name.parts) {
    if (!part.starts_with("anonymous__") && scope.size() < longest_scope) {
      scope = inside(scope, part);
    }
  }
  return scope;
}

void change_namespace(std::string_view directive, const CName& name, std::vector<CScope>& stack) {
  if (directive == "namespace") {
    const bool is_global = name.parts.size() == 1 && is_one_of(name.parts[0], "NULL nullptr");
    stack = {is_global ? "" : inside_parts("", name)};
  } else if (directive == "namespace-push") {
    stack.push_back(inside_parts(stack.back(), name));
  } else if (directive == "namespace-pop") {
    stack.pop_back();
    stack.resize(std::max<std::size_t>(stack.size(), 1));
  }
}

} // namespace

CScope inside(std::string_view scope, std::string_view name) {
  return std::string(scope).append(scope.empty() ? "" : "::").append(name);
}

std::string_view around(std::string_view scope) {
  const std::size_t last = scope.rfind("::");
  return scope.substr(0, last == npos ? 0 : last);
}

bool has_c_word(std::string_view text, std::string_view word) {
  for (std::size_t at = text.find(word); at != npos; at = text.find(word, at + 1)) {
    if (!is_word(char_at(text, at - 1)) && !is_word(char_at(text, at + word.size()))) {
      return true;
    }
  }
  return false;
}

CName c_role_name(std::string_view target, std::string_view domain) {
  const std::string code(without_template_heads(in_cpp_spelling(target, domain)));
  CName name = parse_c_name(code);
  if (name.parts.empty() && contains(code, '(')) {
    name = declared_name({code + ";"}); // one overload, with its return type
  }
  std::erase_if(name.parts,
                [](const std::string& part) { return part.starts_with("anonymous__"); });
  return name;
}

CDocumentScopes::CDocumentScopes(const Config& config, const rst::Document& document,
                                 std::string_view domain) {
  std::vector<CScope> stack(1);
  records.reserve(document.records.size());
  for (const rst::Record& record : document.records) {
    const bool is_nested = record.parent != rst::no_record && records[record.parent].is_nested;
    Entry entry{.content = is_nested ? records[record.parent].content : stack.back(),
                .behind = {},
                .is_nested = is_nested};
    const std::string_view directive = without_domain(record.name);
    const bool is_ours = domain_of(config, record) == domain;
    if (is_ours && record.kind == rst::Record::Kind::scope) {
      const std::string argument = record.arguments.empty() ? "" : record.arguments.front().text;
      change_namespace(directive, c_role_name(argument, domain), stack);
    } else if (is_ours && record.kind == rst::Record::Kind::description && directive != "alias") {
      for (const rst::Record::Text& signature : record.arguments) {
        const CName name = described_name(directive, signature.text, domain);
        entry.names.push_back(name.parts.empty() ? "" : inside_parts(entry.content, name));
      }
      entry.content = entry.names.empty() ? entry.content : entry.names.back();
      entry.is_nested = true;
    }
    entry.behind = stack.back();
    records.push_back(std::move(entry));
  }
}

const CScope& CDocumentScopes::at(const rst::DocumentLink& link) const {
  if (link.enclosing < records.size() && records[link.enclosing].is_nested) {
    return records[link.enclosing].content;
  }
  return link.records_before == 0 || link.records_before > records.size()
             ? global
             : records[link.records_before - 1].behind;
}

CDescriptions::CDescriptions(const ProjectIndex& index, std::string_view domain)
    : config_(index.config()), domain_(domain) {
  StringSet plain_enums;
  for (const Source* source : index.sources_with_records()) {
    const rst::Document& document = source->document;
    const CDocumentScopes& scopes = scopes_of(*source);
    for (std::size_t at = 0; at < document.records.size(); ++at) {
      const rst::Record& record = document.records[at];
      const std::vector<CScope>& names = scopes.records[at].names;
      for (std::size_t line = 0; line < names.size(); ++line) {
        const CScope& name = names[line];
        if (name.empty() && unread_.size() < most_unread_signatures) {
          unread_.emplace_back(record.arguments[line].text,
                               document.place_of(record.file, record.span));
        }
        add(name, source->path());
        if (without_domain(record.name) == "enum") {
          plain_enums.insert(name);
        } else if (const std::string_view outer = around(name); plain_enums.contains(outer)) {
          add(inside(around(outer), std::string_view(name).substr(outer.size() + 2)),
              source->path());
        }
      }
    }
  }
}

void CDescriptions::add(const CScope& name, const std::string& path) {
  if (name.empty()) {
    return;
  }
  bool is_new = !scopes_.contains(name);
  Scope& scope = scopes_[name];
  scope.target = scope.target.value_or(Target{path, name});
  for (std::string_view inner = name; is_new && !inner.empty(); inner = around(inner)) {
    const std::string_view outer = around(inner);
    const std::string_view last = inner.substr(outer.empty() ? 0 : outer.size() + 2);
    by_last_part_.try_emplace(std::string(last), inner);
    prefixes_.emplace(c_prefix_of(last));
    is_new = !scopes_.contains(outer);
    scopes_[std::string(outer)].members.emplace_back(last);
  }
}

const CDescriptions::Scope* CDescriptions::find(std::string_view name) const {
  const auto known = scopes_.find(name);
  return known == scopes_.end() ? nullptr : &known->second;
}

const std::string* CDescriptions::ending_in(std::string_view last) const {
  const auto known = by_last_part_.find(last);
  return known == by_last_part_.end() ? nullptr : &known->second;
}

std::optional<Doubt> CDescriptions::unread(std::string_view word) const {
  for (const auto& [signature, place] : unread_) {
    if (has_c_word(signature, word) || unread_.size() == most_unread_signatures) {
      return Doubt{Reason::unread_text, place};
    }
  }
  return std::nullopt;
}

const CDocumentScopes& CDescriptions::scopes_of(const Source& source) const {
  return documents_.get(source.path(),
                        [&] { return CDocumentScopes(config_, source.document, domain_); });
}

} // namespace doclint::sphinx
