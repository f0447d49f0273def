#pragma once

#include "doclint/base/mapped_text.h"

namespace doclint::sphinx {

/// A docstring in Google's or NumPy's style, as Napoleon hands it on.
struct SectionedDoc {
  /// The names and types that head the entries of `Args:` and the like are no longer markup.
  MappedText text;
  /// What the sections `Attributes` and `Methods` describe.
  std::vector<std::string> members;
};
/// Without `has_sections` only the names of fields such as `:param x_:` are taken out of the
/// markup.
SectionedDoc read_sections(const MappedText& docstring, bool has_sections);

} // namespace doclint::sphinx
