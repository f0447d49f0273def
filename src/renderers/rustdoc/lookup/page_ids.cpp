#include "page_ids.h"

#include "crate_index.h"
#include "joined_docs.h"

#include <algorithm>

namespace doclint::rust {

PageIds::PageIds(const CrateIndex& crate) : crate_(crate) {
  const std::vector<Node>& nodes = crate.tree.nodes;
  for (NodeId use = 0; use < nodes.size(); ++use) {
    if (nodes[use].kind() == ItemKind::use && nodes[use].may_have(AttributeKind::doc)) {
      for (NodeId id = use + 1; id < nodes[use].end; ++id) {
        if (nodes[id].kind() == ItemKind::import) {
          documented_uses_[nodes[id].item->path.back()].push_back(use);
        }
      }
    }
  }
}

const PageAnchors& PageIds::of(NodeId item) const {
  return items_.get(std::to_string(item), [&] {
    PageAnchors page;
    if (const std::optional<Cause> cause = unseen_docs(item)) {
      page.doubt = cause->doubt();
    }
    add_with_members(page, item);
    for (const NodeId impl : crate_.impls().on_page_of(item)) {
      add_with_members(page, impl);
    }
    for (const NodeId impl : crate_.impls().around_type(crate_.tree.nodes[item].name())) {
      add_with_members(page, impl);
    }
    const PageAnchors& reexports = of_reexports(crate_.tree.nodes[item].name());
    page.ids.insert(reexports.ids.begin(), reexports.ids.end());
    keep_first(page.doubt, reexports.doubt);
    return page;
  });
}

const PageAnchors& PageIds::of_reexports(std::string_view name) const {
  return reexports_.get(name, [&] {
    PageAnchors page;
    if (const auto uses = documented_uses_.find(name); uses != documented_uses_.end()) {
      for (const NodeId use : uses->second) {
        add_docs(page, use);
      }
    }
    return page;
  });
}

void PageIds::add_docs(PageAnchors& page, NodeId id) const {
  const std::vector<DocPart> parts =
      doc_parts_of(crate_.tree.nodes[id], AttributeKind::doc, crate_.spec, crate_.load_source);
  const auto add_build = [&](bool DocPart::* applies) {
    const JoinedDocs docs(parts, applies);
    docs.add_ids_to(page.ids);
    keep_first(page.doubt, docs.gap());
  };
  if (!parts.empty()) {
    add_build(&DocPart::by_default);
  }
  if (!std::ranges::all_of(parts, &DocPart::by_default)) {
    add_build(&DocPart::with_all_features);
  }
}

void PageIds::add_with_members(PageAnchors& page, NodeId owner) const {
  const std::vector<Node>& nodes = crate_.tree.nodes;
  // A module's page shows only the first paragraph of each item, without ids.
  const NodeId end = nodes[owner].kind() == ItemKind::module ? owner + 1 : nodes[owner].end;
  for (NodeId id = owner; id < end; ++id) {
    const Node& node = nodes[id];
    const Node& writer = node.kind() == ItemKind::macro_call ? node : nodes[node.macro_call];
    if (writer.kind() == ItemKind::macro_call && !writer.calls_wrapper &&
        !crate_.spec.adds_no_names(writer.name())) {
      keep_first(page.doubt, writer.as_cause(Reason::macro).doubt());
    }
    if (node.is_in(Build::any)) {
      add_docs(page, id);
    }
  }
}

/// What may put docs on the item's page that do not stand in the item or its impls.
std::optional<Cause> PageIds::unseen_docs(NodeId item) const {
  const std::vector<Node>& nodes = crate_.tree.nodes;
  const Node& node = nodes[item];
  std::optional<Cause> cause = crate_.impls().rewriter_of(item);
  if (node.kind() == ItemKind::type_alias) {
    return node.as_cause(Reason::type_member); // its page shows the impls of the type behind it
  }
  if (node.kind() == ItemKind::module || (namespaces_of(node) & type_namespace) == 0) {
    return cause;
  }
  for (const NodeId impl : crate_.impls().on_page_of(item)) {
    const Node* trait = header_of(nodes, impl, HeaderRole::trait);
    if (trait != nullptr && trait->item->path.back() == "Deref") {
      keep_first(cause, nodes[impl].as_cause(Reason::type_member)); // the methods of its target
    }
  }
  if (const auto calls = crate_.expansions().naming(node.name()); !calls.empty()) {
    keep_first(cause, nodes[calls.front().call].as_cause(Reason::macro));
  }
  keep_first(cause, crate_.impls().unread_text_for(item));
  return cause;
}

} // namespace doclint::rust
