#include "extension_syntax.h"

#include "doclint/base/strings.h"

#include <algorithm>
#include <array>

namespace doclint::markdown {
namespace {

constexpr std::array<std::string_view, 12> directive_marks{":::",    "!!! ",  "??? ",   "???+ ",
                                                           "=== \"", "===! ", "===+ ",  "/// ",
                                                           "//// ",  "<<< ",  "--8<--", "{!"};

/// `:badge[new]`, `::video[Title]`
bool follows_directive_name(std::string_view before) {
  std::size_t name = before.size();
  while (name > 0 && (is_alnum(before[name - 1]) || before[name - 1] == '-')) {
    --name;
  }
  return is_alpha(char_at(before, name)) && char_at(before, name - 1) == ':' &&
         !is_word(char_at(before, before.find_last_not_of(':', name - 1)));
}

/// Pandoc's `[@doe]`, `[-@doe]` and `[see @doe, p. 3]`.
bool is_citation(std::string_view inside) {
  const std::size_t mark = inside.find('@');
  return mark != npos && !is_word(char_at(inside, mark - 1)) && char_at(inside, mark - 1) != '/';
}

/// GitLab's `[+ added +]` and `[- removed -]`, and a progress bar such as `[=40% "text"]`.
bool is_decoration(std::string_view inside) {
  return inside.size() > 2 &&
         ((contains("+-", inside.front()) && inside.back() == inside.front()) ||
          (inside.front() == '=' && is_digit(inside[1])));
}

} // namespace

bool is_directive_line(std::string_view line) {
  return std::ranges::any_of(directive_marks,
                             [&](std::string_view mark) { return line.starts_with(mark); }) ||
         (line.starts_with("*[") && line.find("]:") != npos && line.find("]:") == line.find(']'));
}

bool is_module_line(std::string_view line) {
  return (line.starts_with("import ") && line.find_first_of("{\"'") != npos) ||
         (line.starts_with("export ") && line.find_first_of("{=") != npos);
}

bool takes_options(std::string_view line) {
  return line.starts_with("::: ") || line.starts_with("///");
}

std::size_t options_end(std::string_view text, std::size_t line_end, std::size_t indent,
                        bool may_hold_blank_lines) {
  for (std::size_t begin = line_end + 1; begin < text.size();) {
    const std::string_view line = text.substr(begin, text.find('\n', begin) - begin);
    const bool is_empty = trim(line).empty();
    if (is_empty ? !may_hold_blank_lines : indent_of(line) <= indent) {
      break;
    }
    begin += line.size() + 1;
    line_end = is_empty ? line_end : begin - 1;
  }
  return line_end;
}

Span extension_brackets(std::string_view text, std::size_t open) {
  const std::size_t close = text.find_first_of("[]", open + 1);
  if (char_at(text, close) != ']') {
    return {};
  }
  const std::string_view before = text.substr(0, open);
  const std::string_view inside = text.substr(open + 1, close - open - 1);
  const char after = char_at(text, close + 1);
  const bool is_wiki_link =
      before.ends_with('[') && after == ']' && !is_word(char_at(text, open - 2));
  const bool is_inline_footnote = before.ends_with('^');
  const bool is_alert = inside.starts_with('!');
  const bool has_attributes = after == '{';
  return is_wiki_link || is_inline_footnote || is_alert || has_attributes || is_citation(inside) ||
                 is_decoration(inside) || follows_directive_name(before)
             ? Span(open, close + 1)
             : Span();
}

} // namespace doclint::markdown
