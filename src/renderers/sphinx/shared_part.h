#pragma once

#include "source.h"

namespace doclint::sphinx {

/// An included text, `rst_prolog` or `rst_epilog` that is parsed once for all documents.
struct SharedPart {
  /// Its substitutions and URL targets, and the links that mean the same on every page.
  /// No document copies these.
  Source common;
  /// What each document has to take as its own, such as labels and relative links.
  rst::Document rest;
  std::string default_role; ///< that it leaves behind
  mutable std::once_flag checked;
};

/// Parses `part` of one of the files of `host`, a document in `dialect`. Null if its meaning
/// depends on the document around it: it has a title, an include, a record, or a label at its end.
std::unique_ptr<SharedPart> parse_shared_part(const Context& run, const Source& host,
                                              std::uint32_t file, Span part, Dialect dialect,
                                              const std::string& default_role);

} // namespace doclint::sphinx
