#include "scanner.h"

#include "doclint/base/slugs.h"

#include <algorithm>

// What Markdown decides at the start of a line.
namespace doclint::doxygen {
namespace {

constexpr std::size_t code_indent = 4;
constexpr std::size_t shortest_fence = 3;

std::size_t width_of(std::string_view indentation) {
  std::size_t width = 0;
  for (const char c : indentation) {
    width += c == '\t' ? code_indent - width % code_indent : 1;
  }
  return width;
}

/// The length of a leading `- `, `-# `, `1. ` or `\li `, with the blanks after it.
std::size_t list_marker_size(std::string_view line) {
  const std::string_view marker = line.substr(0, line.find_first_of(" \t"));
  const bool numbered = marker.ends_with('.') && all_digits(marker.substr(0, marker.size() - 1));
  if (!numbered && !is_one_of(marker, "- -# + * > \\li @li <li>")) {
    return 0;
  }
  return line.size() - trim_left(line.substr(marker.size())).size();
}

struct LinkDefinition {
  std::string_view label;
  std::string_view destination;
};

/// `[label]: destination "title"`, where the destination may be a `\ref` command.
std::optional<LinkDefinition> definition_in(std::string_view line) {
  const std::size_t close = line.starts_with('[') ? line.find(']') : npos;
  if (close == npos || close == 1 || char_at(line, close + 1) != ':') {
    return std::nullopt;
  }
  const std::string_view rest = trim(line.substr(close + 2));
  const bool is_command = rest.starts_with("@ref ") || rest.starts_with("\\ref ");
  const std::string_view target = rest.substr(0, rest.find_first_of(is_command ? "\"" : " \t"));
  const std::string_view title = trim_left(rest.substr(target.size()));
  if (!title.empty() && !contains("\"'(", title.front())) {
    return std::nullopt;
  }
  return LinkDefinition{line.substr(1, close - 1), trim_right(target)};
}

bool is_underline(std::string_view line) {
  return line.size() > 1 &&
         (line.find_first_not_of('=') == npos || line.find_first_not_of('-') == npos);
}

} // namespace

void Scanner::collect_definitions() {
  if (!contains(text_, "]:")) {
    return;
  }
  const std::vector<std::string_view> lines = split(text_, '\n');
  for (std::size_t index = 0; index < lines.size(); ++index) {
    std::optional<LinkDefinition> definition = definition_in(trim_left(lines[index]));
    if (definition && definition->destination.empty() && index + 1 < lines.size()) {
      const std::string_view next = trim(lines[index + 1]);
      definition->destination = next.substr(0, next.find(' '));
    }
    if (definition && !definition->destination.empty()) {
      definitions_.emplace(ascii_lower(definition->label),
                           span_within(text_, definition->destination));
    }
  }
}

std::size_t Scanner::line(std::size_t at) {
  const std::size_t first = skip_blanks(at);
  const std::size_t end = end_of_line(first);
  if (first == end) {
    markup(at, end);
    after_blank_line_ = true;
    in_see_also_ = false;
    in_link_ = false;
    return end;
  }
  if (!syntax_.markdown || in_pre_) {
    return first;
  }
  const std::string_view content = text_.substr(first, end - first);
  const std::size_t indent = width_of(text_.substr(at, first - at));
  const bool opens_block = contains("\\@", content.front()) &&
                           is_one_of(run_of(first + 1).in(text_), "code verbatim dot f rst");
  if (const std::size_t after = fence(at, first); after != at) {
    return after;
  }
  if (after_blank_line_ && block_indent_ != npos && indent >= block_indent_ + code_indent &&
      !opens_block) {
    return markup(at, end);
  }
  if (definition_in(content)) {
    return markup(at, end);
  }
  heading(first, end);
  const std::size_t marker = list_marker_size(content);
  block_indent_ = indent + marker;
  after_blank_line_ = false;
  const std::string_view task = content.substr(marker, 3);
  if (marker > 0 && (task == "[ ]" || task == "[x]" || task == "[X]")) {
    return markup(first, first + marker + task.size());
  }
  return first;
}

std::size_t Scanner::fence(std::size_t at, std::size_t first) {
  const char mark = text_[first];
  if (mark != '`' && mark != '~') {
    return at;
  }
  const std::size_t info = std::min(text_.find_first_not_of(mark, first), text_.size());
  if (info - first < shortest_fence) {
    return at;
  }
  const std::size_t close = text_.find(text_.substr(first, info - first), info);
  after_blank_line_ = false;
  return markup(at, std::min(text_.find_first_not_of(mark, close), text_.size()));
}

void Scanner::heading(std::size_t first, std::size_t end) {
  const std::string_view content = trim_right(text_.substr(first, end - first));
  const std::size_t next = std::min(end + 1, text_.size());
  if (!content.starts_with('#') &&
      !is_underline(trim(text_.substr(next, end_of_line(next) - next)))) {
    return;
  }
  markup(first, first);
  forbid_edits_in_line(first);
  const std::size_t open = content.ends_with('}') ? content.rfind("{#") : npos;
  if (open == npos) {
    const std::size_t title = std::min(content.find_first_not_of("# "), content.size());
    declare(
        syntax_.heading_ids ? DeclarationKind::label : DeclarationKind::heading,
        github_slug(trim_right(content.substr(title, content.find_last_not_of('#') + 1 - title))),
        {first, end});
    return;
  }
  const Span id = run_of(first + open + 2, "-");
  const bool names_page = syntax_.is_page && block_indent_ == npos;
  declare(names_page ? DeclarationKind::title : DeclarationKind::label, id.in(text_), id);
}

} // namespace doclint::doxygen
