#pragma once

#include "../site_model.h"
#include "site_map.h"

#include "doclint/base/lazy.h"
#include "doclint/base/name_index.h"

namespace doclint::markdown {

/// Follows links as the built site would. Any thread may use it.
class MappedLinks {
public:
  MappedLinks(const Context& run, const SiteMap& map);

  /// The link stands in a Markdown file of the site, or in a script that configures it.
  Arrival follow(const SiteLink& link) const;

private:
  /// A link on its way to its file.
  struct Request {
    const Link& link;
    const std::string& file;
    const PageAddress* page; ///< null in a partial or a script
    const std::string& path; ///< decoded

    /// It is written in Markdown, not as HTML or JSX.
    bool is_markdown() const { return link.form != LinkForm::other; }
  };

  std::optional<Arrival> by_file(const Request& request) const;
  Arrival docusaurus_document(const Request& request) const;
  Arrival bundled_file(const Request& request) const;
  Arrival by_url(const Request& request) const;
  std::optional<Arrival> served_at(const Request& request, const std::string& url) const;
  Resolution missing_url(const Request& request, const std::string& url) const;
  Resolution missing_source(const Request& request, const std::string& path,
                            std::string_view directory) const;
  /// The files that would give the site something at this address.
  std::vector<std::string> sources_for(const std::string& key) const;
  Suggestion suggestion_for(const Request& request, const std::string& key) const;
  std::string key_of(const Request& request, std::string_view url) const;
  /// The address with a final slash put on or taken off, where VitePress needs that; else empty.
  std::string with_right_slash(const Request& request, const std::string& url) const;

  const Context& run_;
  const SiteMap& map_;
  /// The addresses directly under which pages lie.
  StringSet folders_;
  Lazy<NameIndex> near_routes_;
};

} // namespace doclint::markdown
