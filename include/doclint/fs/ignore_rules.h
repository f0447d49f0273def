#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace doclint {

/// The patterns of one `.gitignore`. Paths are relative to its directory.
class IgnoreRules {
public:
  /// One pattern a line. As in git, a pattern that is not valid matches nothing.
  explicit IgnoreRules(std::string_view lines);
  explicit IgnoreRules(std::span<const std::string_view> patterns);
  IgnoreRules(IgnoreRules&&) noexcept;
  IgnoreRules& operator=(IgnoreRules&&) noexcept;
  ~IgnoreRules();

  struct Match {
    std::size_t pattern; ///< its index among those given
    bool ignores;        ///< false after `!`
  };
  /// The patterns that match this path alone, in order.
  std::vector<Match> matches(std::string_view path, bool is_directory) const;
  /// Where a pattern starts in the `lines` that were given.
  std::size_t offset_of(std::size_t pattern) const { return offsets_.at(pattern); }
  /// What the last matching pattern says of this path alone; empty if none matches.
  std::optional<bool> verdict(std::string_view path, bool is_directory) const;
  /// Whether the path or a directory above it is ignored.
  bool covers(std::string_view path, bool is_directory = false) const;

  static bool is_valid(std::string_view pattern);

private:
  struct Pattern;
  struct Automata;

  std::vector<Pattern> patterns_;
  std::vector<std::size_t> offsets_;
  std::unique_ptr<Automata> automata_;
};

} // namespace doclint
