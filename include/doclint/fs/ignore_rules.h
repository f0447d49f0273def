#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace doclint {

/// The patterns of one `.gitignore`. Paths are relative to its directory.
class IgnoreRules {
public:
  /// One pattern a line. As in git, a pattern that is not valid matches nothing.
  explicit IgnoreRules(std::string_view lines);
  IgnoreRules(IgnoreRules&&) noexcept;
  IgnoreRules& operator=(IgnoreRules&&) noexcept;
  ~IgnoreRules();

  /// What the last matching pattern says of this path alone; empty if none matches.
  std::optional<bool> verdict(std::string_view path, bool is_directory) const;
  /// Whether the path or a directory above it is ignored.
  bool covers(std::string_view path, bool is_directory = false) const;

  static bool is_valid(std::string_view pattern);

private:
  struct Pattern;
  std::vector<Pattern> patterns_;
};

} // namespace doclint
