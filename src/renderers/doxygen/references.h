#pragma once

#include "doclint/core/link.h"
#include "doclint/links/draft_links.h"
#include "names.h"
#include "xml_site.h"

namespace doclint::doxygen {

/// The names that other projects supply through `TAGFILES`.
struct TagNames {
  StringSet names;         ///< unqualified
  bool is_complete = true; ///< false if a tag file could not be read
};

/// Judges the names in a project's comments. Any thread may use it.
class References {
public:
  /// `xml` is the output of these very sources, or null.
  References(const Setup& setup, const Names& names, const TagNames& tags, const XmlSite* xml);

  /// For the roles "ref", "subpage", "link", "copydoc", "#" and "sa". A comment that
  /// `is_conditional` may be missing from the XML along with the declaration that it names.
  Draft resolve(const Link& name, bool is_conditional = false) const;
  /// For `[text](other.md)` in the file at `path`.
  Draft resolve_page(const std::string& written, const std::string& path) const;

private:
  Draft ask_xml(const Link& name, const std::string& last) const;
  /// Whether a name that nothing declares was meant as a link.
  bool is_meant_as_link(const Link& name, Standing standing, bool is_near_miss) const;

  const Setup& setup_;
  const Names& names_;
  const TagNames& tags_;
  const XmlSite* xml_;
  bool knows_all_inputs_;
};

} // namespace doclint::doxygen
