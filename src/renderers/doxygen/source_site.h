#pragma once

#include "name_resolver.h"
#include "site.h"

namespace doclint::doxygen {

/// The pages that a project's sources imply.
class SourceSite : public Site {
public:
  SourceSite(const Context& run, const Setup& setup, const Names& names);

  /// For a declaration in the file at `path`. `on_page` comes from a PageFinder.
  void add(const Declaration& declaration, const std::string& on_page, const std::string& path);
  /// For `\htmlinclude`. `anchors` are those of its file; null if they are not known.
  void add_raw_html(const PageAnchors* anchors, const std::string& on_page, const Place& command);
  void add_markdown(const std::string& path);

private:
  Page page(std::string_view stem) const override;
  Suggestion near_page(std::string_view stem) const override;
  std::string image_at(const std::string& path) const override;
  Page markdown_page(std::string_view stem) const;
  Page compound_page(std::string_view stem) const;
  Page page_with_any_anchor(Doubt doubt, std::string file = {}) const;
  void add_page_name(const std::string& name, const std::string& page, const std::string& path);

  const Names& names_;
  StringMap<PageAnchors> pages_;
  StringMap<std::string> page_files_; ///< by the same keys
  PageAnchors all_anchors_;           ///< stands in for a page whose own are not known
  StringMap<std::string> pages_by_name_;
  StringMap<std::string> pages_by_letters_;
  StringMap<std::string> group_files_; ///< by the letters of the name
  std::vector<std::string> page_names_;
  LazyNameIndex near_pages_;
};

} // namespace doclint::doxygen
