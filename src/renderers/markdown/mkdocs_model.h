#pragma once

#include "settings_file.h"
#include "site_model.h"

namespace doclint::markdown {

/// What MkDocs' settings say of a site's files and addresses.
struct MkDocsLayout {
  std::string docs;
  /// The theme's `custom_dir`, whose files are copied into the site; else empty.
  std::string theme{};
  bool has_directory_urls = true;
  /// `/a.md` means a file in `docs`, and is rewritten.
  bool rewrites_absolute_links = false;
  /// The path of `site_url`, if the site is published right there.
  std::optional<std::string> base_path{};
  /// `exclude_docs` and `draft_docs`, in gitignore syntax.
  std::string excluded{};
  /// The directory whose pages Material's blog plugin moves and adds to, with that plugin's doubt.
  std::optional<std::pair<std::string, Doubt>> blog{};
  /// A plugin takes `a.fr.md` for the French `a.md`.
  bool has_language_suffixes = false;
  /// The files that mkdocs-jupyter may take for notebooks, in gitignore syntax.
  std::string notebooks{};
  /// It puts a copy of each notebook beside its page.
  bool publishes_notebook_files = false;
  /// `not_in_nav`, in gitignore syntax.
  std::string unlisted{};
  bool has_navigation_plugin = false;
  /// The file that the site is configured in.
  SettingsFile settings{};
};

std::shared_ptr<const SiteModel> mkdocs_model(const Context& run, MkDocsLayout layout);

} // namespace doclint::markdown
