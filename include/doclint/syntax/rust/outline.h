#pragma once

#include "doclint/base/mapped_text.h"
#include "doclint/syntax/rust/items.h"

namespace doclint::rust {

/// Reads the items of a file, but not function bodies. What is not Rust is skipped.
Outline parse_outline(std::string_view source);

/// The text of one doc comment or literal.
struct DocPiece {
  std::string_view text; ///< for DocSyntax::include, the file's contents
  std::size_t offset;    ///< the position that the joined text reports for its first byte
  DocSyntax syntax;
  bool continues;
};

/// One item's docs as rustdoc's Markdown parser gets them: unescaped, without comment margins
/// and common indentation, and joined by line ends.
MappedText join_docs(std::span<const DocPiece> pieces);

} // namespace doclint::rust
