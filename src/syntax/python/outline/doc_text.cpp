#include "doclint/base/strings.h"
#include "doclint/base/unicode.h"
#include "doclint/syntax/python/outline.h"
#include "lines.h"

#include <algorithm>
#include <charconv>

namespace doclint::python {
namespace {

/// What the escape at the start of `rest` stands for, and its length.
std::pair<std::string, std::size_t> decode_escape(std::string_view rest) {
  const char letter = char_at(rest, 1);
  if (const std::size_t index = std::string_view("nt\\'\"abfrv").find(letter); index != npos) {
    return {std::string(1, "\n\t\\'\"     "[index]), 2};
  }
  if (const std::size_t index = std::string_view("xuU").find(letter); index != npos) {
    const std::string_view digits = rest.substr(2, std::size_t{2} << index);
    std::uint32_t code = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), code, 16);
    std::string decoded;
    append_utf8(decoded, code == 0 || code > 0x10FFFF ? replacement_character : code);
    return {decoded, 2 + digits.size()};
  }
  return letter == '\n' ? std::pair<std::string, std::size_t>("", 2)
                        : std::pair<std::string, std::size_t>("\\", 1);
}

void append_literal(MappedText& text, std::string_view source, std::string_view literal) {
  std::string_view body = string_body(literal);
  const bool is_raw = to_lower(literal[0]) == 'r';
  while (!body.empty()) {
    const std::size_t offset = span_within(source, body).begin;
    std::size_t size = is_raw ? body.size() : std::min(body.find('\\'), body.size());
    if (size > 0) {
      text.append(body.substr(0, size), offset,
                  is_raw ? Spelling::verbatim : Spelling::escaped_string);
    } else {
      const auto [decoded, written] = decode_escape(body);
      size = written;
      if (!decoded.empty()) {
        text.append_decoded(decoded, {offset, offset + size});
      }
    }
    body.remove_prefix(size);
  }
}

} // namespace

MappedText doc_text(std::string_view source, const Doc& doc) {
  MappedText raw;
  const bool is_comment = !doc.empty() && source[doc.front().begin] == '#';
  for (const Span part : doc) {
    if (is_comment) {
      raw.append(part.in(source).substr(2), part.begin + 2);
      raw.append_decoded("\n", {part.end, part.end});
    } else {
      append_literal(raw, source, part.in(source));
    }
  }
  const std::vector<std::string_view> lines = split(raw.text(), '\n');
  std::size_t margin = npos;
  for (std::size_t at = is_comment ? 0 : 1; at < lines.size(); ++at) {
    margin = trim(lines[at]).empty() ? margin : std::min(margin, indent_of(lines[at]));
  }
  MappedText text;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const Span line = span_within(raw.text(), lines[at]);
    const std::size_t begin = line.begin + std::min(indent_of(lines[at]), at == 0 ? npos : margin);
    if (const std::size_t end = std::min<std::size_t>(line.end + 1, raw.size()); begin < end) {
      text.append(raw, begin, end);
    }
  }
  return text;
}

} // namespace doclint::python
