#pragma once

#include "../index/module_tree.h"

#include "doclint/base/once_map.h"
#include "doclint/core/anchors.h"

#include <unordered_map>

namespace doclint::rust {

class CrateIndex;

/// The ids that authors give to a crate's pages, by headings and in HTML. Any thread may use it.
class PageIds {
public:
  explicit PageIds(const CrateIndex& crate);

  /// From the docs of an item, of its members and impls, and of the `use`s that re-export it.
  const PageAnchors& of(NodeId item) const;
  /// From the docs of the `use`s that import something of this name.
  const PageAnchors& of_reexports(std::string_view name) const;

private:
  void add_docs(PageAnchors& page, NodeId id) const;
  void add_with_members(PageAnchors& page, NodeId owner) const;
  std::optional<Cause> unseen_docs(NodeId item) const;

  const CrateIndex& crate_;
  std::unordered_map<std::string_view, std::vector<NodeId>> documented_uses_; ///< by imported name
  mutable OnceMap<PageAnchors> items_;
  mutable OnceMap<PageAnchors> reexports_;
};

} // namespace doclint::rust
