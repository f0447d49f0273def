#include "doclint/fs/git_config.h"

#include "doclint/base/strings.h"

namespace doclint {
namespace {

/// Takes a value off the front of `text`: quotes, escapes, continued lines and comments.
std::string take_value(std::string_view& text) {
  std::string value;
  std::size_t kept = 0;
  bool is_quoted = false;
  for (; !text.empty() && text[0] != '\n' && (is_quoted || !contains("#;", text[0]));
       text.remove_prefix(1)) {
    if (text[0] == '"') {
      is_quoted = !is_quoted;
    } else if (text[0] == '\\' && text.size() > 1) {
      text.remove_prefix(1);
      value.append(text[0] == '\n' ? 0 : 1, text[0]);
      kept = value.size();
    } else if (is_quoted || !is_blank(text[0])) {
      kept = (value += text[0]).size();
    } else if (!value.empty()) {
      value += text[0];
    }
  }
  return value.substr(0, kept);
}

} // namespace

std::vector<GitSetting> parse_git_config(std::string_view whole) {
  std::vector<GitSetting> settings;
  std::string_view section;
  for (std::string_view text = trim_left(whole); !text.empty(); text = trim_left(text)) {
    if (text[0] == '[') {
      section = text.substr(1, text.find_first_of("]\n") - 1);
      text.remove_prefix(std::min(text.size(), section.size() + 2));
      continue;
    }
    const auto offset = static_cast<std::size_t>(text.data() - whole.data());
    const std::string_view key = text.substr(0, text.find_first_of("=#;\n"));
    text.remove_prefix(key.size());
    if (text.starts_with('=')) {
      text.remove_prefix(1);
      settings.push_back({std::string(section), ascii_lower(trim(key)), take_value(text), offset});
    }
    text.remove_prefix(std::min(text.size(), text.find('\n')));
  }
  return settings;
}

} // namespace doclint
