#include "overloads.h"

#include <algorithm>

namespace doclint::doxygen {
namespace {

/// A `const` on the parameter itself is no part of the function's type.
std::string_view without_own_const(std::string_view type) {
  constexpr std::string_view keyword = "const";
  if (type.find_first_of("*&") == npos && type.starts_with("const ")) {
    return type.substr(keyword.size() + 1);
  }
  return type.ends_with("*const") ? type.substr(0, type.size() - keyword.size()) : type;
}

/// Whether a word of the type may stand for other words.
bool has_stand_in(const cpp::Index& index, std::string_view type) {
  for (auto at = type.begin(); (at = std::find_if(at, type.end(), is_word)) != type.end();) {
    const std::string_view word(at, std::find_if_not(at, type.end(), is_word));
    const auto is_stand_in = [](const cpp::Symbol* each) {
      return each->kind == CKind::type_alias || each->kind == CKind::macro;
    };
    if (std::ranges::any_of(index.named(word), is_stand_in) ||
        (contains(word, '_') && std::ranges::none_of(word, is_lower))) {
      return true;
    }
    at += static_cast<std::ptrdiff_t>(word.size());
  }
  return false;
}

} // namespace

bool may_take(const cpp::Index& index, std::span<const cpp::Symbol* const> symbols,
              const CParameters& written) {
  const auto may_be_same = [&](const std::string& one, const std::string& other) {
    return without_own_const(one) == without_own_const(other) || has_stand_in(index, one) ||
           has_stand_in(index, other);
  };
  return std::ranges::any_of(symbols, [&](const cpp::Symbol* each) {
    return each->kind != CKind::function ||
           std::ranges::equal(each->parameters, written, may_be_same);
  });
}

std::string describe_overloads(std::span<const cpp::Symbol* const> functions) {
  constexpr std::size_t most_shown = 3;
  std::vector<std::string> lists;
  for (auto each = functions.begin(); each != functions.end() && lists.size() <= most_shown;
       ++each) {
    std::string list = "(";
    for (const std::string& type : (*each)->parameters) {
      list.append(list.size() > 1 ? ", " : "").append(type);
    }
    list += ')';
    if (std::ranges::count(lists, list) == 0) {
      lists.push_back(std::move(list));
    }
  }
  std::string text = "it takes ";
  for (std::size_t at = 0; at < lists.size(); ++at) {
    text.append(at > 0 ? " or " : "").append(at < most_shown ? lists[at] : "others");
  }
  return text;
}

} // namespace doclint::doxygen
