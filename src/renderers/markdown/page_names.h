#pragma once

#include "includes.h"

#include "doclint/core/anchors.h"

namespace doclint::markdown {

/// The anchors and link labels of a page as its site shows it, with the text that it includes.
struct PageNames {
  PageAnchors anchors{};
  /// Set where text that doclint could not read may hold any id.
  std::optional<Doubt> unread_ids{};
  /// The labels that included files define, in lower case.
  StringSet included_labels{};
  /// Set where text that doclint could not read may hold any definition.
  std::optional<Doubt> unread_labels{};
  /// What components, comments and tabs spell, as lower-case words joined by hyphens.
  StringMap<Doubt> spelled{};
  /// The top packages of the objects that `::: a.b` documents.
  StringMap<Doubt> packages{};
  /// The ASCII letters and digits of each heading whose other characters Zola transliterates.
  std::vector<std::pair<std::string, Doubt>> transliterated{};
  bool has_footnotes = false;

  /// Adds what a component may make of `text`.
  void add_spelled(std::string_view text, const Doubt& doubt);
  /// Why `id` may be on the page, though it is not among `anchors`.
  std::optional<Doubt> supplier_of(std::string_view id) const;
};

/// Reads each page of a site once. Any thread may use it.
class SitePages {
public:
  explicit SitePages(const Context& run) : run_(run) {}

  const PageNames& names_of(const std::string& page, const Site& site) const;
  /// Where one of the site's templates, which may surround any page, writes `id`; else null.
  const Place* template_with(std::string_view id, const Site& site) const;
  /// Where one of the site's scripts spells an address with this fragment, as one that forwards
  /// moved anchors does; else null.
  const Place* script_with(std::string_view id, const Site& site) const;

private:
  const Context& run_;
  mutable OnceMap<PageNames> names_;
  mutable OnceMap<StringMap<Place>> template_ids_; ///< by the site's configuration
  mutable OnceMap<StringMap<Place>> script_ids_;   ///< the same
};

} // namespace doclint::markdown
