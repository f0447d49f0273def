// Questions about single statements, which need no outline.

#include "doclint/base/strings.h"
#include "doclint/syntax/python/outline.h"
#include "lines.h"

#include <algorithm>

namespace doclint::python {
namespace {

Span span_of_line(std::string_view source, const LogicalLine& line) {
  return {span_within(source, line.pieces.front().text).begin,
          span_within(source, line.pieces.back().text).end};
}

} // namespace

std::vector<Span> comment_spans(std::string_view source) {
  std::vector<Span> spans;
  LineReader lines(source);
  LogicalLine line;
  for (bool has_line = true; has_line;) {
    has_line = lines.next(line);
    spans.insert(spans.end(), line.comments.begin(), line.comments.end());
    if (is_plain_string(line.pieces)) {
      for (const Piece& piece : line.pieces) {
        spans.push_back(span_within(source, string_body(piece.text)));
      }
    }
  }
  std::ranges::sort(spans);
  return spans;
}

std::size_t end_of_documented_statement(std::string_view source, std::size_t offset) {
  LineReader lines(source, offset);
  LogicalLine line;
  while (lines.next(line) && line.pieces.front().text == "@") {
  }
  if (line.pieces.empty()) {
    return offset;
  }
  const std::size_t end =
      std::min(source.find('\n', span_of_line(source, line).end), source.size());
  const bool has_doc =
      !is_plain_string(line.pieces) && lines.next(line) && is_plain_string(line.pieces);
  return has_doc ? span_of_line(source, line).end : end;
}

std::optional<Span> docstring_before(std::string_view source, std::size_t offset) {
  const std::size_t line_start = source.rfind('\n', offset) + 1;
  const std::string_view line = source.substr(line_start, offset - line_start);
  for (const std::string_view quotes : {R"(""")", "'''"}) {
    const std::size_t column = line.rfind(quotes);
    if (column == npos) {
      continue;
    }
    const std::string_view after = trim(line.substr(column + quotes.size()));
    const std::size_t begin = source.substr(0, line_start + column).rfind(quotes);
    if (begin != npos && (after.empty() || after.starts_with('#'))) {
      return Span(begin, line_start + column + quotes.size());
    }
  }
  return std::nullopt;
}

std::vector<std::string> search_path_literals(std::string_view source) {
  std::vector<std::string> paths;
  LineReader lines(source);
  for (LogicalLine line; lines.next(line);) {
    if (text_at(line.pieces, 0) != "sys" || text_at(line.pieces, 2) != "path") {
      continue;
    }
    std::string path = ".";
    for (const Piece& piece : line.pieces) {
      if (piece.is_string()) {
        path += "/" + std::string(string_body(piece.text));
      }
    }
    paths.push_back(std::move(path));
  }
  return paths;
}

std::map<std::string, std::uint32_t, std::less<>> string_literals(std::string_view source) {
  std::map<std::string, std::uint32_t, std::less<>> strings;
  LineReader lines(source);
  for (LogicalLine line; lines.next(line);) {
    for (const Piece& piece : line.pieces) {
      if (piece.is_string()) {
        strings.emplace(string_body(piece.text), span_within(source, piece.text).begin);
      }
    }
  }
  return strings;
}

} // namespace doclint::python
