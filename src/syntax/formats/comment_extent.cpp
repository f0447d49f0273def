#include "doclint/syntax/formats/formats.h"

#include "doclint/base/strings.h"
#include "doclint/syntax/python/outline.h"

#include <algorithm>

namespace doclint {
namespace {

/// Goes through the lines of a text.
struct LineCursor {
  std::string_view text;
  std::size_t at;

  bool has_line() const { return at < text.size(); }
  std::string_view line() const { return text.substr(at, text.find('\n', at) - at); }
  void next() { at = std::min(at + line().size() + 1, text.size()); }
  template <class Test> void skip_while(const Test& test) {
    while (has_line() && test(line())) {
      next();
    }
  }
  void skip_through(std::string_view closer) {
    at = std::min(text.find(closer, at), text.size());
    next();
  }
};

bool is_blank_line(std::string_view line) { return trim(line).empty(); }
bool has_text(std::string_view line) { return !is_blank_line(line); }

/// A paragraph, with what is indented under it: a directive's body, a list item's paragraphs.
void skip_indented_block(LineCursor& lines) {
  const std::size_t indent = indent_of(lines.line());
  lines.skip_while(has_text);
  lines.skip_while([&](auto line) { return is_blank_line(line) || indent_of(line) > indent; });
}

/// The comments and attributes of one item, and its first line, which may end in `///<`.
void skip_documented_item(LineCursor& lines) {
  while (lines.has_line()) {
    const std::string_view line = trim(lines.line());
    if (line.starts_with("/*")) {
      lines.skip_through("*/");
    } else if (line.starts_with("#[") || line.starts_with("#![")) {
      lines.skip_while([](auto part) { return !contains(part, ']'); });
      lines.next();
    } else {
      lines.next();
      if (!line.starts_with("//")) {
        return;
      }
    }
  }
}

/// Built pages have few blank lines, so their block is an element.
void skip_element(LineCursor& lines) {
  const std::string_view start = trim_left(lines.line());
  const std::string_view name = start.substr(1, start.find_first_of(" \t\r>/") - 1);
  const std::string_view text = lines.text;
  const std::size_t first = span_within(text, start).begin;
  std::size_t depth = 0;
  const bool is_void = is_one_of(ascii_lower(name), "area base embed img link meta source track");
  for (std::size_t at = first; !is_void && at != npos; at = text.find('<', at + 1)) {
    const bool closes = char_at(text, at + 1) == '/';
    const std::string_view tag = text.substr(at + (closes ? 2 : 1));
    if (starts_ignoring_case(tag, name) && !is_word(char_at(tag, name.size()))) {
      depth = closes ? depth - 1 : depth + 1;
      if (depth == 0) {
        lines.at = at;
        return;
      }
    }
  }
  lines.skip_through(">");
}

/// A `#` comment covers a statement with its docstring. One of RST in a docstring covers a block.
Span extent_in_python(std::string_view text, std::size_t line_start, Span comment) {
  if (char_at(text, comment.begin - 1) != '#') {
    LineCursor lines{text.substr(0, comment.end), line_start};
    lines.next();
    lines.skip_while(is_blank_line);
    skip_indented_block(lines);
    return {line_start, lines.at};
  }
  const std::string_view before = trim(text.substr(line_start, comment.begin - 1 - line_start));
  if (const std::optional<Span> docstring = python::docstring_before(text, comment.begin - 1)) {
    return {docstring->begin, comment.end};
  }
  if (before.starts_with("#:")) {
    return {line_start, comment.end};
  }
  return {line_start, std::max<std::size_t>(comment.end,
                                            python::end_of_documented_statement(text, line_start))};
}

} // namespace

Span extent_of_directive(std::string_view text, Span directive, Span comment, Format format) {
  const std::size_t line_start = text.rfind('\n', directive.begin) + 1;
  if (format == Format::python) {
    return extent_in_python(text, line_start, comment);
  }
  // In a doc comment, the directive is part of a text that goes on after it.
  const bool is_in_docs = is_code(format) && contains("/*!", char_at(text, comment.begin + 2));
  LineCursor lines{text, is_in_docs ? directive.end : comment.end};
  std::string_view after = lines.line();
  if (is_in_docs) {
    after = after.substr(std::min(after.find("-->"), after.size()));
  }
  lines.next();
  // The brace of MDX's `{/* */}` is part of the comment.
  const std::size_t opening = text[comment.begin] == '{'
                                  ? std::max<std::size_t>(comment.begin, line_start)
                                  : directive.begin;
  if (!without_margin(text.substr(line_start, opening - line_start)).empty() ||
      !without_margin(after).empty()) {
    return {line_start, lines.at};
  }

  const auto is_doc_line = [&](std::string_view line) {
    return comment.end > lines.at || trim(line).starts_with("//");
  };
  if (is_in_docs && is_doc_line(lines.line())) {
    lines.skip_while([&](auto line) { return is_doc_line(line) && without_margin(line).empty(); });
    lines.skip_while([&](auto line) { return is_doc_line(line) && !without_margin(line).empty(); });
    return {line_start, lines.at};
  }
  lines.skip_while(is_blank_line);
  if (is_code(format)) {
    skip_documented_item(lines);
  } else if (is_built(format) && trim_left(lines.line()).starts_with('<')) {
    skip_element(lines);
  } else {
    skip_indented_block(lines);
  }
  return {line_start, lines.at};
}

} // namespace doclint
