#include "intent.h"

#include "doclint/base/strings.h"
#include "doclint/base/unicode.h"

#include <algorithm>

namespace doclint::rust {
namespace {

/// A parameter's direction from a C header, such as `[in]`, or a remark such as `[TODO]`.
bool is_tag(std::string_view label) {
  return is_one_of(ascii_lower(label), "in out inout in_out in,out in/out opt optional required "
                                       "todo fixme wip sic");
}

bool is_index(std::string_view label) { return count_characters(label) == 1 || all_digits(label); }

bool is_camel_case(std::string_view name) {
  return is_upper(char_at(name, 0)) && std::ranges::any_of(name, is_lower);
}

/// `[RFC7231]` or `[GK01]`.
bool is_citation(std::string_view name) {
  return is_upper(name.front()) && is_digit(name.back()) && !contains(name, '_') &&
         std::ranges::none_of(name, is_lower);
}

/// Whether backticks, `::`, a `kind@` or the like show that a path was meant, even a malformed one.
bool has_path_syntax(const PathLink& link) {
  const std::string_view text = link.written;
  const bool starts_with_name = is_alpha(text.front()) || text.front() == '_';
  const bool has_kind = contains(text, '@') && !contains(text, '.') && starts_with_name;
  const bool is_garbled_type =
      is_camel_case(text) && !contains(text, ' ') && text.find_first_of(":<>#") != npos;
  return contains(text, '`') || has_kind || is_garbled_type ||
         (contains(text, "::") && std::ranges::any_of(text, is_alpha)) ||
         (!link.wanted.empty() && is_identifier(link.path));
}

/// `[text][label]`, which is a link unless both pairs are prose.
Intent intent_of_pairs(const Link& link, std::string_view source) {
  const std::string_view first = link.companion.in(source);
  const std::string_view text = first.size() < 2 ? "" : first.substr(1, first.size() - 2);
  const auto is_marker = [](std::string_view label) { return is_index(label) || is_tag(label); };
  const bool is_subscript = link.is_subscript && !contains(text, '`');
  return is_subscript || (is_marker(text) && is_marker(link.target)) ? Intent::prose : Intent::link;
}

} // namespace

Intent intent_of(const Link& link, const PathLink& parsed, std::string_view source) {
  if (has_path_syntax(parsed)) {
    return Intent::link;
  }
  if (link.kind != LinkKind::name) {
    // The parser offers a fix for `f[i](x)` only where the index is short.
    const bool is_call = link.is_subscript && link.spelling != Spelling::uneditable;
    return is_call ? Intent::prose : Intent::link;
  }
  if (link.form == LinkForm::full) {
    return intent_of_pairs(link, source);
  }
  const std::string_view label = link.target;
  if (is_index(label) || is_tag(label)) {
    return Intent::prose;
  }
  const char lead = char_at(source, std::size_t{link.whole.begin} - 1);
  if (link.is_subscript || lead == '#' || lead == '&') {
    return is_camel_case(label) && lead != '&' ? Intent::word : Intent::prose;
  }
  if (link.form == LinkForm::collapsed) {
    return Intent::link;
  }
  if (!parsed.flaw.empty() || !is_identifier(parsed.path)) {
    return Intent::prose;
  }
  return std::ranges::all_of(label, is_lower) || is_citation(label) ? Intent::word : Intent::link;
}

} // namespace doclint::rust
