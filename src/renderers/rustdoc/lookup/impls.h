#pragma once

#include "../index/names.h"

#include <map>

namespace doclint::rust {

/// The members and impls of a crate's types, under every `cfg`.
class Impls {
public:
  Impls(const ModuleTree& tree, const Names& names, const CrateSpec& spec);

  /// The fields and inherent items of a type or variant, or the items of a trait or a trait impl.
  std::span<const NodeId> members(NodeId owner, std::string_view name) const;
  /// The names of those, as far as a suggestion needs them.
  std::vector<std::string_view> member_names(NodeId owner) const;
  /// The impls of a type of this crate, apart from inherent ones whose members are all written out.
  std::span<const NodeId> of_type(NodeId type) const;
  /// Every impl of a type or a trait of this crate.
  std::span<const NodeId> on_page_of(NodeId item) const;
  /// The impls for a type of this name that is not declared in this crate, or not in sight.
  std::span<const NodeId> of_unseen_type(std::string_view name) const;
  /// The impls for `&Name` and `dyn Name`.
  std::span<const NodeId> around_type(std::string_view name) const;
  /// The traits of this crate that have such a member.
  std::span<const NodeId> traits_with(std::string_view member) const;
  bool declares_trait(std::string_view name) const { return trait_names_.contains(name); }
  /// Whether some `use` imports this name as another, or as `_`.
  bool is_renamed(std::string_view name) const { return renamed_.contains(name); }
  /// An unknown attribute macro on a type, trait or impl, or on a member of it.
  std::optional<Cause> rewriter_of(NodeId owner) const;
  /// A module or an `include!` that was not read, and may hold an impl of the type.
  std::optional<Cause> unread_text_for(NodeId type) const;

private:
  void add_impl(NodeId impl);
  void add_member(NodeId id);
  void note_rewriter(NodeId owner, const Node& node);
  std::vector<NodeId> types_behind(const Node& named, NodeId place) const;

  const std::vector<Node>& nodes_;
  const Names& names_;
  const CrateSpec& spec_;
  std::map<std::pair<NodeId, std::string_view>, std::vector<NodeId>> members_;
  std::unordered_map<NodeId, std::vector<NodeId>> types_of_inherent_impl_;
  std::unordered_map<NodeId, std::vector<NodeId>> of_type_;
  std::unordered_map<NodeId, std::vector<NodeId>> on_page_of_;
  std::unordered_map<std::string_view, std::vector<NodeId>> of_unseen_type_;
  std::unordered_map<std::string_view, std::vector<NodeId>> around_type_;
  std::unordered_map<std::string_view, std::vector<NodeId>> traits_with_;
  std::unordered_map<NodeId, Cause> rewriters_;
  std::unordered_set<std::string_view> trait_names_;
  std::unordered_set<std::string_view> renamed_;
  std::unordered_map<NodeId, Cause> unread_includes_; ///< by module
  std::optional<Cause> unread_module_;
};

} // namespace doclint::rust
