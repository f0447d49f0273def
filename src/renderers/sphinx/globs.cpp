#include "project.h"

#include <re2/re2.h>

namespace doclint::sphinx {
namespace {

std::string regex_of(std::string_view glob) {
  std::string regex;
  const std::size_t last_close = glob.rfind(']');
  for (std::size_t at = 0; at < glob.size(); ++at) {
    const bool is_negated = char_at(glob, at + 1) == '!';
    const std::size_t first = at + (is_negated ? 2 : 1);
    if (glob.substr(at).starts_with("**")) {
      regex += ".*";
      ++at;
    } else if (glob[at] == '*' || glob[at] == '?') {
      regex += glob[at] == '*' ? "[^/]*" : "[^/]";
    } else if (glob[at] == '[' && last_close != npos && last_close > first) {
      at = glob.find(']', first + 1);
      regex += is_negated ? "[^/" : "[";
      regex += replace_all(RE2::QuoteMeta(std::string(glob.substr(first, at - first))), "\\-", "-");
      regex += ']';
    } else {
      regex += RE2::QuoteMeta(std::string(1, glob[at]));
    }
  }
  return regex;
}

bool matches_regex(std::string_view text, const RE2& regex) {
  return RE2::FullMatch(re2::StringPiece(text.data(), text.size()), regex);
}

} // namespace

/// Most patterns are plain paths, which need no compiling.
struct Globs::Compiled {
  StringSet paths;
  std::vector<std::unique_ptr<RE2>> patterns;
  bool matches_all = false;
};

Globs::Globs(const std::vector<std::string>& patterns) : compiled_(std::make_unique<Compiled>()) {
  for (const std::string& pattern : patterns) {
    if (pattern == "**") {
      compiled_->matches_all = true;
    } else if (pattern.find_first_of("*?[") == npos) {
      compiled_->paths.insert(pattern);
    } else {
      compiled_->patterns.push_back(std::make_unique<RE2>(regex_of(pattern), RE2::Quiet));
    }
  }
}

Globs::~Globs() = default;

bool Globs::matches(std::string_view path) const {
  return compiled_->matches_all || compiled_->paths.contains(path) ||
         std::ranges::any_of(compiled_->patterns,
                             [&](const auto& pattern) { return matches_regex(path, *pattern); });
}

bool Project::ignores(std::string_view role, std::string_view name) const {
  return std::ranges::any_of(config_.ignored_names, [&](const IgnoredName& ignored) {
    const auto fits = [&](std::string_view text, const std::string& pattern) {
      return ignored.is_pattern ? matches_regex(text, RE2(pattern, RE2::Quiet)) : text == pattern;
    };
    return (fits(role, ignored.type) || fits("std:" + std::string(role), ignored.type)) &&
           fits(name, ignored.name);
  });
}

} // namespace doclint::sphinx
