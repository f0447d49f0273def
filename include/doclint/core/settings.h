#pragma once

#include "doclint/core/finding.h"
#include "doclint/core/online_settings.h"

#include <functional>
#include <map>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

namespace doclint {

/// Bad usage or configuration, or output that cannot be written. `main` turns it into exit 2.
class UsageError : public std::runtime_error {
public:
  using std::runtime_error::runtime_error;
};

/// A pattern in gitignore syntax, and the directory that it is relative to.
struct PathPattern {
  std::string base;
  std::string glob;
};

struct UrlMapping {
  std::string prefix;
  std::string directory;
};

/// By their prefix without its final `/`.
using UrlMappings = std::map<std::string, UrlMapping, std::less<>>;

using RuleLevels = std::map<std::string, Level, std::less<>>;

/// Settings for some of the files. Later overrides win.
struct Override {
  std::vector<PathPattern> paths;
  RuleLevels levels;
  std::optional<bool> strict;
  std::vector<std::string> ignore_urls;
};

/// The user's word on who renders a directory.
struct NamedRenderer {
  std::string directory;
  std::string name; ///< one of `renderer_names`
};
inline constexpr std::string_view renderer_names =
    "docusaurus doxygen github hugo jekyll mdbook mkdocs sphinx starlight vitepress zola";

struct NestedSettings;

/// What to check and how. Every path is absolute and normal.
struct Settings {
  std::string working_directory;
  std::vector<std::string> paths;       ///< empty for the working directory
  std::string checkout;                 ///< the top of the boundary; see `Checkout`
  std::vector<std::string> named_paths; ///< what the command line adds to the boundary
  std::vector<PathPattern> exclude;
  std::vector<std::string> ignore_urls;
  std::string root;
  UrlMappings url_mappings;
  /// If not empty, the project's own addresses, in place of those that the checkout tells.
  /// The word "none" stands for no address.
  std::vector<std::string> repositories;
  std::vector<std::string> site_urls;
  std::vector<std::string> sources;
  std::vector<std::string> index_files{"index.html"};
  bool clean_urls = false; ///< the host serves `page` from `page.html`

  /// Extensions, plugins, hooks and macros that are no cause of doubt.
  std::set<std::string, std::less<>> adds_no_names;
  /// If given, the Cargo features to judge docs with, in place of those that docs.rs would use.
  std::optional<std::vector<std::string>> features;
  /// If given, all the paths that a build writes.
  std::optional<std::vector<PathPattern>> generated;
  std::map<std::string, NamedRenderer, std::less<>> renderers; ///< by directory
  /// That of the nearest directory above `path` that has one; else null.
  const NamedRenderer* renderer_of(std::string_view path) const;

  std::string config_file; ///< empty if none was read
  /// Reads a doclint.toml below the working directory. Empty where those do not apply.
  std::function<NestedSettings(const std::string& file)> read_nested;

  Level fail_on = Level::warning;
  bool no_notes = false;
  bool show_unjudged = false;
  bool verbose = false;
  bool strict = false;
  bool no_warnings = false;
  std::vector<std::string> select;
  std::vector<std::string> ignore;
  RuleLevels levels;
  std::vector<Override> overrides;

  std::string baseline;
  bool update_baseline = false;
  std::string since; ///< a revision of git; empty to report old findings too
  bool unsafe_fixes = false;

  bool online = false;
  OnlineSettings network;
  unsigned jobs = 0; ///< 0 means one for each core
};

inline constexpr std::string_view config_file_name = "doclint.toml";

/// A doclint.toml of a subdirectory, with the flags laid over it.
struct NestedSettings {
  Settings settings;
  std::vector<std::string> unused_keys; ///< those that are not about rules
};

} // namespace doclint
