#pragma once

#include "doclint/symbols/cpp/projects.h"

#include <map>
#include <mutex>
#include <tuple>

namespace doclint::doxygen {

/// Gathers the links that are written in Doxyfiles, to report each once, where it can be mended.
class SettingsReport {
public:
  explicit SettingsReport(const Context& run) : run_(run) {}

  /// Adds the paths of the settings.
  void add_paths(const Project& project);
  /// Takes a faulty link over if an alias spells it, so that its uses get no finding. `text` is
  /// that of the file with the comment. Any thread may call it.
  bool take_from_alias(const ResolvedLink& resolved, std::string_view text, const Project& project);
  void report();

private:
  /// The offset of a value, the link's kind and its target.
  using Key = std::tuple<std::uint32_t, LinkKind, std::string>;

  const Context& run_;
  std::mutex mutex_;
  std::map<std::string, std::map<Key, ResolvedLink>> by_file_;
};

} // namespace doclint::doxygen
