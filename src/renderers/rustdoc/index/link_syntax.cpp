#include "link_syntax.h"
#include "doclint/base/strings.h"
#include "doclint/base/unicode.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace doclint::rust {
namespace {

struct Disambiguator {
  std::string_view spellings;
  std::string_view meaning;
  Namespaces namespaces;
  std::optional<ItemKind> kind;
};

constexpr Disambiguator function_kind{"fn function method", "function", value_namespace,
                                      ItemKind::function};
constexpr Disambiguator macro_kind{"macro derive", "macro", macro_namespace, {}};
constexpr std::array disambiguators{
    function_kind,
    macro_kind,
    Disambiguator{"struct", "struct", type_namespace, ItemKind::structure},
    Disambiguator{"enum", "enum", type_namespace, ItemKind::enumeration},
    Disambiguator{"trait", "trait", type_namespace, ItemKind::trait},
    Disambiguator{"union", "union", type_namespace, ItemKind::union_type},
    Disambiguator{"mod module", "module", type_namespace, ItemKind::module},
    Disambiguator{"tyalias typealias", "type alias", type_namespace, ItemKind::type_alias},
    Disambiguator{"variant", "variant", type_namespace, ItemKind::variant},
    Disambiguator{"const constant", "constant", value_namespace, ItemKind::constant},
    Disambiguator{"static", "static", value_namespace, ItemKind::static_item},
    Disambiguator{"field", "field", value_namespace, ItemKind::field},
    Disambiguator{"type prim primitive", "type", type_namespace, {}},
    Disambiguator{"value", "value", value_namespace, {}},
};

bool holds_only_letters_digits_and(std::string_view others, std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    const Character character = character_at(text, at);
    if (!contains(others, text[at]) && !is_alphanumeric(character.code)) {
      return false;
    }
    at += character.size;
  }
  return true;
}

const Disambiguator* take_suffix(std::string_view& text) {
  for (const std::string_view suffix : {"!()", "!{}", "![]", "()", "!"}) {
    if (text.size() > suffix.size() && text.ends_with(suffix)) {
      text.remove_suffix(suffix.size());
      return suffix == "()" ? &function_kind : &macro_kind;
    }
  }
  return nullptr;
}

/// Returns the text between the prefix and the suffix.
std::string_view take_disambiguator(std::string_view text, PathLink& link) {
  const Disambiguator* chosen = nullptr;
  if (const std::size_t at = text.find('@'); at != npos) {
    const std::string_view prefix = text.substr(0, at);
    text.remove_prefix(at + 1);
    for (const Disambiguator& known : disambiguators) {
      chosen = is_one_of(prefix, known.spellings) ? &known : chosen;
    }
    const Disambiguator* suffix = take_suffix(text);
    if (chosen == nullptr) {
      link.flaw = fmt::format("\"{}@\" is no kind of item", prefix);
    } else if (suffix != nullptr && suffix->namespaces != chosen->namespaces) {
      link.flaw = fmt::format("\"{}@\" contradicts the suffix of a {}", prefix, suffix->meaning);
    }
  } else {
    chosen = take_suffix(text);
  }
  if (chosen != nullptr) {
    link.wanted = chosen->meaning;
    link.namespaces = chosen->namespaces;
    link.kind = chosen->kind;
  }
  return trim(text);
}

void strip_generics(PathLink& link) {
  std::string outside;
  std::ptrdiff_t depth = 0;
  for (const char c : link.path) {
    depth += c == '<' ? 1 : 0;
    if (depth == 0 && c != '>') {
      outside += c;
    }
    depth -= c == '>' ? 1 : 0;
  }
  outside = replace_all(outside, "::::", "::"); // `Vec::<T>::new`
  if (outside.ends_with("::")) {
    outside.resize(outside.size() - 2);
  }
  if (depth != 0) {
    link.flaw = "its angle brackets do not match";
  } else if (link.path.starts_with('<') && contains(link.path, " as ")) {
    link.flaw = "rustdoc does not resolve `<Type as Trait>` paths";
  } else if (outside.empty() || contains(link.path, "<>") || contains(link.path, "<<")) {
    link.flaw = "its generics are malformed";
  } else {
    link.path = outside.substr(outside.starts_with("::") ? 2 : 0);
  }
}

bool is_github_alert(std::string_view label) {
  return label.size() > 1 && label.front() == '!' && std::ranges::all_of(label.substr(1), is_alpha);
}

} // namespace

Path PathLink::segments() const {
  Path parts;
  std::string_view rest = path;
  for (std::size_t at = rest.find("::"); at != npos; at = rest.find("::")) {
    parts.push_back(rest.substr(0, at));
    rest.remove_prefix(at + 2);
  }
  parts.push_back(rest);
  return parts;
}

std::optional<PathLink> parse_path_link(std::string_view target, LinkForm form) {
  const bool may_be_url = form == LinkForm::inline_link || form == LinkForm::definition;
  const bool is_shortcut = form == LinkForm::shortcut;
  if ((may_be_url && contains(target, '/')) || (is_shortcut && is_github_alert(target))) {
    return std::nullopt;
  }
  const std::string plain = replace_all(target, "`", "");
  const std::string_view before_fragment = trim(std::string_view(plain).substr(0, plain.find('#')));
  if (before_fragment.empty()) {
    return std::nullopt;
  }
  PathLink link{.written = std::string(target)};
  link.path = take_disambiguator(before_fragment, link);
  if (const std::size_t hash = plain.find('#'); hash != npos) {
    link.fragment = plain.substr(hash + 1);
  }
  if (std::ranges::count(plain, '#') > 1) {
    link.flaw = "it has more than one \"#\"";
    return link;
  }
  if (!link.flaw.empty()) {
    const bool is_url =
        may_be_url && !holds_only_letters_digits_and(":_<>, !*&;@()", before_fragment);
    return is_url ? std::nullopt : std::optional(link);
  }
  const bool must_look_like_path = may_be_url || (is_shortcut && !contains(target, '`'));
  if (must_look_like_path && !holds_only_letters_digits_and(":_<>, !*&;", link.path)) {
    return std::nullopt;
  }
  if (link.path.find_first_of("<>") != npos) {
    strip_generics(link);
  }
  return link.flaw.empty() && contains(link.path, ' ') ? std::nullopt : std::optional(link);
}

bool is_identifier(std::string_view name) {
  return !name.empty() && !is_digit(name.front()) && holds_only_letters_digits_and("_", name) &&
         !is_one_of(name, "_ as break const continue else enum extern for if impl in let loop "
                          "match mod move mut pub ref return static struct trait type unsafe use "
                          "where while");
}

} // namespace doclint::rust
