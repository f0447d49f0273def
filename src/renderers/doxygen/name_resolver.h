#pragma once

#include "code/code_names.h"
#include "code/documented.h"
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

/// What a project's inputs offer to `\ref` and its kin.
struct Names {
  Names(const Context& run, const Project& project)
      : code(run, project), documented(project.setup) {}

  Labels labels;
  CodeNames code;
  DocumentedSymbols documented;
  TagFiles tags;
  std::optional<Doubt> unseen_inputs; ///< set if Doxygen may read text that we do not
};

/// Judges the names in a project's comments. Any thread may use it.
class NameResolver {
public:
  /// `xml` is the output of these very sources, or null.
  NameResolver(const Setup& setup, const Names& names, const XmlSite* xml)
      : setup_(setup), names_(names), xml_(xml) {}

  /// For each role but "label" and "snippet". `condition` is the `#if` around the comment, which
  /// may keep the declaration that it names out of the XML.
  Resolution resolve(const Link& name, const CommentScope& scope = {},
                     const std::optional<Doubt>& condition = {}) const;
  /// For `[text](other.md)` in the file at `path`.
  Resolution resolve_page(const std::string& written, const std::string& path) const;

private:
  /// How sure it is that a name which leads nowhere was meant as a link.
  enum class Intent : std::uint8_t { link, perhaps, text };

  // name_resolver.cpp
  Resolution resolve_declared(const Link& name, const NameLookup& lookup) const;
  Resolution resolve_undeclared(const Link& name, std::string_view written,
                                const CommentScope& scope, const NameLookup& lookup) const;
  Problem problem_of(std::string_view written, const CommentScope& scope,
                     const NameLookup& lookup) const;
  std::optional<Doubt> doubt_about(const NameLookup& lookup, bool is_slip) const;
  Intent intent_of(const Link& name, const NameLookup& lookup, bool is_slip) const;

  // structure_names.cpp
  Resolution resolve_group(const Link& name) const;
  Resolution resolve_related(const Link& name) const;
  Resolution resolve_file(const Link& name, std::string_view own_path) const;
  /// For the argument of `\ingroup` or `\relates`, which nothing defines.
  Resolution undefined(const Link& name, Problem problem) const;

  const Setup& setup_;
  const Names& names_;
  const XmlSite* xml_;
};

} // namespace doclint::doxygen
