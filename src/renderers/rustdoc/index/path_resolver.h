#pragma once

#include "suggestions.h"

namespace doclint::rust {

/// Judges the links of a crate's docs as rustdoc does, and words what is wrong with them.
class PathResolver {
public:
  PathResolver(const ModuleTree& tree, const Names& names, const std::vector<Coverage>& coverage,
               const CrateSpec& spec)
      : nodes_(tree.nodes), names_(names), spec_(spec), suggester_(tree, names, coverage) {}

  Resolution resolve(const PathLink& link, const ItemDocs& docs, UnseenNames unseen) const;

private:
  Walk walk(const Path& path, Namespaces namespaces, const ItemDocs& docs) const;
  Target target_of(NodeId id) const;
  Problem missing(const PathLink& link, const Walk& walked, const ItemDocs& docs) const;
  std::string replacement_for(const Path& reached, const Walk& walked, const ItemDocs& docs) const;

  const std::vector<Node>& nodes_;
  const Names& names_;
  const CrateSpec& spec_;
  Suggester suggester_;
};

} // namespace doclint::rust
