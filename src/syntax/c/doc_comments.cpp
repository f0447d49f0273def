#include "doclint/base/strings.h"
#include "doclint/syntax/c/comments.h"

#include <algorithm>

namespace doclint {
namespace {

constexpr std::size_t opener_size = 3;

/// Separator lines such as `////` and `/***` are decoration.
bool is_doc(std::string_view comment) {
  const char marker = char_at(comment, 2);
  const char next = char_at(comment, opener_size);
  return marker == '!' || (marker == comment[1] && next != marker && next != '/');
}

bool is_trailing(std::string_view comment) { return char_at(comment, opener_size) == '<'; }

std::string_view after_opener(std::string_view comment) {
  return comment.substr(opener_size + (is_trailing(comment) ? 1 : 0));
}

/// A leading `*` is a margin only if most lines have one; otherwise it is a bullet or emphasis.
bool has_star_margin(const std::vector<std::string_view>& lines) {
  std::ptrdiff_t balance = 0;
  for (std::size_t index = 1; index < lines.size(); ++index) {
    if (const std::string_view line = trim_left(lines[index]); !line.empty()) {
      balance += line.front() == '*' ? 1 : -1;
    }
  }
  return balance >= 0;
}

std::string_view without_star_margin(std::string_view line) {
  const std::string_view rest = trim_left(line);
  if (!rest.starts_with('*')) {
    return line;
  }
  const std::size_t stars = std::min(rest.find_first_not_of('*'), rest.size());
  return rest.substr(stars == rest.size() || is_blank(rest[stars]) ? stars : 1);
}

std::size_t column_of(std::string_view source, std::size_t offset) {
  return offset - (source.rfind('\n', offset) + 1);
}

/// Without a margin, lines are indented relative to the comment's opener.
std::string_view without_indent(std::string_view line, std::size_t column) {
  return line.substr(std::min(column, line.size() - trim_left(line).size()));
}

DocComment block_comment(std::string_view source, Span span) {
  DocComment comment{.span = span, .trailing = is_trailing(span.in(source))};
  std::string_view body = after_opener(span.in(source));
  if (body.ends_with("*/")) {
    body.remove_suffix(2);
  }
  const std::vector<std::string_view> lines = split(body, '\n');
  const bool starred = has_star_margin(lines);
  const std::size_t column = starred ? 0 : column_of(source, span.begin);
  for (std::size_t index = 0; index < lines.size(); ++index) {
    std::string_view line = lines[index];
    if (index > 0) {
      line = starred ? without_star_margin(line) : without_indent(line, column);
    }
    Span piece = span_within(source, line);
    piece.end += index + 1 < lines.size() ? 1 : 0;
    comment.text.append(piece.in(source), piece.begin);
  }
  return comment;
}

/// Whether the `///` line at `span` carries on the run of lines in `run`.
bool continues(std::string_view source, const DocComment& run, Span span) {
  const std::string_view gap = Span(run.span.end, span.begin).in(source);
  if (source[run.span.begin + 1] != '/' || gap.find_first_not_of(" \t", 1) != npos) {
    return false;
  }
  return !run.trailing || is_trailing(span.in(source)) ||
         column_of(source, span.begin) >= column_of(source, run.span.begin);
}

void add_line(std::string_view source, Span span, std::vector<DocComment>& comments) {
  if (!comments.empty() && continues(source, comments.back(), span)) {
    comments.back().text.append("\n", comments.back().span.end);
    comments.back().span.end = span.end;
  } else {
    comments.push_back({.span = span, .trailing = is_trailing(span.in(source))});
  }
  const std::string_view body = after_opener(span.in(source));
  comments.back().text.append(body, span_within(source, body).begin);
}

} // namespace

std::vector<DocComment> c_doc_comments(std::string_view source) {
  std::vector<DocComment> comments;
  for (const Span span : c_comment_spans(source)) {
    if (!is_doc(span.in(source))) {
      continue;
    }
    if (source[span.begin + 1] == '*') {
      comments.push_back(block_comment(source, span));
    } else {
      add_line(source, span, comments);
    }
  }
  return comments;
}

} // namespace doclint
