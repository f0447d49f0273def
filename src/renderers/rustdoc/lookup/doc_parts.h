#pragma once

#include "../index/module_tree.h"

namespace doclint::rust {

/// One doc comment, literal or included file.
struct DocPart {
  const LoadedFile* file; ///< holds `text`
  const LoadedFile* host; ///< holds the attribute
  std::string_view text;
  DocSyntax syntax;
  bool is_inner;
  bool continues;
  bool is_word;
  bool by_default;
  bool with_all_features;
  bool is_certain;      ///< no build script or flag can change `by_default`
  std::uint32_t offset; ///< of the attribute, in `host`

  /// Its `text` is then the path as written.
  bool is_unread_include() const { return syntax == DocSyntax::opaque && !text.empty(); }
  Doubt doubt(Reason reason) const { return {reason, {host->path, offset}}; }
};

/// The node's docs, or its deprecation note, under every `cfg` and with the files that they
/// include.
std::vector<DocPart> doc_parts_of(const Node& node, AttributeKind kind, const CrateSpec& spec,
                                  const SourceLoader& load);

} // namespace doclint::rust
