#include "doclint/base/strings.h"
#include "doclint/base/unicode.h"
#include "doclint/syntax/rust/outline.h"

#include <algorithm>

namespace doclint::rust {
namespace {

struct Escape {
  std::string meaning;
  std::size_t end;
};

/// `\x41` or `\u{e9}`, whose digits start at `from`.
Escape read_code_escape(std::string_view literal, std::size_t from, std::size_t most_digits) {
  char32_t code = 0;
  std::size_t end = from;
  for (std::size_t digits = 0; digits < most_digits; ++end) {
    if (const int value = hex_value(char_at(literal, end)); value >= 0) {
      code = code * 16 + static_cast<char32_t>(value);
      ++digits;
    } else if (char_at(literal, end) != '_') {
      break;
    }
  }
  Escape escape{{}, std::min(end, literal.size())};
  append_utf8(escape.meaning, code);
  return escape;
}

Escape read_escape(std::string_view literal, std::size_t backslash) {
  const std::size_t after = std::min(backslash + 2, literal.size());
  switch (const char letter = char_at(literal, backslash + 1)) {
  case 'n':
    return {"\n", after};
  case 't':
    return {"\t", after};
  case 'r': // only seen before `\n`, in bindings made from headers with CR LF
    return {"", after};
  case '0':
    return {std::string(1, '\0'), after};
  case '\n':
    return {"", std::min(literal.find_first_not_of(" \t\n", after), literal.size())};
  case 'x':
    return read_code_escape(literal, after, 2);
  case 'u': {
    Escape escape = read_code_escape(literal, after + 1, 6);
    escape.end += char_at(literal, escape.end) == '}' ? 1 : 0;
    return escape;
  }
  default:
    return {std::string(1, letter), after};
  }
}

void append_unescaped(MappedText& to, const DocPiece& piece) {
  for (std::size_t from = 0; from < piece.text.size();) {
    const std::size_t backslash = std::min(piece.text.find('\\', from), piece.text.size());
    to.append(piece.text.substr(from, backslash - from), piece.offset + from,
              Spelling::escaped_string);
    if (backslash == piece.text.size()) {
      return;
    }
    const Escape escape = read_escape(piece.text, backslash);
    to.append_decoded(escape.meaning, {piece.offset + backslash, piece.offset + escape.end},
                      Spelling::escaped_string);
    from = escape.end;
  }
}

struct DocLine {
  std::string_view text;
  bool is_comment;
};
using DocLines = std::vector<DocLine>;

bool is_empty_line(const DocLine& line) { return trim(line.text).empty(); }
bool is_all_stars(const DocLine& line) { return line.text.find_first_not_of('*') == npos; }
std::size_t indent_of(const DocLine& line) { return line.text.find_first_not_of(" \t"); }

/// Removes the `*` margin of a block comment, if all its lines have it in one column.
void remove_star_margin(std::span<DocLine> lines) {
  std::span<DocLine> body = lines;
  if (!body.empty() && !trim_left(body.front().text).starts_with('*')) {
    body = body.subspan(1);
  }
  while (!body.empty() && is_empty_line(body.front())) {
    body = body.subspan(1);
  }
  while (!body.empty() && is_empty_line(body.back())) {
    body = body.first(body.size() - 1);
  }
  if (body.empty()) {
    return;
  }
  const std::size_t column = indent_of(body.front());
  if (!std::ranges::all_of(body, [&](const DocLine& line) {
        return indent_of(line) == column && char_at(line.text, column) == '*';
      })) {
    return;
  }
  const std::string_view margin = body.front().text.substr(0, column);
  for (DocLine& line : lines) {
    if (line.text.starts_with(margin)) {
      line.text.remove_prefix(column);
      if (line.text == "*" || line.text.starts_with("* ") || line.text.starts_with("**")) {
        line.text.remove_prefix(1);
      }
    }
  }
}

void add_lines(DocLines& lines, std::string_view fragment, DocSyntax syntax) {
  const bool is_comment = syntax == DocSyntax::line_comment || syntax == DocSyntax::block_comment;
  if (!contains(fragment, '\n')) {
    lines.push_back({fragment, is_comment});
    return;
  }
  DocLines own;
  for (const std::string_view line : split(fragment, '\n')) {
    own.push_back({line, is_comment});
  }
  if (own.back().text.empty()) {
    own.pop_back();
  }
  std::span<DocLine> kept = own;
  if (kept.size() > 1 && is_all_stars(kept.front())) {
    kept = kept.subspan(1);
  }
  if (kept.size() > 1 && !kept.back().text.empty() && is_all_stars(kept.back())) {
    kept = kept.first(kept.size() - 1);
  }
  if (syntax == DocSyntax::block_comment) {
    remove_star_margin(kept);
  }
  lines.insert(lines.end(), kept.begin(), kept.end());
}

void remove_common_indent(DocLines& lines) {
  // `/// text` starts with a space and `#[doc = "text"]` does not. Where an item has both,
  // rustdoc counts the attribute as indented by one more.
  const bool has_comments = std::ranges::any_of(lines, &DocLine::is_comment);
  const auto bonus = [&](const DocLine& line) {
    return has_comments && !line.is_comment ? 1U : 0U;
  };
  std::size_t common = npos;
  for (const DocLine& line : lines) {
    if (!is_empty_line(line)) {
      common = std::min(common, indent_of(line) + bonus(line));
    }
  }
  for (DocLine& line : lines) {
    if (common > 0 && !is_empty_line(line)) {
      line.text.remove_prefix(common - bonus(line));
    }
  }
}

} // namespace

MappedText join_docs(std::span<const DocPiece> pieces) {
  MappedText written;
  std::vector<std::pair<Span, DocSyntax>> fragments;
  for (const DocPiece& piece : pieces) {
    if (!piece.continues || fragments.empty()) {
      fragments.emplace_back(Span(written.size(), written.size()), piece.syntax);
    }
    if (piece.syntax == DocSyntax::string) {
      append_unescaped(written, piece);
    } else {
      written.append(piece.text, piece.offset);
    }
    fragments.back().first.end = static_cast<std::uint32_t>(written.size());
  }

  DocLines lines;
  for (const auto& [span, syntax] : fragments) {
    add_lines(lines, span.in(written.text()), syntax);
  }
  remove_common_indent(lines);

  MappedText joined;
  std::size_t line_end = pieces.empty() ? 0 : pieces.front().offset;
  for (const DocLine& line : lines) {
    if (!line.text.empty()) {
      const Span span = span_within(written.text(), line.text);
      joined.append(written, span.begin, span.end);
      line_end = written.to_file(span).end;
    }
    joined.append_decoded("\n", {line_end, line_end});
  }
  return joined;
}

} // namespace doclint::rust
