#pragma once

#include "doclint/core/settings.h"

#include <span>

namespace doclint {

struct ReportRequest {
  std::string format;
  std::string path; ///< empty for standard output
  /// A doclint.toml that was found, not named, may come from a stranger.
  bool is_from_found_file = false;
};

/// All that flags and doclint.toml can say.
struct Options {
  Settings settings;
  ReportRequest report{"text"};
  std::vector<ReportRequest> more_reports;
  std::string stdin_filename;      ///< where standard input stands in for a file; else empty
  std::string configured_baseline; ///< that file's, even where a flag sets it aside
  bool is_baseline_from_found_file = false;
  std::string color = "auto";
  bool advisory = false;
  bool quiet = false;
  bool fix = false;
  bool diff = false;
};

/// The names that values are checked against.
struct Vocabulary {
  std::vector<std::string> rules;
  std::vector<std::string> formats;
};

/// One value of an option. Each reading throws UsageError if the text does not allow it.
struct OptionValue {
  std::string text;
  const std::string& directory; ///< what a path is relative to
  const Vocabulary& vocabulary;
  bool is_first = true; ///< among the values that one file or command line gives this option

  bool flag() const { return text == "true"; }
  double number(double least = 0) const;
  unsigned count(unsigned least = 0) const;
  std::string name() const;
  std::string path() const;
  std::string regex() const;
  PathPattern glob() const;
  std::string one_of(const std::vector<std::string>& names, std::string_view noun) const;
  std::string rule() const { return one_of(vocabulary.rules, "rule"); }
  Level level() const;
  /// The two sides of `A=B`. `form` shows the user what was expected.
  std::pair<OptionValue, OptionValue> sides(std::string_view form) const;
};

enum class OptionType : std::uint8_t {
  flag,
  text,
  number,
  list,       ///< may be given many times
  comma_list, ///< the same, and a flag's value is split at commas
};

enum class OptionSource : std::uint8_t { flags_or_file, flags_only };

/// An option as the command line, doclint.toml, the schema, the manual and completions know it.
struct Option {
  std::string_view name;
  OptionType type;
  std::string_view value_name; ///< FILE, DIR, RULE, FORMAT and WHEN are completed in a shell
  std::string_view help;
  void (*apply)(Options&, const OptionValue&);
  OptionSource source = OptionSource::flags_or_file;
  std::string_view other_flag{}; ///< with its dashes

  bool is_list() const { return type == OptionType::list || type == OptionType::comma_list; }
};

std::span<const Option> all_options();

/// The words that a value of this name can be; empty if it can be anything.
std::vector<std::string> choices_for(std::string_view value_name, const Vocabulary& vocabulary);

/// `unknown rule "x"; did you mean "y"?`, or the list of names where none is near.
std::string unknown_name_message(std::string_view name, const std::vector<std::string>& names,
                                 std::string_view noun);

} // namespace doclint
