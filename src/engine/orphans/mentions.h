#pragma once

#include "doclint/base/strings.h"

#include <functional>
#include <map>

// Finds files by their names in text that doclint does not run: a template, a script, a setting.
namespace doclint {

bool is_picture(std::string_view path);

/// A run of text that may name a file.
struct Mention {
  std::string_view text;
  /// It stands where values do: in quotes or brackets, after `key:` or `=`, or alone on its line.
  bool is_value = false;
  /// Something computed follows it, as in `icons/${name}` and `"icons/" + name`.
  bool is_start = false;
  bool is_quoted = false;
};

void for_each_mention(std::string_view text, const std::function<void(const Mention&)>& visit);
/// The target of a link as a mention.
Mention mention_of_link(std::string_view target);

/// The files that a mention may mean. A page may be named by its address too.
class NamedFiles {
public:
  explicit NamedFiles(const std::vector<std::string>& paths);

  /// Of the files with its name, those whose folders agree best with it. The views are of `paths`.
  std::vector<std::string_view> meant_by(const Mention& mention) const;

private:
  using Files = std::multimap<std::string, std::string_view, std::less<>>;

  std::vector<std::string_view> starting_with(std::string_view start) const;

  /// By each end of their route: `c`, `b/c` and `a/b/c`.
  Files by_route_;
  /// By each end of their path.
  Files by_path_;
};

} // namespace doclint
