#include "doclint/base/strings.h"
#include "doclint/base/unicode.h"
#include "doclint/syntax/rst/document.h"

#include <algorithm>

namespace doclint::rst {
namespace {

/// What docutils writes for the letters that Unicode does not decompose.
std::string_view ascii_spelling(char32_t code) {
  static constexpr std::u32string_view letters = U"øđħıłŧƀƃƈƌƒƙƚƞƥƫƭƴƶǥȥȴȵȶȷȼȿɀɇɉɋɍɏ";
  static constexpr std::string_view plain = "odhiltbbcdfklnpttyzgzlntjcszejqry";
  static constexpr std::u32string_view ligatures = U"ßæœȸȹ";
  static constexpr std::string_view pairs = "szaeoedbqp";
  if (const std::size_t index = letters.find(code); index != npos) {
    return plain.substr(index, 1);
  }
  const std::size_t index = ligatures.find(code);
  return index == npos ? std::string_view() : pairs.substr(2 * index, 2);
}

std::string fold_to_ascii(std::string_view name) {
  if (std::ranges::all_of(name, is_ascii)) {
    return std::string(name);
  }
  const std::string decomposed = decompose(name);
  std::string folded;
  for (std::size_t at = 0; at < decomposed.size();) {
    const Character character = character_at(decomposed, at);
    folded += is_ascii(decomposed[at]) ? std::string_view(&decomposed[at], 1)
                                       : ascii_spelling(character.code);
    at += character.size;
  }
  return folded;
}

/// Turns each run of anything but letters, digits and `kept` into a hyphen.
std::string hyphenate(std::string_view name, std::string_view kept) {
  std::string id;
  for (const char c : fold_to_ascii(name)) {
    if (is_alpha(c) || (!id.empty() && (is_digit(c) || contains(kept, c)))) {
      id += c;
    } else if (!id.empty() && id.back() != '-') {
      id += '-';
    }
  }
  if (id.ends_with('-')) {
    id.pop_back();
  }
  return id;
}

} // namespace

std::string normalize_name(std::string_view name) {
  if (std::ranges::all_of(name, is_ascii)) {
    std::string collapsed = collapse_spaces(name);
    std::ranges::transform(collapsed, collapsed.begin(), to_lower);
    return collapsed;
  }
  return unicode_lower(collapse_spaces(replace_all(name, "\u00A0", " ")));
}

std::string make_id(std::string_view name) { return hyphenate(unicode_lower(name), ""); }

std::string id_of(const Definition& definition) {
  switch (definition.kind) {
  case Defines::id:
    return definition.name;
  case Defines::term:
    return hyphenate("term-" + definition.name, "._");
  case Defines::label:
  case Defines::title:
  case Defines::topic:
  case Defines::footnote:
  case Defines::citation:
    return make_id(definition.name);
  default:
    return {};
  }
}

} // namespace doclint::rst
