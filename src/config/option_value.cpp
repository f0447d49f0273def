#include "doclint/base/nearest.h"
#include "doclint/base/paths.h"
#include "doclint/base/strings.h"
#include "doclint/config/options.h"
#include "doclint/fs/ignore_rules.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <re2/re2.h>

#include <algorithm>
#include <cstdlib>

namespace doclint {

std::string unknown_name_message(std::string_view name, const std::vector<std::string>& names,
                                 std::string_view noun) {
  const std::string near = nearest_name(name, names);
  return fmt::format("unknown {} \"{}\"; {}", noun, name,
                     near.empty() ? fmt::format("choose from {}", fmt::join(names, ", "))
                                  : fmt::format("did you mean \"{}\"?", near));
}

std::vector<std::string> choices_for(std::string_view value_name, const Vocabulary& vocabulary) {
  if (value_name == "RULE") {
    return vocabulary.rules;
  }
  if (value_name == "FORMAT") {
    return vocabulary.formats;
  }
  if (value_name == "WHEN") {
    return {"auto", "always", "never"};
  }
  if (value_name == "LEVEL") {
    return {"note", "warning", "error"};
  }
  if (value_name == "RULE_LEVEL") {
    return {"off", "note", "warning", "error"};
  }
  return {};
}

double OptionValue::number(double least) const {
  constexpr double most = 4e9;
  // Apple's libc++ has no from_chars for a double.
  char* end = nullptr;
  const double value = std::strtod(text.c_str(), &end);
  const bool is_decimal =
      !text.empty() && text.find_first_not_of("0123456789.eE+-") == npos && *end == '\0';
  if (!is_decimal || value < least || value > most) {
    throw UsageError(fmt::format("\"{}\" is not a number from {} to {}", text, least, most));
  }
  return value;
}

unsigned OptionValue::count(unsigned least) const {
  if (!all_digits(text)) {
    throw UsageError(fmt::format("\"{}\" is not a whole number of at least {}", text, least));
  }
  return static_cast<unsigned>(number(least));
}

std::string OptionValue::path() const {
  if (text.empty()) {
    throw UsageError("the path is empty");
  }
  return join_path(directory, text);
}

std::string OptionValue::name() const {
  if (trim(text).empty()) {
    throw UsageError("the name is empty");
  }
  return text;
}

std::string OptionValue::regex() const {
  if (text.empty()) {
    throw UsageError("the pattern is empty, so it would match every link");
  }
  const RE2 pattern(text, RE2::Quiet);
  if (!pattern.ok()) {
    throw UsageError(fmt::format("bad regular expression \"{}\": {}", text, pattern.error()));
  }
  // Unset variables leave `old|` of `old|$MORE`, and `^` of `^$SITE`. Such a pattern is found in
  // a text of which it matches no character, unlike a deliberate `.*` or `^$`.
  constexpr const char* unrelated = "\x01";
  if (RE2::PartialMatch("", pattern) && RE2::PartialMatch(unrelated, pattern) &&
      !RE2::FullMatch(unrelated, pattern)) {
    throw UsageError(fmt::format(
        "\"{}\" matches empty text, so it would match every link; write \".*\" to mean that",
        text));
  }
  return text;
}

PathPattern OptionValue::glob() const {
  // A shell completes a path with `./`, which gitignore syntax would never match.
  const std::string pattern = text.starts_with("./") ? text.substr(1) : text;
  if (!IgnoreRules::is_valid(pattern)) {
    throw UsageError(fmt::format("bad pattern \"{}\"; it is read as in .gitignore", text));
  }
  if (pattern.starts_with(directory + '/')) {
    return {directory, pattern.substr(directory.size())};
  }
  return {directory, pattern};
}

std::string OptionValue::one_of(const std::vector<std::string>& names,
                                std::string_view noun) const {
  if (std::ranges::find(names, text) == names.end()) {
    throw UsageError(unknown_name_message(text, names, noun));
  }
  return text;
}

Level OptionValue::level() const {
  const std::vector<std::string> names = choices_for("RULE_LEVEL", vocabulary);
  return static_cast<Level>(std::ranges::find(names, one_of(names, "level")) - names.begin());
}

std::pair<OptionValue, OptionValue> OptionValue::sides(std::string_view form) const {
  const std::size_t equals = text.find('=');
  if (equals == 0 || equals == npos || equals + 1 == text.size()) {
    throw UsageError(fmt::format("\"{}\" is not of the form {}", text, form));
  }
  return {{text.substr(0, equals), directory, vocabulary},
          {text.substr(equals + 1), directory, vocabulary}};
}

} // namespace doclint
