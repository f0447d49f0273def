#include "statement.h"

#include <algorithm>

namespace doclint::c {
namespace {

using Brace = Statement::Brace;

bool is_operator(std::string_view word) {
  return word.starts_with("operator") && !is_word(char_at(word, 8));
}

/// A keyword whose parentheses hold no parameters.
bool takes_operand(std::string_view word) {
  static const StringSet words{"decltype",       "noexcept", "sizeof",     "requires",
                               "throw",          "typeof",   "__typeof__", "static_assert",
                               "_Static_assert", "_Atomic"};
  return words.contains(word);
}

bool is_own_name(std::string_view word) {
  return is_name(word) && !is_specifier(word) && !is_builtin_type(word) && !takes_operand(word);
}

bool is_attribute_word(std::string_view word) {
  static const StringSet words{"alignas",     "_Alignas",   "explicit",  "__attribute__",
                               "__attribute", "__declspec", "_Pragma",   "__pragma",
                               "__asm__",     "asm",        "__align__", "__launch_bounds__"};
  return words.contains(word);
}

/// Moves past the constraints behind a `requires`.
void skip_constraints(Items items, std::size_t& at) {
  while (at < items.size()) {
    at += text_at(items, at) == "!" ? 1 : 0;
    if (text_at(items, at) == "requires") {
      at += text_at(items, at + 1) == "(" ? 3 : 2;
    } else if (text_at(items, at) == "(") {
      ++at;
    } else {
      name_from(items, at);
    }
    if (!is_one_of(text_at(items, at), "& |") || text_at(items, at) != text_at(items, at + 1)) {
      return;
    }
    at += 2;
  }
}

CGap call_of(const Item& macro, const Item& arguments) {
  return {.kind = CGap::Kind::macro_call,
          .offset = macro.offset,
          .macro = std::string(macro.text),
          .words = words_of(arguments.inner)};
}

/// Drops template heads, attributes, and the calls of macros that the statement starts with.
std::vector<Item> essentials(Items items, std::string_view class_name, Statement& statement) {
  std::vector<Item> kept;
  bool only_macros = true;
  for (std::size_t at = 0; at < items.size();) {
    const Item& item = items[at];
    const std::string_view after = text_at(items, at + 1);
    if (item.text == "template" && after == "<") {
      at += 2;
      if (text_at(items, at) == "requires") {
        skip_constraints(items, ++at);
      }
    } else if (item.text == "[" && !item.inner.empty() && item.inner.front().text == "[") {
      ++at;
    } else if (after == "(" && is_attribute_word(item.text)) {
      at += 2;
    } else if (after == "(" && is_own_name(item.text) && item.text != class_name &&
               !is_operator(item.text) && text_at(items, at + 2) != "(" &&
               (kept.empty() ||
                (is_macro_like(item.text) &&
                 ((only_macros && at + 2 < items.size()) ||
                  is_one_of(kept.back().text, "class struct union enum namespace"))))) {
      if (text_at(items, at + 2) == "-") {
        return {}; // a deduction guide
      }
      statement.gaps.push_back(call_of(item, items[at + 1]));
      at += 2;
    } else {
      only_macros = only_macros && is_macro_like(item.text);
      kept.push_back(items[at++]);
    }
  }
  return kept;
}

/// The symbol whose last name stands at `at`, with the scopes written before it.
CSymbol symbol_at(CKind kind, Items items, std::size_t at) {
  CSymbol symbol{.kind = kind, .name = std::string(items[at].text), .offset = items[at].offset};
  symbol.is_specialised = text_at(items, at + 1) == "<";
  if (text_at(items, at - 1) == "~") {
    symbol.name.insert(0, "~");
    --at;
  }
  while (at >= 2 && items[at - 1].text == "::") {
    at -= items[at - 2].text == "<" ? 3 : 2;
    if (!is_own_name(text_at(items, at))) {
      break;
    }
    symbol.qualifier.emplace_back(items[at].text);
  }
  std::ranges::reverse(symbol.qualifier);
  return symbol;
}

/// The type that `items` name; without parts if it is computed or built in.
CReference reference_in(Items items) {
  std::size_t at = 0;
  while (is_specifier(text_at(items, at))) {
    ++at;
  }
  if (at == items.size()) {
    return {};
  }
  const std::uint32_t offset = items[at].offset;
  const bool is_named = is_own_name(items[at].text) || items[at].text == "::";
  CName name = is_named ? name_from(items, at) : CName{};
  return {text_at(items, at) == "(" ? CName{} : std::move(name), offset};
}

void read_namespace(Items items, std::size_t keyword, Statement& statement) {
  const std::size_t equals = index_of(items, "=");
  if (equals < items.size() && equals > 0) {
    statement.symbols.push_back(symbol_at(CKind::namespace_alias, items, equals - 1));
    statement.symbols.back().references = {reference_in(items.subspan(equals + 1))};
    return;
  }
  statement.brace = Brace::scope;
  std::vector<CSymbol>& spaces = statement.symbols;
  spaces.push_back({.kind = CKind::name_space,
                    .offset = items[keyword].offset,
                    .is_transparent = text_at(items, keyword - 1) == "inline"});
  for (const Item& item : items.subspan(keyword + 1)) {
    if (item.text == "::") {
      spaces.push_back({.kind = CKind::name_space, .offset = item.offset});
    } else if (item.text == "inline") {
      spaces.back().is_transparent = true;
    } else if (is_name(item.text) && (spaces.back().name.empty() || !is_macro_like(item.text))) {
      spaces.back().name = item.text;
      spaces.back().offset = item.offset;
    }
  }
}

void read_using(Items items, Statement& statement) {
  if (is_one_of(text_at(items, 0), "namespace enum")) {
    statement.symbols.push_back({.kind = CKind::using_directive,
                                 .offset = items[0].offset,
                                 .references = {reference_in(items.subspan(1))}});
  } else if (const std::size_t equals = index_of(items, "="); equals < items.size()) {
    statement.symbols.push_back(symbol_at(CKind::type_alias, items, 0));
    statement.symbols.back().references = {reference_in(items.subspan(equals + 1))};
  } else {
    for (const Items part : split_at_commas(items)) {
      if (const CReference used = reference_in(part); !used.name.parts.empty()) {
        statement.symbols.push_back({.kind = CKind::using_declaration,
                                     .name = used.name.parts.back(),
                                     .offset = used.offset,
                                     .references = {used}});
      }
    }
  }
}

/// Reads `struct Name : Base`, or says that the items are something else.
bool read_type(Items items, bool before_brace, Statement& statement) {
  const auto is_key = [](const Item& item) {
    return item.text == "class" || item.text == "struct" || item.text == "union" ||
           item.text == "enum";
  };
  // The last key counts: each branch of an `#if` may bring a head.
  const auto last = std::find_if(items.rbegin(), items.rend(), is_key);
  if (last == items.rend() || index_of(items, "friend") < items.size()) {
    return false;
  }
  const Items before(items.begin(), last.base() - 1);
  const Items rest(last.base(), items.end());
  const Items head = rest.first(index_of(rest, ":"));
  std::size_t name = npos;
  std::size_t names = 0;
  for (std::size_t at = 0; at < head.size(); ++at) {
    const std::string_view text = head[at].text;
    if (!is_name(text) && text != "::" && text != "<") {
      return false;
    }
    if (is_name(text) && text != "final" && text_at(head, at + 1) != "::") {
      ++names;
      name = name == npos || !is_macro_like(text) || is_macro_like(head[name].text) ? at : name;
    }
  }
  if (!before_brace &&
      (names != 1 || statement.is_typedef || index_of(before, "template") < before.size())) {
    return false;
  }
  const bool is_scoped = text_at(before, before.size() - 1) == "enum";
  CKind kind = last->text == "class" ? CKind::class_type : CKind::struct_type;
  kind = last->text == "union" ? CKind::union_type : kind;
  kind = last->text == "enum" || is_scoped ? CKind::enum_type : kind;
  CSymbol type =
      name == npos ? CSymbol{.kind = kind, .offset = last->offset} : symbol_at(kind, head, name);
  type.is_transparent = last->text == "enum";
  if (kind != CKind::enum_type && head.size() < rest.size()) {
    for (const Items base : split_at_commas(rest.subspan(head.size() + 1))) {
      type.references.push_back(reference_in(base));
    }
  }
  statement.symbols.push_back(std::move(type));
  statement.brace = Brace::scope;
  return true;
}

/// The name in the first parentheses of `void (*name)(int)` or `int (&name)[3]`; else null.
const Token* name_in_parentheses(Items items, std::size_t at) {
  if (items[at].text != "(" || !is_one_of(text_at(items, at + 1), "( [") ||
      takes_operand(text_at(items, at - 1))) {
    return nullptr;
  }
  const Tokens inner = items[at].inner;
  const Tokens head(inner.begin(), std::ranges::find_if(inner, [](const Token& token) {
                      return token.text == "(" || token.text == "[";
                    }));
  return !head.empty() && is_own_name(head.back().text) ? &head.back() : nullptr;
}

/// Reads one declarator. `is_first` says that the type stands before it.
void read_declarator(Items items, bool is_first, Statement& statement) {
  const CKind plain = statement.is_typedef ? CKind::type_alias : CKind::variable;
  items = items.first(std::min(index_of(items, "="), index_of(items, ":")));
  std::size_t name = npos;
  std::size_t list = npos;
  for (std::size_t at = 0; at < items.size(); ++at) {
    const std::string_view text = items[at].text;
    const bool has_function = list != npos && !is_macro_like(items[name].text);
    if (has_function || text == "{") {
      break;
    }
    if (const Token* inner = name_in_parentheses(items, at);
        inner != nullptr && !is_operator(text_at(items, at - 1))) {
      const bool is_function = items[at].inner.size() == 1 && !statement.is_typedef;
      statement.symbols.push_back(
          {.kind = is_function ? CKind::function : plain,
           .name = std::string(inner->text),
           .offset = inner->offset,
           .parameters = is_function ? parameters_of(items[at + 1].inner) : CParameters{}});
      return;
    }
    const std::size_t open = at + (text_at(items, at + 1) == "<" ? 2 : 1);
    if (!is_own_name(text) || is_one_of(text, "override final")) {
      continue;
    }
    // In `int size GUARDED_BY(lock)` and `int size UNUSED`, the capitals are an attribute.
    if (is_macro_like(text) && at > 1 && name == at - 1 && !is_macro_like(items[name].text) &&
        (is_builtin_type(items[name - 1].text) || is_one_of(items[name - 1].text, "* & <"))) {
      break;
    }
    if (text_at(items, open) == "(" && (is_operator(text) || !name_in_parentheses(items, open))) {
      name = at;
      list = open;
    } else if (list == npos) {
      name = at;
    }
  }
  if (name == npos || (list == npos && is_first && name == 0)) {
    return;
  }
  const bool is_function = list != npos && !statement.is_typedef;
  CSymbol symbol = symbol_at(is_function ? CKind::function : plain, items, name);
  if (is_function) {
    symbol.parameters = parameters_of(items[list].inner);
    symbol.is_const = text_at(items, list + 1) == "const";
    if (is_macro_like(symbol.name)) {
      statement.gaps.push_back(call_of(items[name], items[list]));
    }
  } else if (statement.is_typedef && is_first) {
    symbol.references = {reference_in(items.first(name))};
  }
  statement.symbols.push_back(std::move(symbol));
}

/// Whether a `{` behind a function's head belongs to a member's initializer or to a `requires`.
bool is_inner_brace(Items items) {
  const std::string_view last = items.back().text;
  return last == "requires" ||
         (last == "(" && text_at(items, items.size() - 2) == "requires" &&
          is_one_of(text_at(items, items.size() - 3), "requires & |")) ||
         (index_of(items, ":") < items.size() && (is_name(last) || last == "<"));
}

void read_declarators(Items items, Statement& statement) {
  const bool is_friend = index_of(items, "friend") < items.size();
  for (const Items part : split_at_commas(items)) {
    read_declarator(part, part.data() == items.data(), statement);
    if (statement.symbols.size() == 1 && statement.symbols.front().kind == CKind::function) {
      statement.symbols.front().is_friend = is_friend;
      statement.brace = is_inner_brace(items) ? Brace::initializer : Brace::body;
      return;
    }
  }
  if (is_friend) {
    statement.symbols.clear();
  }
}

} // namespace

Statement read_statement(Tokens tokens, std::string_view class_name, bool before_brace) {
  Statement statement;
  const std::vector<Item> all = items_of(tokens);
  if (const std::size_t open = index_of(all, "<?");
      before_brace && open < all.size() && text_at(all, open - 1) == "template" &&
      !is_one_of(all.back().text, ") ( const noexcept") && index_of(all, "(") == all.size() &&
      !is_one_of(text_at(all, all.size() - 2), "class struct")) {
    return statement; // a brace among the template's parameters
  }
  const std::vector<Item> kept = essentials(all, class_name, statement);
  const Items items = kept;
  const auto has = [&](std::string_view word) { return index_of(items, word) < items.size(); };
  statement.is_typedef = has("typedef");
  if (items.empty()) {
    statement.brace = index_of(all, "requires") < all.size() ? Brace::initializer : Brace::body;
  } else if (has("using")) {
    read_using(items.subspan(index_of(items, "using") + 1), statement);
  } else if (has("namespace") && (before_brace || has("="))) {
    read_namespace(items, index_of(items, "namespace"), statement);
  } else if (items.back().text == "export" ||
             (items.back().text.starts_with('"') && text_at(items, items.size() - 2) == "extern")) {
    statement.brace = Brace::linkage;
  } else if (const std::size_t at = index_of(items, "concept") + 1; is_name(text_at(items, at))) {
    statement.symbols.push_back(symbol_at(CKind::concept_name, items, at));
  } else if (!read_type(items, before_brace, statement) && items.front().text != "template") {
    read_declarators(items, statement);
  }
  return statement;
}

Statement read_enumerator(Tokens tokens) {
  Statement statement;
  const std::vector<Item> all = items_of(tokens);
  const std::vector<Item> items = essentials(all, {}, statement);
  const std::string_view after = text_at(items, 1);
  // Anything else behind the name shows that the comma stood among template arguments.
  if (is_name(text_at(items, 0)) && (after.empty() || after == "=" || is_name(after))) {
    statement.symbols.push_back(symbol_at(CKind::enumerator, items, 0));
  }
  return statement;
}

} // namespace doclint::c
