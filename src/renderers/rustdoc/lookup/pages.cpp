#include "pages.h"

#include "path_wording.h"

#include <fmt/format.h>

#include <algorithm>

namespace doclint::rust {
namespace {

/// Re-exports can copy a module without end. Its pages in further folders are unjudged.
constexpr std::size_t max_copies_of_module = 16;

} // namespace

std::string page_name(const Node& node, std::string_view name) {
  std::string_view prefix = prefix_of(node);
  node.for_each_attribute([&](const LoadedFile&, const Attribute& attribute, CfgValue) {
    if (attribute.kind == AttributeKind::proc_macro && !attribute.text.empty()) {
      prefix = "derive";
    }
  });
  return fmt::format("{}.{}.html", prefix, name);
}

Pages::Pages(const ModuleTree& tree, const Names& names, const CrateSpec& spec)
    : nodes_(tree.nodes), names_(names), shows_private_(spec.documents_private_items) {
  PageFolder& top = folders_.emplace_back();
  top.pages = {{"index.html", root_node}, {"all.html", root_node}};
  homes_[root_node].push_back(&top);
  for (pending_.push_back({root_node, &top}); !pending_.empty();) {
    const Listing next = pending_.back();
    pending_.pop_back();
    list(next);
  }
  for (NodeId id = 1; id < nodes_.size(); ++id) {
    if (homes_.contains(id)) {
      add_redirect(id);
    }
  }
}

std::span<const PageFolder* const> Pages::homes_of(NodeId item) const {
  const auto found = homes_.find(item);
  return found != homes_.end() ? std::span(found->second) : std::span<const PageFolder* const>();
}

bool Pages::is_shown(const Node& node, Visibility visibility) const {
  return !node.is_hidden &&
         (visibility == Visibility::everywhere || shows_private_ || node.in_macro());
}

/// A re-export gets a page of its own if the item has none where it is declared.
bool Pages::is_inlined(NodeId item, const Node& use) const {
  std::string_view asked;
  use.for_each_attribute([&](const LoadedFile&, const Attribute& attribute, CfgValue cfg) {
    asked = attribute.kind == AttributeKind::inlining && cfg.ever ? attribute.text : asked;
  });
  if (!asked.empty()) {
    return asked == "inline";
  }
  if (nodes_[item].kind() == ItemKind::macro_rules) {
    return nodes_[item].is_hidden;
  }
  while (item != root_node && is_shown(nodes_[item], nodes_[item].item->visibility)) {
    item = nodes_[item].module;
  }
  return item != root_node;
}

void Pages::list(Listing listing) {
  PageFolder& folder = *listing.folder;
  std::vector<const PageFolder*>& copies = listed_[listing.module];
  if (std::ranges::count(copies, &folder) > 0) {
    return;
  }
  if (copies.size() == max_copies_of_module) {
    keep_first(folder.opened_by, nodes_[listing.module].as_cause(Reason::unread_text));
    return;
  }
  copies.push_back(&folder);
  const Scope& scope = names_.scopes().of_node.at(listing.module);
  folder.scopes.push_back(&scope);
  keep_first(folder.opened_by, scope.opened_by);
  for (const Binding& binding : scope.bindings) {
    const Node& node = nodes_[binding.node];
    if (node.kind() == ItemKind::import) {
      add_import(binding.node, folder);
    } else if (node.kind() == ItemKind::extern_crate) {
      if (node.is_public()) {
        folder.unseen.try_emplace(node.name(), node.as_cause(Reason::other_crate));
      }
    } else if (is_shown(node, binding.visibility)) {
      add_item(binding.node, binding.name, folder);
    }
  }
  for (const NodeId glob : scope.globs) {
    add_glob(glob, folder);
  }
}

void Pages::add_import(NodeId import, PageFolder& folder) {
  const Node& node = nodes_[import];
  const Node& use = nodes_[node.parent];
  if (!use.is_public() || use.is_hidden) {
    return;
  }
  const Meaning& meaning = names_.imported_by(import);
  if (const auto& cause = meaning.foreign ? meaning.foreign : meaning.unseen) {
    folder.unseen.try_emplace(node.name(), *cause);
  }
  for (const NodeId item : meaning.nodes) {
    if (nodes_[item].kind() != ItemKind::variant && is_inlined(item, use)) {
      add_item(item, node.name(), folder);
    }
  }
}

void Pages::add_glob(NodeId glob, PageFolder& folder) {
  const Node& use = nodes_[nodes_[glob].parent];
  if (!use.is_public() || use.is_hidden) {
    return;
  }
  const Meaning& meaning = names_.imported_by(glob);
  keep_first(folder.opened_by, meaning.foreign ? meaning.foreign : meaning.unseen);
  for (const NodeId source : meaning.nodes) {
    if (nodes_[source].kind() == ItemKind::module && is_inlined(source, use)) {
      pending_.push_back({source, &folder});
    }
  }
}

void Pages::add_item(NodeId id, std::string_view name, PageFolder& folder) {
  const Node& node = nodes_[id];
  if (node.kind() == ItemKind::module) {
    PageFolder& inner = folder_in(folder, name);
    inner.pages.try_emplace("index.html", id);
    homes_[id].push_back(&inner);
    pending_.push_back({id, &inner});
    return;
  }
  folder.pages.try_emplace(page_name(node, name), id);
  if (node.may_have(AttributeKind::proc_macro)) {
    folder.pages.try_emplace(fmt::format("attr.{}.html", name), id);
  } else if (node.kind() == ItemKind::macro_rules) {
    folder.pages.try_emplace(fmt::format("macro.{}!.html", name), id);
  }
  homes_[id].push_back(&folder);
}

/// Where an inlined item is declared, rustdoc writes a page that leads on to it.
void Pages::add_redirect(NodeId id) {
  const Node& node = nodes_[id];
  if (node.kind() == ItemKind::module) {
    folder_of_declaration(id).pages.try_emplace("index.html", id);
  } else if (node.kind() != ItemKind::macro_rules) {
    folder_of_declaration(node.module).pages.try_emplace(page_name(node, node.name()), id);
  }
}

PageFolder& Pages::folder_in(PageFolder& parent, std::string_view name) {
  PageFolder*& folder = parent.folders[name];
  if (folder == nullptr) {
    folder = &folders_.emplace_back();
    folder->parent = &parent;
    folder->path = fmt::format("{}{}/", parent.path, name);
  }
  return *folder;
}

PageFolder& Pages::folder_of_declaration(NodeId module) {
  return module == root_node
             ? folders_.front()
             : folder_in(folder_of_declaration(nodes_[module].module), nodes_[module].name());
}

} // namespace doclint::rust
