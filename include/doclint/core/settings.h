#pragma once

#include "doclint/core/finding.h"
#include "doclint/core/online_settings.h"

#include <map>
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
  std::vector<std::string> sources;
  std::vector<std::string> index_files{"index.html"};
  bool clean_urls = false; ///< the host serves `page` from `page.html`

  bool strict = false;
  bool no_warnings = false;
  std::vector<std::string> select;
  std::vector<std::string> ignore;
  RuleLevels levels;
  std::vector<Override> overrides;

  std::string baseline;
  bool update_baseline = false;

  bool online = false;
  OnlineSettings network;
  unsigned jobs = 0; ///< 0 means one for each core
};

} // namespace doclint
