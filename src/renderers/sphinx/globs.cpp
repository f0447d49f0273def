#include "project.h"

#include "doclint/base/glob.h"

#include <re2/re2.h>

namespace doclint::sphinx {
namespace {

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
    } else if (const auto regex = regex_of_glob(pattern, GlobSyntax::python)) {
      compiled_->patterns.push_back(std::make_unique<RE2>(*regex, RE2::Quiet));
    }
  }
}

Globs::~Globs() = default;

bool Globs::matches(std::string_view path) const {
  return compiled_->matches_all || compiled_->paths.contains(path) ||
         std::ranges::any_of(compiled_->patterns,
                             [&](const auto& pattern) { return matches_regex(path, *pattern); });
}

std::optional<Doubt> Project::ignores(std::string_view role, std::string_view name) const {
  for (const IgnoredName& ignored : config_.ignored_names) {
    const auto fits = [&](std::string_view text, const std::string& pattern) {
      return ignored.is_pattern ? matches_regex(text, RE2(pattern, RE2::Quiet)) : text == pattern;
    };
    if ((fits(role, ignored.type) || fits("std:" + std::string(role), ignored.type)) &&
        fits(name, ignored.name)) {
      return Doubt{Reason::waived, ignored.place};
    }
  }
  return std::nullopt;
}

} // namespace doclint::sphinx
