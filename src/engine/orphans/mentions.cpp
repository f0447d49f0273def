#include "mentions.h"

#include "doclint/base/paths.h"
#include "doclint/base/url.h"

#include <algorithm>

namespace doclint {
namespace {

/// How many parts at the end of a path are compared.
constexpr std::size_t most_parts = 6;
constexpr std::size_t longest_mention = 1024;

bool is_path_character(char c) { return is_word(c) || contains("-./@+~%", c); }
bool is_quote(char c) { return contains("\"'`", c); }

/// `a/b` for `a/b.md`, `a/b/` and `a/b/index.html`. A picture keeps its extension.
std::string_view route_of_file(std::string_view path) {
  if (is_one_of(extension_of(path), ".htm .html .ipynb .markdown .md .mdx .rst")) {
    path = without_extension(path);
    if (contains(path, '/') && is_one_of(file_name_of(path), "README _index index")) {
      path = path.substr(0, path.rfind('/'));
    }
  }
  return path.substr(0, path.find_last_not_of('/') + 1);
}

/// `a/b/c`, `b/c` and `c`.
std::vector<std::string_view> ends_of(std::string_view path) {
  std::vector<std::string_view> ends;
  for (std::size_t end = path.size(); end > 0 && end != npos && ends.size() < most_parts;) {
    end = path.rfind('/', end - 1);
    ends.push_back(path.substr(end + 1));
  }
  std::ranges::reverse(ends);
  return ends;
}

bool stands_as_value(std::string_view before, std::string_view after) {
  const std::string_view lead = before.substr(0, before.find_last_not_of(" \t") + 1);
  const bool ends_line = after.substr(std::min(after.find_first_not_of(" \t"), after.size()), 1)
                             .find_first_not_of('\n') == npos;
  if (!before.empty() && contains("\"'=<(", before.back())) {
    return before.back() == '=' || contains("\"'>)#?", char_at(after, 0));
  }
  const bool is_indented = lead.ends_with('\n') && lead.size() < before.size();
  return ends_line && (is_indented || lead.ends_with(':') || lead.ends_with(" -"));
}

bool goes_on_computed(std::string_view word, std::string_view after) {
  const bool is_joined = is_quote(char_at(after, 0)) &&
                         (char_at(after, 1) == '+' || contains("+~", char_at(after, 2)));
  // `docs/*` is more often a filter of a build or of CI than a list of pictures.
  const std::string_view ending = after.substr(0, std::string_view("*.jpeg'").size());
  const bool is_pattern =
      ending.starts_with("*.") && is_picture(ending.substr(0, ending.find_first_of("\"'` \n")));
  return contains(word, '/') && (contains("${", char_at(after, 0)) || is_joined || is_pattern);
}

} // namespace

bool is_picture(std::string_view path) {
  return is_one_of(ascii_lower(extension_of(path)), ".apng .avif .gif .jpeg .jpg .png .svg .webp");
}

void for_each_mention(std::string_view text, const std::function<void(const Mention&)>& visit) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t begin = at;
    while (at < text.size() && is_path_character(text[at])) {
      ++at;
    }
    if (at == begin || at - begin > longest_mention) {
      continue;
    }
    const std::string_view word = text.substr(begin, at - begin);
    const std::string_view before = text.substr(0, begin);
    visit({word, stands_as_value(before, text.substr(at)), goes_on_computed(word, text.substr(at)),
           begin > 0 && is_quote(before.back()) && char_at(text, at) == before.back()});
    // A name with spaces reaches back to its quote or its key.
    if (before.ends_with(' ') && is_picture(word)) {
      const std::size_t from = begin - std::min(begin, longest_mention);
      const std::size_t start = from + before.substr(from).find_last_of("\"'(=:\n") + 1;
      visit({trim(text.substr(start, at - start))});
    }
  }
}

Mention mention_of_link(std::string_view target) {
  const std::string_view path = target.substr(0, target.find_first_of("#?"));
  const std::size_t last_gap = path.find_last_of("$*{}");
  // `{{ base }}/a.png` is known by its end.
  if (last_gap == npos || contains(path.substr(last_gap), '/')) {
    return {path.substr(last_gap + 1), true, false, true};
  }
  const std::size_t gap = path.find_first_of("$*{", path.rfind('/') + 1);
  return {path.substr(0, gap), true, true};
}

NamedFiles::NamedFiles(const std::vector<std::string>& paths) {
  for (const std::string& path : paths) {
    for (const std::string_view end : ends_of(route_of_file(path))) {
      by_route_.emplace(end, path);
    }
    for (const std::string_view end : ends_of(path)) {
      by_path_.emplace(end, path);
    }
  }
}

std::vector<std::string_view> NamedFiles::meant_by(const Mention& mention) const {
  const std::string decoded = percent_decode(mention.text);
  if (mention.is_start) {
    return starting_with(decoded);
  }
  std::vector<std::string_view> files;
  for (const std::string_view end : ends_of(route_of_file(decoded))) {
    const auto [first, last] = by_route_.equal_range(end);
    for (auto file = first; file != last; ++file) {
      files.push_back(file->second);
    }
    if (!files.empty()) {
      break;
    }
  }
  return files;
}

std::vector<std::string_view> NamedFiles::starting_with(std::string_view start) const {
  std::vector<std::string_view> files;
  for (const std::string_view end : ends_of(start)) {
    // Without its folder, the start of a name says too little.
    if (end.size() < 2 || (contains(start, '/') && !contains(end, '/') && !end.ends_with('.'))) {
      break;
    }
    for (auto file = by_path_.lower_bound(end);
         file != by_path_.end() && file->first.starts_with(end); ++file) {
      // What is computed is taken for a file's name, or `docs/${page}` would mean every file.
      if (file->first.find('/', end.size()) == npos) {
        files.push_back(file->second);
      }
    }
    if (!files.empty()) {
      break;
    }
  }
  return files;
}

} // namespace doclint
