#include "characters.h"
#include "directive.h"
#include "doclint/base/strings.h"
#include "doclint/syntax/rst/reader.h"
#include "lines.h"
#include "markers.h"

#include <algorithm>

namespace doclint::rst {
namespace {

/// The first three bytes of `.. `, `` _`x `` or `:name:`. It has no branches, so that the compiler
/// turns a loop over it into vector code.
constexpr unsigned char is_landmark(char a, char b, char c) {
  return static_cast<unsigned char>(((a == '.') & (b == '.') & ((c == ' ') | (c == '\t'))) |
                                    ((a == '_') & (b == '`')) |
                                    ((a == ':') & (b == 'n') & (c == 'a')));
}

std::size_t next_landmark(std::string_view text, std::size_t at) {
  constexpr std::size_t stride = 64;
  for (; at + stride + 2 <= text.size(); at += stride) {
    const char* bytes = text.data() + at;
    unsigned char any = 0;
    for (std::size_t i = 0; i < stride; ++i) {
      any |= is_landmark(bytes[i], bytes[i + 1], bytes[i + 2]);
    }
    if (any != 0) {
      break;
    }
  }
  for (; at + 2 < text.size(); ++at) {
    if (is_landmark(text[at], text[at + 1], text[at + 2]) != 0) {
      return at;
    }
  }
  return npos;
}

/// Longer than any name or path. A line that runs on is left to the parser.
constexpr std::size_t longest_skimmed_line = 400;

class Skimmer {
public:
  Skim skim;
  SkimDepth depth;

  void read(std::string_view text, std::size_t at) {
    std::string_view rest = text.substr(at, longest_skimmed_line);
    rest = rest.substr(0, rest.find('\n'));
    // Other text on the line may belong to another cell of a table.
    const bool starts_line = starts_its_line(text, at);
    if (rest.starts_with("_`")) {
      if (may_start_markup(text, at)) {
        add_name(rest.substr(2), rest.find('`', 2) - 2);
      }
    } else if (rest.starts_with(":name:")) {
      const std::string_view name = trim(rest.substr(rest.find(':', 1) + 1));
      add_name(name, starts_line && !name.empty() ? name.size() : npos);
    } else if (rest.starts_with("..")) {
      read_explicit_markup(trim(rest.substr(2)), starts_line);
    }
  }

private:
  static bool starts_its_line(std::string_view text, std::size_t at) {
    while (at > 0 && is_blank(text[at - 1])) {
      --at;
    }
    return at == 0 || text[at - 1] == '\n';
  }

  void add_name(std::string_view text, std::size_t size) {
    if (size > text.size() || contains(text.substr(0, size), '\\')) {
      skim.needs_parsing = true;
    } else {
      skim.names.push_back(normalize_name(text.substr(0, size)));
    }
  }

  void add_local_name(std::string_view name) {
    if (depth == SkimDepth::all_names) {
      skim.local_names.push_back(normalize_name(name));
    }
  }

  void read_target(std::string_view text) {
    if (text.starts_with('`')) {
      add_name(text.substr(1), text.find('`', 1) - 1);
      return;
    }
    std::size_t colon = text.find(':');
    while (colon != npos && colon + 1 < text.size() && !contains(" \t|\"", text[colon + 1])) {
      colon = text.find(':', colon + 1);
    }
    if (colon == npos || !trim_left(text.substr(colon + 1)).starts_with("http")) {
      add_name(text, colon);
    } else {
      add_local_name(text.substr(0, colon));
    }
  }

  void read_explicit_markup(std::string_view text, bool starts_line) {
    if (text.starts_with('_')) {
      read_target(text.substr(1));
    } else if (text.starts_with('|')) {
      add_local_name(text.substr(1, text.find('|', 1) - 1));
    } else if (text.starts_with('[')) {
      skim.names.push_back(normalize_name(text.substr(1, simple_name_end(text, 1) - 1)));
    } else if (const std::size_t marker = directive_marker(text)) {
      const std::string name = ascii_lower(trim_right(text.substr(0, marker - 2)));
      const std::string_view argument = trim_left(text.substr(marker));
      skim.has_glossary |= name == "glossary";
      skim.has_toctree |= name == "toctree" || name == "autosummary";
      skim.has_records = skim.has_records || record_kind(name);
      if (const std::string_view type = object_type(name); !type.empty()) {
        skim.object_types.emplace_back(type);
      }
      if (name == "include") {
        skim.needs_parsing |= !starts_line || argument.empty();
        skim.includes.emplace_back(argument);
      }
    }
  }
};

std::vector<std::string> skim_titles(std::string_view text) {
  std::vector<std::string> titles;
  std::string_view previous;
  for (const Line& line : split_lines(text)) {
    if (!previous.empty() && is_adornment(line.text)) {
      titles.push_back(normalize_name(previous));
    }
    previous = line.text;
  }
  return titles;
}

} // namespace

Skim skim_rst(std::string_view text, SkimDepth depth) {
  Skimmer skimmer{.depth = depth};
  for (std::size_t at = next_landmark(text, 0); at != npos; at = next_landmark(text, at + 1)) {
    skimmer.read(text, at);
  }
  if (depth == SkimDepth::all_names) {
    skimmer.skim.titles = skim_titles(text);
  }
  return std::move(skimmer.skim);
}

} // namespace doclint::rst
