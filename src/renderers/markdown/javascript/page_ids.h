#pragma once

#include "../page_names.h"
#include "site_map.h"

#include "doclint/base/lazy.h"
#include "doclint/syntax/markdown/mdx.h"

namespace doclint::markdown {

/// Finds the anchors of a page, with those of the partials and components that it shows. Any
/// thread may use it.
class SiteIds {
public:
  SiteIds(const Context& run, const SiteMap& map) : run_(run), map_(map) {}

  PageNames of_page(const std::string& file) const;

private:
  struct ShownFile {
    std::string path;
    std::string selection{}; ///< as `selected_text` takes it

    std::string key() const { return path + '\0' + selection; }
  };

  /// What one file adds to a page.
  struct Part {
    PageNames names{};
    std::vector<ShownFile> shown_files{};
  };

  Part read_document(const std::string& file, std::string_view text) const;
  void add_elements(const std::string& file, std::string_view text, Part& part) const;
  Part read_component(const std::string& file, std::string_view text) const;
  const Part& part_of(const ShownFile& shown) const;
  const StringMap<std::string>& theme_components() const;

  const Context& run_;
  const SiteMap& map_;
  mutable OnceMap<Part> parts_;
  Lazy<StringMap<std::string>> theme_components_;
};

} // namespace doclint::markdown
