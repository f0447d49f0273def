#pragma once

#include "site.h"

#include "doclint/core/context.h"
#include "doclint/links/markdown_page.h"

namespace doclint::markdown {

/// The `name` of `file:name`; empty if the include names no section.
std::string section_of(const Link& include);
/// Blanks the lines around a section, so that offsets stay.
void keep_only_section(std::string& text, std::string_view section);

/// Finds the text that a site's pages include. Any thread may use it.
class Includes {
public:
  explicit Includes(const Context& run) : run_(run) {}

  /// Judges a link that `is_include` is true of: its file, and the section that it names.
  Resolution resolve(const Link& include, const std::string& page, const Site& site) const;
  /// The file that an include names; else null.
  const Entry* file_of(const Link& include, const std::string& page, const Site& site) const;
  /// A page of the site that includes the file at `path`, at its tag; else null.
  const Place* includer_of(const std::string& path, const Site& site) const;

private:
  const StringSet& sections_of(const std::string& path) const;

  const Context& run_;
  mutable OnceMap<StringSet> sections_;
  mutable OnceMap<StringMap<Place>> includers_; ///< by the site's configuration
};

} // namespace doclint::markdown
