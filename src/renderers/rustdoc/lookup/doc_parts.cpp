#include "doc_parts.h"

namespace doclint::rust {

std::vector<DocPart> doc_parts_of(const Node& node, AttributeKind kind, const CrateSpec& spec,
                                  const SourceLoader& load) {
  std::vector<DocPart> parts;
  node.for_each_attribute([&](const LoadedFile& file, const Attribute& attribute, CfgValue cfg) {
    if (attribute.kind != kind || !cfg.ever) {
      return;
    }
    parts.push_back({&file, &file, attribute.text, attribute.syntax, attribute.inner,
                     attribute.continues, attribute.is_word, cfg.by_default, cfg.with_all_features,
                     cfg.is_certain, attribute.offset});
    if (attribute.syntax != DocSyntax::include) {
      return;
    }
    const std::string path = included_path(attribute.text, file, spec);
    if (const LoadedFile* included = path.empty() ? nullptr : load(path, SourceUse::docs)) {
      parts.back().file = included;
      parts.back().text = included->text;
    } else {
      parts.back().syntax = DocSyntax::opaque;
    }
  });
  return parts;
}

} // namespace doclint::rust
