#pragma once

#include "doclint/core/link.h"
#include "names.h"
#include "xml_site.h"

namespace doclint::doxygen {

/// The tag files through which `TAGFILES` supplies the names of other projects.
struct TagFiles {
  struct Listed {
    Place place; ///< in the Doxyfile
    const StringSet* names;
  };
  std::vector<Listed> files;
  /// Set if one could not be read, or there may be more.
  std::optional<Doubt> doubt;

  /// Set if one has the name. Scopes are not compared, so that is no proof.
  std::optional<Doubt> supplying(std::string_view name) const;
};

/// Judges the names in a project's comments. Any thread may use it.
class NameResolver {
public:
  /// `xml` is the output of these very sources, or null.
  NameResolver(const Setup& setup, const Names& names, const TagFiles& tags, const XmlSite* xml);

  /// For the roles "ref", "subpage", "link", "copydoc", "#" and "sa". `condition` is the `#if`
  /// around the comment, which may keep the declaration that it names out of the XML.
  Resolution resolve(const Link& name, const std::optional<Doubt>& condition = {}) const;
  /// For `[text](other.md)` in the file at `path`.
  Resolution resolve_page(const std::string& written, const std::string& path) const;

private:
  Resolution resolve_declared(const Link& name, const NameLookup& lookup,
                              const std::string& last) const;
  Resolution resolve_undeclared(const Link& name, std::string_view written,
                                Standing standing) const;
  /// Whether a name that nothing declares was meant as a link.
  bool is_meant_as_link(const Link& name, Standing standing, bool is_near_miss) const;

  const Setup& setup_;
  const Names& names_;
  const TagFiles& tags_;
  const XmlSite* xml_;
  std::optional<Doubt> unseen_inputs_; ///< set if Doxygen may read text that we do not
};

} // namespace doclint::doxygen
