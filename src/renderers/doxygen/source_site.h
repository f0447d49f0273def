#pragma once

#include "doclint/links/draft_links.h"
#include "names.h"
#include "site.h"

namespace doclint::doxygen {

/// The pages that a project's sources imply.
class SourceSite : public Site {
public:
  SourceSite(const Setup& setup, DraftLinks links, const Names& names);

  /// `on_page` is the name of the `\page` that it stands in, a Markdown file's path, or empty.
  void add(const Declaration& declaration, const std::string& on_page);
  void add_markdown(const std::string& path);

private:
  Page page(std::string_view stem) const override;
  std::string near_page(std::string_view stem) const override;
  bool has_image(const std::string& path) const override;
  Page markdown_page(std::string_view stem) const;
  Page compound_page(std::string_view stem) const;
  void add_page_name(const std::string& name, const std::string& page);

  const Names& names_;
  StringMap<PageAnchors> pages_;
  PageAnchors all_anchors_;
  StringMap<std::string> pages_by_name_;
  StringMap<std::string> pages_by_letters_;
  StringMap<std::vector<std::string>> markdown_by_letters_; ///< of the file's own name
  StringSet groups_;
  std::vector<std::string> page_names_;
  LazyNameIndex near_pages_;
};

/// The letters and digits of a name in lower case: what survives each way of making an id of it.
std::string letters_of(std::string_view name);

} // namespace doclint::doxygen
