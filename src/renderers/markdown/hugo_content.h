#pragma once

#include "addresses.h"

namespace doclint::markdown {

/// A directory or file that Hugo reads as a part of `content`.
struct HugoMount {
  std::string source;
  std::string target;       ///< from `/`, the top of `content`
  std::string language;     ///< of the pages whose names give none
  bool is_filtered = false; ///< patterns choose among its files
};

/// All that one walk over a site's content tells.
struct HugoContent {
  Addresses addresses;
  /// By language and logical path, as `en/guide/care`, and by language and name, as `en:care`.
  StringMap<const Entry*> pages;
  /// The language, and the logical directory that a `ref` starts from, of each page's file.
  StringMap<std::pair<std::string, std::string>> places;
  /// The logical directories whose pages are not all files of the checkout.
  StringMap<Doubt> open_directories;
  /// A render hook may look links up as `ref` does. This holds the source of those found.
  std::optional<std::string> hooks;
  std::vector<std::string> names; ///< the keys of `pages`
};

/// `settings` holds those of all the site's files.
HugoContent index_hugo_content(const Context& run, const YamlValue& settings,
                               const Place& configuration, const std::vector<HugoMount>& mounts);

bool is_hugo_page(std::string_view path);
/// Hugo's `urlize`.
std::string hugo_path(std::string_view path, bool keeps_case = false);

} // namespace doclint::markdown
