#include "doclint/base/glob.h"

#include "doclint/base/strings.h"

#include <algorithm>

namespace doclint {
namespace {

void append_quoted(std::string& regex, char c) {
  if (c == '\0') {
    regex += "\\x00";
    return;
  }
  regex.append(is_word(c) ? "" : "\\") += c;
}

/// Translates the class that opens at `at`, and leaves `at` on its `]`. False if it never closes.
bool translate_class(std::string_view glob, bool is_git, std::size_t& at, std::string& regex) {
  const bool negated = contains(is_git ? "!^" : "!", char_at(glob, at + 1));
  regex += negated ? "[^/" : "[";
  at += negated ? 2 : 1;
  for (const std::size_t first = at; at < glob.size(); ++at) {
    if (glob[at] == ']' && at > first) {
      regex += ']';
      return true;
    }
    const std::size_t name_end =
        is_git && glob.substr(at).starts_with("[:") ? glob.find(":]", at + 2) : npos;
    if (name_end != npos) {
      regex += glob.substr(at, name_end + 2 - at);
      at = name_end + 1;
    } else if (glob[at] == '-' && at > first && char_at(glob, at + 1) != ']') {
      regex += '-';
    } else {
      at += is_git && glob[at] == '\\' ? 1 : 0;
      append_quoted(regex, char_at(glob, at));
    }
  }
  return false;
}

/// Translates the run of stars at `at`, and leaves `at` on the last byte that it used.
void translate_stars(std::string_view glob, bool is_git, std::size_t& at, std::string& regex) {
  const std::size_t end = std::min(glob.find_first_not_of('*', at), glob.size());
  const bool crosses = end - at > 1 && (!is_git || at == 0 || glob[at - 1] == '/');
  at = end - 1;
  if (crosses && !is_git) {
    regex += ".*";
  } else if (crosses && end == glob.size()) {
    regex += ".+";
  } else if (crosses && glob[end] == '/') {
    regex += "(?:.*/)?";
    ++at;
  } else {
    regex += "[^/]*";
  }
}

} // namespace

std::optional<std::string> regex_of_glob(std::string_view glob, GlobSyntax syntax) {
  const bool is_git = syntax == GlobSyntax::git;
  const std::size_t last_close = glob.rfind(']');
  const auto is_closed = [&](std::size_t open) {
    return last_close != npos && last_close > open + (char_at(glob, open + 1) == '!' ? 2 : 1);
  };
  std::string regex;
  for (std::size_t at = 0; at < glob.size(); ++at) {
    if (glob[at] == '*') {
      translate_stars(glob, is_git, at, regex);
    } else if (glob[at] == '?') {
      regex += "[^/]";
    } else if (glob[at] == '[' && (is_git || is_closed(at))) {
      if (!translate_class(glob, is_git, at, regex)) {
        return std::nullopt;
      }
    } else {
      at += is_git && glob[at] == '\\' ? 1 : 0;
      if (at == glob.size()) {
        return std::nullopt;
      }
      append_quoted(regex, glob[at]);
    }
  }
  return regex;
}

} // namespace doclint
