#pragma once

#include "settings_file.h"
#include "site_model.h"

namespace doclint::markdown {

/// The addresses of a site whose pages choose their own, as in Hugo, Zola and Jekyll. An address
/// starts with `/` at the top of the site, wherever that is published.
class Addresses {
public:
  /// The path of the site's own URL, if its settings give one.
  std::optional<std::string> base_path;
  /// Directories whose files are copied to the top of the site.
  std::vector<std::string> static_directories;
  /// Where a missing page would have its source.
  std::string content;
  /// Set if a theme that is not in the checkout may add files.
  std::optional<Doubt> unseen_theme;

  /// The first call for a file gives the address that its relative links start from.
  void add(const Entry& file, const std::string& address);
  /// Adds a page at `pattern`, with each `:name` filled in from `values`. Where a value is not
  /// known, any address that starts as the pattern does is a doubt.
  void add_pattern(const Entry& page, std::string_view pattern,
                   const StringMap<std::string>& values, const Place& setting);
  /// The generator or the host may answer at `address`, and with `is_prefix` at any below it.
  void add_doubt(std::string_view address, const Doubt& doubt, bool is_prefix);
  /// Adds a doubt for each of `host_redirects`.
  void add_host_redirects(const FileTree& tree, const std::string& directory);

  bool has(const std::string& file) const { return by_file_.contains(file); }
  /// Follows a link as a browser does.
  Arrival follow(const Context& run, const SiteLink& link) const;
  /// The same for a link that leads to `address`, which the link spells as `prefix` and the rest.
  Arrival follow_to(const Context& run, const SiteLink& link, const std::string& address,
                    std::string_view prefix) const;
  const Entry* find(const FileTree& tree, const std::string& address) const;

private:
  std::optional<Doubt> doubt_at(const std::string& address) const;
  std::string spelled(const SiteLink& link, const std::string& address,
                      std::string_view prefix) const;

  StringMap<const Entry*> files_;
  std::vector<std::string> keys_;
  StringSet top_names_;
  StringMap<std::string> by_file_; ///< empty where the address is not known
  StringMap<Doubt> doubts_;        ///< a prefix ends with `*`
  LazyNameIndex near_keys_;
};

/// Whether a directory that a setting names lies in the checkout, or in a path that the user named.
bool lies_in_checkout(const Context& run, const std::string& path);
/// Visits the files under `directory` that git does not ignore. A symlink to a directory is not
/// entered, but visited. A directory outside the checkout is not walked.
void for_each_source(const Context& run, const std::string& directory,
                     const std::function<void(const Entry&)>& visit);
/// The front matter of a page; null values if it has none.
SettingsFile front_matter_of(const Context& run, const Entry& page);
/// A scalar, or the scalars of a list.
std::vector<std::string> texts_of(const YamlValue& value);
/// Whether a name or a date starts as `2020-03-01` does.
bool starts_with_date(std::string_view text);
/// Adds `year`, `month` and `day`, if `date` gives them.
void add_date(std::string_view date, StringMap<std::string>& values);

} // namespace doclint::markdown
