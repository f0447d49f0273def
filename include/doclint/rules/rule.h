#pragma once

#include "doclint/core/checked_file.h"
#include "doclint/core/finding.h"

#include <optional>
#include <span>

namespace doclint {

/// When a complaint is reported.
enum class Reach : std::uint8_t {
  always,
  strict,   ///< a matter of style here: under `--strict` or `--select`
  selected, ///< only under `--select`
};

struct Complaint {
  std::string message;
  std::string help{};
  Reach reach = Reach::always;
  std::vector<Edit> edits{}; ///< a safe fix, or nothing
};

/// Shown by `--explain`, and run by the tests.
struct RuleExample {
  std::string_view file_name;
  std::string_view failing;
  std::string_view corrected;
  std::string_view flags{};       ///< what the run needs beyond the defaults
  std::string_view empty_files{}; ///< those that must stand beside it, separated by spaces
};

struct Rule {
  std::string_view name;
  Level level;
  std::string_view summary;     ///< one line, with no capital and no full stop
  std::string_view explanation; ///< Markdown paragraphs
  RuleExample example;
  std::optional<Complaint> (*judge)(const ResolvedLink&);
  Level level_when_selected = Level::note; ///< of a rule that is off by default
};

std::span<const Rule* const> all_rules();
/// Null if there is no such rule.
const Rule* find_rule(std::string_view name);

} // namespace doclint
