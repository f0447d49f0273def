#include "items.h"

#include <algorithm>

namespace doclint::c {
namespace {

bool is_spaced(Tokens tokens, std::size_t at) {
  return at + 1 < tokens.size() && tokens[at + 1].offset > tokens[at].offset + 1 &&
         tokens[at].offset > tokens[at - 1].offset + tokens[at - 1].text.size();
}

bool opens_arguments(Tokens tokens, std::size_t at, bool spaces_compare) {
  if (at == 0 || !is_name(tokens[at - 1].text)) {
    return false;
  }
  const std::string_view after = at + 1 < tokens.size() ? tokens[at + 1].text : "";
  return tokens[at - 1].text == "template" ||
         (after != "<" && after != "=" && !(spaces_compare && is_spaced(tokens, at)));
}

/// For each opening bracket the index of its partner, else 0. False if a `<` stays open.
bool match_brackets(Tokens tokens, bool spaces_compare, std::vector<std::size_t>& partners) {
  partners.assign(tokens.size(), 0);
  std::vector<std::size_t> open;
  const auto in_angles = [&] { return !open.empty() && tokens[open.back()].text == "<"; };
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const char c = tokens[at].text.front();
    bool closes = false;
    if (c == '(' || c == '[' || c == '{' ||
        (c == '<' && opens_arguments(tokens, at, spaces_compare))) {
      open.push_back(at);
    } else if (c == ')' || c == ']' || c == '}') {
      while (in_angles()) {
        open.pop_back();
      }
      closes = !open.empty();
    } else if (c == '>' && in_angles()) {
      const bool is_at_least =
          at + 1 < tokens.size() && tokens[at + 1].text == "=" &&
          tokens[at + 1].offset == tokens[at].offset + 1 &&
          tokens[at].offset > tokens[at - 1].offset + tokens[at - 1].text.size();
      closes = tokens[at - 1].text != "-" && !is_at_least;
    }
    if (closes) {
      partners[open.back()] = at;
      open.pop_back();
    }
  }
  return open.empty();
}

void append_word(std::string& text, std::string_view token) {
  if (!text.empty() && is_word(text.back()) && is_word(token.front())) {
    text += ' ';
  }
  text += token;
}

/// The token that names a parameter; null if it has only a type.
const char* parameter_name(Items items) {
  bool has_type = false;
  for (std::size_t at = 0; at < items.size(); ++at) {
    const Item& item = items[at];
    if (item.text == "(" && item.inner.size() > 1 && is_name(item.inner.back().text) &&
        is_one_of(item.inner[item.inner.size() - 2].text, "* &")) {
      return item.inner.back().text.data();
    }
    if (!is_name(item.text) || is_specifier(item.text)) {
      continue;
    }
    const std::string_view after = text_at(items, at + 1);
    if (has_type && !is_builtin_type(item.text) && items[at - 1].text != "::" &&
        (after.empty() || after == "[")) {
      return item.text.data();
    }
    has_type = true;
  }
  return nullptr;
}

std::string parameter_type(Items items) {
  items = items.first(index_of(items, "="));
  const char* name = parameter_name(items);
  std::vector<std::string_view> words;
  bool is_const = false;
  bool is_indirect = false;
  const auto add = [&](std::string_view token) {
    if (token == "::" && !words.empty() && is_name(words.back()) && words.back() != "const") {
      words.pop_back();
    } else if (token.data() != name && !is_one_of(token, ":: struct class enum union typename")) {
      words.push_back(token);
    }
  };
  for (const Item& item : items) {
    is_indirect = is_indirect || item.text == "*" || item.text == "&";
    if (item.text == "const" && !is_indirect) {
      is_const = true;
    } else if (item.text != "[" || item.inner.empty() || item.inner.front().text != "[") {
      add(item.text);
      for (const Token& token : item.inner) {
        add(token.text);
      }
      if (const std::size_t bracket = std::string_view("([<{").find(item.text); bracket != npos) {
        add(std::string_view(")]>}").substr(bracket, 1));
      }
    }
  }
  std::string type = is_const ? "const" : "";
  for (const std::string_view word : words) {
    append_word(type, word);
  }
  return type;
}

} // namespace

std::vector<Item> items_of(Tokens tokens) {
  std::vector<std::size_t> partners;
  if (!match_brackets(tokens, false, partners)) {
    match_brackets(tokens, true, partners); // `N < 3` among template arguments
  }
  std::vector<Item> items;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    Item& item = items.emplace_back(Item{tokens[at].text, tokens[at].offset});
    if (partners[at] != 0) {
      item.inner = tokens.subspan(at + 1, partners[at] - at - 1);
      at = partners[at];
    } else if (item.text == "<") {
      item.text = "<?";
    }
  }
  return items;
}

std::size_t index_of(Items items, std::string_view text) {
  return static_cast<std::size_t>(std::ranges::find(items, text, &Item::text) - items.begin());
}

std::vector<Items> split_at_commas(Items items) {
  std::vector<Items> parts;
  while (!items.empty()) {
    parts.push_back(items.first(index_of(items, ",")));
    items = items.subspan(std::min(items.size(), parts.back().size() + 1));
  }
  return parts;
}

bool is_builtin_type(std::string_view word) {
  static const StringSet words{"void",  "bool",   "char",   "short",    "int",  "long",
                               "float", "double", "signed", "unsigned", "auto", "wchar_t"};
  return words.contains(word);
}

bool is_specifier(std::string_view word) {
  static const StringSet words{"const",    "volatile", "static",    "extern",    "inline",
                               "virtual",  "explicit", "constexpr", "consteval", "constinit",
                               "mutable",  "friend",   "typedef",   "typename",  "struct",
                               "class",    "union",    "enum",      "register",  "thread_local",
                               "template", "public",   "protected", "private",   "export"};
  return words.contains(word);
}

std::string operator_name(Tokens name) {
  std::string text = "operator";
  for (const Token& token : name) {
    append_word(text, token.text);
  }
  return text;
}

CName name_from(Items items, std::size_t& at) {
  CName name{.is_absolute = text_at(items, at) == "::"};
  at += name.is_absolute ? 1 : 0;
  while (true) {
    at += text_at(items, at) == "template" ? 1 : 0;
    const bool is_destructor = text_at(items, at) == "~";
    if (!is_name(text_at(items, at + (is_destructor ? 1 : 0)))) {
      return name;
    }
    at += is_destructor ? 1 : 0;
    name.parts.push_back((is_destructor ? "~" : "") + std::string(items[at++].text));
    at += text_at(items, at) == "<" ? 1 : 0;
    if (text_at(items, at) != "::") {
      return name;
    }
    ++at;
  }
}

CParameters parameters_of(Tokens list) {
  const std::vector<Item> items = items_of(list);
  const std::vector<Items> parts = split_at_commas(items);
  CParameters types;
  types.reserve(parts.size());
  for (const Items part : parts) {
    types.push_back(parameter_type(part));
  }
  return types == CParameters{"void"} ? CParameters{} : types;
}

} // namespace doclint::c
