#pragma once

#include "crate_index.h"
#include "known_traits.h"

namespace doclint::rust {

/// An item of any crate in the checkout.
struct ItemRef {
  const CrateIndex* crate;
  NodeId id;
  /// The node is a type, and stands for a member that a derive or a known trait gives it.
  bool is_stand_in = false;

  const Node& node() const { return crate->tree.nodes[id]; }
  const Coverage& coverage() const { return crate->coverage[id]; }
  bool operator==(const ItemRef&) const = default;
};

/// What a path leads to.
struct Found {
  std::vector<ItemRef> items{};
  /// Set if it leads into a crate that is not read, or through a `use` that cannot be followed.
  std::optional<Cause> elsewhere{};
  /// Set if a macro, a glob or a trait of an unread crate could supply it.
  std::optional<Cause> possible{};
  std::optional<Gate> gate{};
  /// A trait that would supply it, if it were in scope.
  std::string_view unimported_trait{};

  bool is_bound() const { return !items.empty() || elsewhere; }
  bool is_missing() const { return !is_bound() && !possible; }
  void add(ItemRef item);
  void suspect(const std::optional<Cause>& supplier) { rust::suspect(possible, supplier); }
  void merge(const Found& other);
};

/// The outcome of following a path.
struct Walk {
  Found found;
  std::size_t segment = 0; ///< the last one that was looked up
  ItemRef owner;           ///< the module or type in which it was looked up
};

/// Follows the path of one link through modules, members and crates, as rustdoc does.
class Lookup {
public:
  /// The link stands in `module` of `home`, in the docs of the node `place`.
  Lookup(const CrateIndex& home, NodeId module, NodeId place, Build build)
      : home_(home), module_(module), place_(place), build_(build) {}

  const CrateIndex& home() const { return home_; }
  Walk walk(const Path& path, Namespaces namespaces);
  /// What `Self` means at the link.
  Found self();
  /// A member as the page of a type shows it, whichever traits are in scope.
  Found member_on_page(ItemRef type, std::string_view name);
  /// The names that a did-you-mean for a member may choose from.
  std::vector<std::string_view> member_names(ItemRef type);

private:
  /// The trait of an impl.
  struct Trait {
    Found found;
    std::string_view name;
    const KnownTrait* known;
  };

  /// Which features another crate gets is up to the whole dependency graph.
  Build build_of(const CrateIndex& crate) const { return &crate == &home_ ? build_ : Build::any; }
  /// Counts one step. Past the limits it is false, and leaves a doubt in `found`.
  bool may_go_on(Found& found);
  Found expand(const CrateIndex& crate, const Meaning& meaning, Namespaces namespaces);
  Found follow(const CrateIndex& library, const Path& path, Namespaces namespaces);
  Walk walk_on(Walk from, const Path& path, Namespaces namespaces);
  Found inside(ItemRef owner, std::string_view name, Namespaces namespaces);
  Found type_named_by(const CrateIndex& crate, const Node& node);

  // These are in members.cpp.
  Found member(ItemRef owner, std::string_view name, Namespaces namespaces);
  void add_own_members(Found& to, ItemRef owner, std::string_view name,
                       Namespaces namespaces) const;
  void add_from_derives(Found& to, ItemRef type, std::string_view name);
  void add_from_impl(Found& to, ItemRef impl, ItemRef type, std::string_view name,
                     Namespaces namespaces);
  void add_from_macros(Found& to, const CrateIndex& crate, std::span<const Expansion> calls,
                       std::string_view name);
  bool has_trait_with(const CrateIndex& crate, const Expansion& call, std::string_view member);
  Trait trait_of(ItemRef impl);
  bool is_in_scope(std::string_view trait);

  const CrateIndex& home_;
  NodeId module_;
  NodeId place_;
  Build build_;
  bool sees_all_traits_ = false;
  std::size_t steps_ = 0;
  std::size_t depth_ = 0;
};

} // namespace doclint::rust
