#pragma once

#include "doclint/base/byte_search.h"
#include "doclint/base/strings.h"

#include <cstring>

// The HTML Standard's tag states: from a tag's name to its `>`.
namespace doclint::html {

/// A name of up to 8 letters as one number, in lower case, so that a `switch` can tell names
/// apart. Longer names give 0.
constexpr std::uint64_t key(std::string_view name) {
  std::uint64_t packed = 0;
  for (std::size_t at = 0; at < name.size() && name.size() <= 8; ++at) {
    packed |= (std::uint64_t{static_cast<unsigned char>(name[at])} | 0x20U) << (8 * at);
  }
  return packed;
}

/// `key` without a loop, for a name that is not empty, in a text that runs on to `end`.
inline std::uint64_t key(std::string_view name, const char* end) {
  if (std::endian::native != std::endian::little || end - name.data() < 8) {
    return key(name);
  }
  std::uint64_t packed = 0;
  std::memcpy(&packed, name.data(), 8);
  const std::uint64_t kept = name.size() <= 8 ? ~std::uint64_t{0} >> (64 - 8 * name.size()) : 0;
  return (packed | 0x2020202020202020U) & kept;
}

inline std::string_view between(const char* begin, const char* end) {
  return {begin, static_cast<std::size_t>(end - begin)};
}

inline const char* end_of_tag_name(const char* at, const char* end) {
  return find_byte<' ', '>', '/', '\n', '\t', '\r', '\f'>(at, end);
}

/// Where the tag at `at` ends, if it is a plain end tag or a `span` with only a class; else null.
/// These are most of a generated page, and bear on no link.
[[gnu::always_inline]] inline const char* end_of_idle_tag(const char* at, const char* end) {
  constexpr std::string_view span_start = "<span class=\"";
  if (at[1] == '/') {
    const char* close = find_byte<'>', '='>(at + 2, end);
    return close < end && *close == '>' ? close + 1 : nullptr;
  }
  if (between(at, end).starts_with(span_start)) {
    const char* quote = find_byte<'"'>(at + span_start.size(), end);
    return end - quote > 1 && quote[1] == '>' ? quote + 2 : nullptr;
  }
  return nullptr;
}

struct TagEnd {
  const char* after = nullptr; ///< null if the text ends inside the tag
  bool self_closing = false;
};

/// Calls `visit(name, value)` for each attribute from `at`, the end of the tag's name, on.
template <class Visit>
[[gnu::always_inline]] inline TagEnd read_attributes(const char* at, const char* end,
                                                     const Visit& visit) {
  const auto skip_spaces = [&] {
    while (at < end && is_space(*at)) {
      ++at;
    }
  };
  while (at < end) {
    if (*at == '>') {
      return {at + 1, false};
    }
    if (is_space(*at)) {
      ++at;
      continue;
    }
    if (*at == '/') {
      ++at;
      if (at < end && *at == '>') {
        return {at + 1, true};
      }
      continue;
    }
    // A name may start with `=`.
    const std::string_view name =
        between(at, find_byte<'=', ' ', '>', '/', '\n', '\t', '\r', '\f'>(at + 1, end));
    at += name.size();
    skip_spaces();
    if (at == end || *at != '=') {
      visit(name, name.substr(name.size()));
      continue;
    }
    ++at;
    skip_spaces();
    if (at == end) {
      break;
    }
    if (*at == '"' || *at == '\'') {
      const char* close = *at == '"' ? find_byte<'"'>(at + 1, end) : find_byte<'\''>(at + 1, end);
      visit(name, between(at + 1, close));
      at = close == end ? end : close + 1;
    } else {
      const char* close = find_byte<' ', '>', '\n', '\t', '\r', '\f'>(at, end);
      visit(name, between(at, close));
      at = close;
    }
  }
  return {};
}

} // namespace doclint::html
