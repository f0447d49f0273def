#include "doclint/fs/ignore_rules.h"

#include "doclint/base/paths.h"
#include "doclint/base/strings.h"

#include <re2/re2.h>

#include <algorithm>
#include <mutex>

namespace doclint {
namespace {

constexpr std::string_view glob_syntax = "*?[\\";

std::string quote_byte(char c) { return RE2::QuoteMeta(re2::StringPiece(&c, 1)); }

/// Translates the class that opens at `at`, and leaves `at` on its `]`. False if it never closes.
bool translate_class(std::string_view glob, std::size_t& at, std::string& regex) {
  const bool negated = contains("!^", char_at(glob, at + 1));
  regex += negated ? "[^/" : "[";
  at += negated ? 2 : 1;
  for (const std::size_t first = at; at < glob.size(); ++at) {
    if (glob[at] == ']' && at > first) {
      regex += ']';
      return true;
    }
    const std::size_t name_end = glob.substr(at).starts_with("[:") ? glob.find(":]", at + 2) : npos;
    if (name_end != npos) {
      regex += glob.substr(at, name_end + 2 - at);
      at = name_end + 1;
    } else if (glob[at] == '-' && at > first && char_at(glob, at + 1) != ']') {
      regex += '-';
    } else {
      at += glob[at] == '\\' ? 1 : 0;
      regex += quote_byte(char_at(glob, at));
    }
  }
  return false;
}

/// Translates the run of stars at `at`, and leaves `at` on the last byte that it used.
void translate_stars(std::string_view glob, std::size_t& at, std::string& regex) {
  const std::size_t end = std::min(glob.find_first_not_of('*', at), glob.size());
  const bool crosses = end - at > 1 && (at == 0 || glob[at - 1] == '/');
  at = end - 1;
  if (crosses && end == glob.size()) {
    regex += ".+";
  } else if (crosses && glob[end] == '/') {
    regex += "(?:.*/)?";
    ++at;
  } else {
    regex += "[^/]*";
  }
}

/// Null if the glob is not valid.
std::unique_ptr<RE2> compile_glob(std::string_view glob) {
  std::string regex;
  for (std::size_t at = 0; at < glob.size(); ++at) {
    if (glob[at] == '*') {
      translate_stars(glob, at, regex);
    } else if (glob[at] == '?') {
      regex += "[^/]";
    } else if (glob[at] == '[') {
      if (!translate_class(glob, at, regex)) {
        return nullptr;
      }
    } else {
      at += glob[at] == '\\' ? 1 : 0;
      if (at == glob.size()) {
        return nullptr;
      }
      regex += quote_byte(glob[at]);
    }
  }
  RE2::Options options(RE2::Latin1); // git compares bytes
  options.set_dot_nl(true);
  options.set_log_errors(false);
  auto compiled = std::make_unique<RE2>(regex, options);
  return compiled->ok() ? std::move(compiled) : nullptr;
}

std::string_view without_trailing_spaces(std::string_view line) {
  while (line.ends_with(' ') && !line.ends_with("\\ ")) {
    line.remove_suffix(1);
  }
  return line;
}

} // namespace

struct IgnoreRules::Pattern {
  struct Compiled {
    std::once_flag once;
    std::unique_ptr<RE2> regex;
  };

  explicit Pattern(std::string_view line)
      : negated(line.starts_with('!')), directories_only(line.ends_with('/')) {
    line.remove_prefix(negated ? 1 : 0);
    line.remove_suffix(directories_only ? 1 : 0);
    anchored = contains(line, '/');
    glob = line.substr(line.starts_with('/') ? 1 : 0);
    head = std::min(glob.find_first_of(glob_syntax), glob.size());
    tail = head == glob.size() ? 0 : glob.size() - 1 - glob.find_last_of("*?]\\/");
    tail = std::min(tail, glob.size() - head);
  }

  // The literal ends turn down nearly every path, so most patterns are never compiled.
  bool matches(std::string_view text) const {
    const std::string_view written = glob;
    if (head == written.size()) {
      return text == written;
    }
    if (!text.starts_with(written.substr(0, head)) ||
        !text.ends_with(written.substr(written.size() - tail))) {
      return false;
    }
    std::call_once(compiled->once, [&] { compiled->regex = compile_glob(glob); });
    return compiled->regex &&
           RE2::FullMatch(re2::StringPiece(text.data(), text.size()), *compiled->regex);
  }

  bool negated;
  bool directories_only;
  bool anchored;
  std::string glob;
  std::size_t head; ///< literal bytes at the start
  std::size_t tail; ///< literal bytes at the end
  std::unique_ptr<Compiled> compiled = std::make_unique<Compiled>();
};

IgnoreRules::IgnoreRules(std::string_view lines) {
  for (const std::string_view line : split(lines, '\n')) {
    const std::string_view pattern = without_trailing_spaces(line);
    if (!pattern.empty() && !pattern.starts_with('#')) {
      patterns_.emplace_back(pattern);
    }
  }
}
IgnoreRules::IgnoreRules(IgnoreRules&&) noexcept = default;
IgnoreRules& IgnoreRules::operator=(IgnoreRules&&) noexcept = default;
IgnoreRules::~IgnoreRules() = default;

std::optional<bool> IgnoreRules::verdict(std::string_view path, bool is_directory) const {
  const std::string_view name = file_name_of(path);
  const auto last = std::find_if(patterns_.rbegin(), patterns_.rend(), [&](const Pattern& pattern) {
    return (is_directory || !pattern.directories_only) &&
           pattern.matches(pattern.anchored ? path : name);
  });
  return last != patterns_.rend() ? std::optional(!last->negated) : std::nullopt;
}

bool IgnoreRules::covers(std::string_view path, bool is_directory) const {
  for (std::size_t slash = path.find('/'); slash != npos; slash = path.find('/', slash + 1)) {
    if (verdict(path.substr(0, slash), true).value_or(false)) {
      return true;
    }
  }
  return verdict(path, is_directory).value_or(false);
}

bool IgnoreRules::is_valid(std::string_view pattern) {
  return !trim(pattern).empty() && compile_glob(pattern) != nullptr;
}

} // namespace doclint
