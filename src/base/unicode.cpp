#include "doclint/base/unicode.h"

#include "doclint/base/strings.h"

#include <iconv.h>
#include <utf8proc.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>

namespace doclint {
namespace {

utf8proc_int32_t library_code(char32_t code) { return static_cast<utf8proc_int32_t>(code); }

bool is_continuation(char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U; }

template <class Visit> void for_each_character(std::string_view text, const Visit& visit) {
  for (std::size_t at = 0; at < text.size();) {
    const Character character = character_at(text, at);
    visit(character.code);
    at += character.size;
  }
}

std::string map_characters(std::string_view text, utf8proc_option_t option) {
  std::string mapped;
  for_each_character(text, [&](char32_t code) {
    std::array<utf8proc_int32_t, 32> parts{}; // the longest decomposition has 18
    const auto count =
        utf8proc_decompose_char(library_code(code), parts.data(), parts.size(), option, nullptr);
    for (std::ptrdiff_t index = 0; index < count; ++index) {
      append_utf8(mapped, static_cast<char32_t>(parts.at(static_cast<std::size_t>(index))));
    }
  });
  return mapped;
}

bool steers_terminal(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069);
}

} // namespace

Character character_at(std::string_view text, std::size_t offset) {
  if (offset >= text.size()) {
    return {};
  }
  if (is_ascii(text[offset])) {
    return {static_cast<char32_t>(text[offset]), 1};
  }
  utf8proc_int32_t code = 0;
  const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(&text[offset]),
                                     static_cast<utf8proc_ssize_t>(text.size() - offset), &code);
  if (size <= 0) {
    return {replacement_character, 1};
  }
  return {static_cast<char32_t>(code), static_cast<std::size_t>(size)};
}

Character character_before(std::string_view text, std::size_t offset) {
  if (offset == 0 || offset > text.size()) {
    return {};
  }
  std::size_t start = offset - 1;
  while (start > 0 && offset - start < 4 && is_continuation(text[start])) {
    --start;
  }
  const Character character = character_at(text, start);
  return start + character.size == offset ? character : Character{replacement_character, 1};
}

void append_utf8(std::string& to, char32_t code) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const bool valid = code <= 0x10FFFF && utf8proc_codepoint_valid(library_code(code));
  const auto size =
      utf8proc_encode_char(library_code(valid ? code : replacement_character), bytes.data());
  to.append(reinterpret_cast<const char*>(bytes.data()), static_cast<std::size_t>(size));
}

std::size_t count_characters(std::string_view text) {
  std::size_t count = 0;
  for_each_character(text, [&](char32_t) { ++count; });
  return count;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  for_each_character(text, [&](char32_t code) {
    width += static_cast<std::size_t>(utf8proc_charwidth(library_code(code)));
  });
  return width;
}

std::string_view unicode_category(char32_t code) {
  return utf8proc_category_string(library_code(code));
}

bool is_alphanumeric(char32_t code) {
  if (code < 0x80) {
    return is_alnum(static_cast<char>(code));
  }
  const char group = unicode_category(code).front();
  return group == 'L' || group == 'N';
}

std::string unicode_lower(std::string_view text) {
  std::string lower;
  lower.reserve(text.size());
  for_each_character(text, [&](char32_t code) {
    if (code < 0x80) {
      lower += to_lower(static_cast<char>(code));
    } else {
      append_utf8(lower, static_cast<char32_t>(utf8proc_tolower(library_code(code))));
    }
  });
  return lower;
}

std::string case_fold(std::string_view text) { return map_characters(text, UTF8PROC_CASEFOLD); }

std::string decompose(std::string_view text) {
  return map_characters(text, static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT));
}

std::optional<std::string> to_utf8(std::string_view bytes, const std::string& encoding) {
  iconv_t opened = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1) {
    return std::nullopt;
  }
  const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);
  std::string text;
  char* input = const_cast<char*>(bytes.data()); // iconv does not write through it
  std::size_t left = bytes.size();
  while (left > 0) {
    std::array<char, 4096> chunk{};
    char* output = chunk.data();
    std::size_t room = chunk.size();
    const bool stuck = iconv(opened, &input, &left, &output, &room) == SIZE_MAX && errno != E2BIG;
    text.append(chunk.data(), output);
    if (stuck && left > 0) {
      append_utf8(text, replacement_character);
      ++input;
      --left;
    }
  }
  return text;
}

std::string printable(std::string_view text) {
  std::string safe;
  safe.reserve(text.size());
  for_each_character(text, [&](char32_t code) {
    if (code >= 0x20 && code < 0x7F) {
      safe += static_cast<char>(code);
    } else if (code == '\t' || code == '\n' || code == '\r') {
      safe += ' ';
    } else {
      append_utf8(safe, steers_terminal(code) ? replacement_character : code);
    }
  });
  return safe;
}

} // namespace doclint
