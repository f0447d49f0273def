#pragma once

#include "doclint/core/settings.h"
#include "doclint/fs/ignore_rules.h"

namespace doclint {

/// Numbered lists of the settings' patterns, such as each override's, which are matched together so
/// that many lists cost no more than one. Any thread may use it.
class PathSets {
public:
  explicit PathSets(const std::vector<const std::vector<PathPattern>*>& sets);

  /// The numbers of the sets that cover the path or a directory above it, in order.
  std::vector<std::size_t> covering(std::string_view path, bool is_directory = false) const;

private:
  /// The patterns that are relative to one directory.
  struct Group {
    IgnoreRules rules;
    std::vector<std::size_t> set_of_pattern;
  };

  static void add_covering(const Group& group, std::string_view relative, bool is_directory,
                           std::vector<std::size_t>& sets);

  std::map<std::string, Group, std::less<>> groups_;
};

} // namespace doclint
