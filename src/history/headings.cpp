#include "headings.h"

#include "doclint/base/slugs.h"

#include <algorithm>

namespace doclint {
namespace {

bool is_underline(std::string_view line) {
  line = trim_right(line);
  return line.size() >= 3 && !is_word(line[0]) && !is_space(line[0]) && line != "```" &&
         line.find_first_not_of(line[0]) == npos;
}

} // namespace

std::string_view title_at(TextLines lines, std::size_t at) {
  const std::string_view line = trim(lines[at]);
  if (is_underline(line)) {
    return {};
  }
  if (const std::size_t marks = line.find_first_not_of('#');
      marks > 0 && is_blank(char_at(line, marks))) {
    return trim(line.substr(marks, line.find_last_not_of('#') + 1 - marks));
  }
  return at + 1 < lines.size() && is_underline(lines[at + 1]) ? line : std::string_view();
}

std::string_view label_in(std::string_view line) {
  line = trim(line);
  if (line.starts_with(".. _") && line.ends_with(':')) {
    return line.substr(4, line.size() - 5);
  }
  return line.starts_with('(') && line.ends_with(")=") ? line.substr(1, line.size() - 3)
                                                       : std::string_view();
}

bool ends_in_id_mark(std::string_view lead) {
  static const auto marks = split("{#|{ #|{: #| id=\"| name=\"|:name: |:label: ", '|');
  constexpr std::size_t longest_command = 16;
  const std::string_view end = lead.substr(lead.size() - std::min(lead.size(), longest_command));
  const std::size_t command = end.find_last_of("\\@");
  return std::ranges::any_of(marks, [&](std::string_view mark) { return lead.ends_with(mark); }) ||
         (command != npos &&
          is_one_of(trim_right(end.substr(command + 1)),
                    "anchor defgroup page paragraph section subsection subsubsection"));
}

bool is_content(TextLines lines, std::size_t at) {
  return !trim(lines[at]).empty() && !is_underline(lines[at]) && title_at(lines, at).empty() &&
         label_in(lines[at]).empty();
}

std::uint64_t section_hash(TextLines lines, std::size_t heading) {
  // The bound keeps a page of nothing but headings linear.
  constexpr std::size_t most_empty_lines = 50;
  std::uint64_t hash = 0;
  for (std::size_t at = heading + 1; at < lines.size(); ++at) {
    if (hash == 0 ? at > heading + most_empty_lines : !title_at(lines, at).empty()) {
      break;
    }
    if (is_content(lines, at)) {
      hash = hash * 31 + stable_hash(trim(lines[at]));
    }
  }
  return hash;
}

std::vector<std::string> spellings_of_title(std::string_view title) {
  // The last but one is Jupyter's.
  return {github_slug(title), mkdocs_slug(title),           vitepress_slug(title),
          mdbook_slug(title), replace_all(title, " ", "-"), std::string(title)};
}

} // namespace doclint
