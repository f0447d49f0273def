#pragma once

#include "conditions.h"
#include "link_syntax.h"

namespace doclint::rust {

using NodeId = std::uint32_t;
inline constexpr NodeId root_node = 0;

inline Cause cause_at(const LoadedFile& file, const Attribute& attribute, Reason reason) {
  return {reason, attribute.text, &file.path, attribute.offset};
}

/// A source file, with its conditions decided for one crate.
struct CrateFile {
  const LoadedFile* source;
  std::vector<CfgValue> conditions;
  std::size_t times_used = 0;
};

/// An item at its place in the crate. A file that two modules share gives two nodes for each item.
struct Node {
  const CrateFile* file;
  const Item* item;
  const CrateFile* body = nullptr; ///< the file that a `mod x;` or an `include!` brings in
  NodeId parent = root_node;       ///< looks through macro calls, includes and groups
  NodeId module = root_node;       ///< the nearest one around it
  NodeId end = 0;                  ///< the node after its last descendant
  Presence presence = Presence::usually;
  const Cause* condition = nullptr; ///< the first reason why `presence` is not `usually`
  const Gate* gate = nullptr;       ///< set if the judged build certainly leaves it out
  /// The nearest macro in whose arguments or body it is written, wrappers aside.
  NodeId macro_call = root_node;
  LintLevels lints{};
  bool is_hidden = false;
  bool is_reprinted = false;  ///< a macro on it or around it copies its docs, as into `--help`
  bool calls_wrapper = false; ///< its macro adds no item but the descendants of this node

  bool is_in(Build build) const {
    return presence != Presence::never && (build == Build::any || gate == nullptr);
  }
  ItemKind kind() const { return item->kind; }
  std::string_view name() const { return item->name; }
  bool is_public() const { return item->visibility == Visibility::everywhere; }
  bool in_macro() const { return macro_call != root_node; }
  /// The item as the cause of a doubt. An import or a glob goes by the start of its path.
  Cause as_cause(Reason reason) const {
    return {reason, item->path.empty() ? name() : item->path.front(), &file->source->path,
            item->offset};
  }

  /// Calls `visit` with the file, the attribute and its CfgValue; outer attributes come first.
  template <class Visit> void for_each_attribute(const Visit& visit) const {
    const auto visit_all = [&](const CrateFile& in, const Item& of) {
      for (const Attribute& attribute : in.source->outline.attributes_of(of)) {
        visit(*in.source, attribute, in.conditions[attribute.condition]);
      }
    };
    visit_all(*file, *item);
    if (body != nullptr && kind() == ItemKind::module) {
      visit_all(*body, body->source->outline.items.front());
    }
  }
  /// Calls `visit` with the cause for each unknown derive or attribute macro in that build.
  template <class Visit> void for_each_foreign_macro(Build build, const Visit& visit) const {
    std::string_view derive;
    for_each_attribute([&](const LoadedFile& in, const Attribute& attribute, CfgValue cfg) {
      derive = attribute.kind == AttributeKind::derive ? attribute.text : derive;
      if (attribute.kind == AttributeKind::foreign_macro && cfg.may_hold(build)) {
        Cause cause = cause_at(in, attribute, Reason::macro);
        cause.is_derive = attribute.text == derive;
        visit(cause);
      }
    });
  }
  /// An unknown attribute macro, which unlike a derive may change the item.
  std::optional<Cause> rewriter(const CrateSpec& spec) const;
  /// Whether it has such an attribute in any build of the documentation.
  bool may_have(AttributeKind wanted) const;
};

/// Every item of a crate, in the order in which the compiler meets them.
struct ModuleTree {
  std::vector<Node> nodes; ///< empty if the root file cannot be read
  StringMap<CrateFile> files;
  std::vector<Unfollowed> unfollowed;
  std::deque<Cause> conditions; ///< owns what `Node::condition` points to
  std::deque<Gate> gates;       ///< owns what `Node::gate` points to
};

/// The type or the trait in the header of an impl; null if that is no plain path.
const Node* header_of(const std::vector<Node>& nodes, NodeId impl, HeaderRole role);

/// Follows `mod`, `#[path]` and `include!` from the crate's root, under every `cfg`.
/// `spec` must outlive the tree.
ModuleTree load_modules(const CrateSpec& spec, const SourceLoader& load);

/// Where an include in `from` leads; empty if that depends on the build.
std::string included_path(std::string_view written, const LoadedFile& from, const CrateSpec& spec);

} // namespace doclint::rust
