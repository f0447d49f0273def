// toml++ is compiled here, because the system's build of it knows only TOML 1.0.
#define TOML_IMPLEMENTATION
// Ill-formed input such as a lone `[` fails its assertions, which NDEBUG would turn into promises
// to the optimiser. Without them it goes on to report the error.
#pragma push_macro("NDEBUG")
#undef NDEBUG
#define TOML_ASSERT(condition) static_cast<void>(0)
#include "doclint/fs/toml.h"
#pragma pop_macro("NDEBUG")

#include "doclint/base/line_index.h"
#include "doclint/base/strings.h"
#include "doclint/fs/file_system.h"

#include <algorithm>
#include <vector>

namespace doclint {
namespace {

/// The offset of the last byte of the string that opens at `at`.
std::size_t toml_string_end(std::string_view text, std::size_t at) {
  const char quote = text[at];
  const std::string triple(3, quote);
  const bool is_multiline = text.substr(at).starts_with(triple);
  for (at += is_multiline ? 3 : 1; at < text.size(); ++at) {
    if (text[at] == '\\' && quote == '"') {
      ++at;
    } else if (!is_multiline && text[at] == quote) {
      return at;
    } else if (is_multiline && text.substr(at).starts_with(triple)) {
      // The string's own last quotes may stand right before the closing three.
      return std::min(text.find_first_not_of(quote, at), text.size()) - 1;
    }
  }
  return text.size();
}

/// Where the nesting passes the limit, or npos. toml++ counts brackets, but not the dots of keys.
std::size_t find_deep_toml(std::string_view text) {
  std::vector<std::size_t> open_brackets; // the depth inside each
  std::size_t depth = 0;
  const auto start_next_value = [&] { depth = open_brackets.empty() ? 0 : open_brackets.back(); };
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '"' || c == '\'') {
      at = toml_string_end(text, at);
    } else if (c == '#') {
      at = std::min(text.find('\n', at), text.size()) - 1;
    } else if (c == '.') {
      ++depth;
    } else if (c == '[' || c == '{') {
      open_brackets.push_back(++depth);
    } else if ((c == ']' || c == '}') && !open_brackets.empty()) {
      open_brackets.pop_back();
      start_next_value();
    } else if (c == ',' || (c == '\n' && open_brackets.empty())) {
      start_next_value();
    }
    if (depth > max_toml_depth) {
      return at;
    }
  }
  return npos;
}

} // namespace

toml::table read_toml(const FileSystem& files, const std::string& path) {
  return parse_toml(files.read_text(path));
}

toml::table parse_toml(std::string_view text) {
  if (const std::size_t at = find_deep_toml(text); at != npos) {
    const Position place = LineIndex(text).position(at);
    const std::string problem = "keys and values are nested deeper than the limit of " +
                                std::to_string(max_toml_depth) + " levels";
    throw TomlTooDeep(problem.c_str(),
                      toml::source_position{static_cast<toml::source_index>(place.line),
                                            static_cast<toml::source_index>(place.column)});
  }
  return toml::parse(text);
}

} // namespace doclint
