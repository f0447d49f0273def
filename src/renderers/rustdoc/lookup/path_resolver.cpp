#include "path_resolver.h"

#include "../index/prelude.h"
#include "fragments.h"
#include "path_wording.h"

#include "doclint/base/nearest.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace doclint::rust {
namespace {

/// The namespace in which rustdoc counts an item: a constructor does not compete with its type.
Namespaces own_namespace(const Node& node) {
  const Namespaces all = namespaces_of(node);
  return (all & type_namespace) != 0    ? type_namespace
         : (all & macro_namespace) != 0 ? macro_namespace
                                        : all;
}

class PathResolver {
public:
  PathResolver(const CrateIndex& crate, const ItemDocs& docs, Build build)
      : crate_(crate), docs_(docs), build_(build), node_(crate.tree.nodes[docs.item]) {}

  Resolution resolve(const PathLink& link, UnseenNames unseen) const {
    const Walk walked = walk(link, link.namespaces, build_);
    const Found& found = walked.found;
    if (std::optional<Resolution> resolution = judge_bound(link, found)) {
      return *resolution;
    }
    const Path path = link.segments();
    const bool can_exist = is_identifier(path.back()) || path.size() == 1;
    if (found.possible && can_exist && is_identifier(path[walked.segment]) &&
        unseen == UnseenNames::may_exist) {
      Problem problem = found.possible->spells_name ? Problem{} : missing(link, walked);
      const std::string_view name = path[walked.segment];
      if (is_typo_of(link.written, problem.suggestion) && is_slip(name, walked)) {
        return dead(std::move(problem));
      }
      const bool is_unlikely =
          found.possible->is_derive && !is_named_after_item(name, walked.owner);
      return unjudged(found.possible->doubt(),
                      is_unlikely ? std::optional(std::move(problem)) : std::nullopt);
    }
    if (!link.wanted.empty() && can_exist && walk(link, any_namespace, build_).found.is_bound()) {
      return dead(checked(wrong_kind(link)));
    }
    if (build_ == Build::judged && can_exist) {
      const Found ever = walk(link, link.namespaces, Build::any).found;
      if (ever.is_bound() || (ever.possible && ever.possible->spells_name && !found.possible)) {
        return dead(switched_off(link, ever.gate));
      }
    }
    return dead(missing(link, walked));
  }

private:
  Lookup lookup(Build build) const {
    return {crate_, docs_.resolves_inside ? docs_.item : node_.module, docs_.item, build};
  }

  Walk walk(const PathLink& link, Namespaces namespaces, Build build) const {
    const Path path = link.segments();
    Walk walked = lookup(build).walk(path, namespaces);
    Found& found = walked.found;
    const Scopes& scopes = crate_.names_in(build).scopes();
    if (path.size() == 1 && !found.is_bound()) {
      if (path.front() == "Self" && node_.kind() != ItemKind::use) {
        found.elsewhere = node_.as_cause(Reason::type_member);
      } else if ((prelude_namespaces(path.front(), crate_.spec.edition, scopes.has_std) &
                  namespaces) != 0) {
        found.elsewhere = Cause{Reason::other_crate}; // an import shadows it in another namespace
      }
    }
    // Whatever may define any name in some module may also define a `#[macro_export]` macro.
    if (namespaces == macro_namespace && walked.owner.id == root_node) {
      found.suspect(walked.owner.crate->names.scopes().first_opener);
    }
    return walked;
  }

  /// Empty unless the path leads to an item of the wanted kind, or out of sight.
  std::optional<Resolution> judge_bound(const PathLink& link, const Found& found) const {
    std::vector<ItemRef> items = found.items;
    // A macro may turn its argument into an item of another kind.
    std::erase_if(items, [&](ItemRef item) {
      return link.kind && item.node().kind() != *link.kind && !item.node().in_macro() &&
             !item.is_stand_in;
    });
    if (!items.empty()) {
      return judge_items(link, std::move(items), found);
    }
    const Path path = link.segments();
    if (found.elsewhere &&
        (is_identifier(path.back()) || path.size() == 1 || all_digits(path.back()))) {
      return unjudged(found.elsewhere->doubt());
    }
    return std::nullopt;
  }

  Resolution judge_items(const PathLink& link, std::vector<ItemRef> items,
                         const Found& found) const {
    if (const auto prefixes = rivals_among(link, items); prefixes.size() > 1) {
      return dead(ambiguous(link, prefixes));
    }
    const ItemRef best = std::ranges::max(items, {}, [&](ItemRef item) {
      return std::pair(!is_private(item), item.node().presence);
    });
    if (link.fragment && (best.is_stand_in ||
                          best.crate->tree.nodes[best.node().parent].kind() != ItemKind::module)) {
      return dead(already_anchored(link));
    }
    if (is_private(best) && !found.elsewhere) {
      // Of two meanings, rustdoc drops the one without a page.
      return is_prelude_macro(link) ? unjudged({Reason::other_crate, the_link_itself})
                                    : judge_private(link, best);
    }
    const Cause* condition = best.node().condition;
    if (build_ == Build::judged && condition != nullptr &&
        condition->reason == Reason::conditional) {
      return unjudged(condition->doubt());
    }
    return link.fragment && !found.elsewhere
               ? resolve_fragment(lookup(Build::any), best, *link.fragment, link.written)
               : holds(target_of(best));
  }

  bool is_prelude_macro(const PathLink& link) const {
    const bool has_std = crate_.names_in(build_).scopes().has_std;
    return link.wanted.empty() &&
           (prelude_namespaces(link.path, crate_.spec.edition, has_std) & macro_namespace) != 0;
  }

  /// The `kind@` of each meaning that rustdoc would not choose between.
  std::vector<std::string_view> rivals_among(const PathLink& link,
                                             std::span<const ItemRef> items) const {
    std::map<Namespaces, std::string_view> rivals;
    for (const ItemRef item : items) {
      const Node& node = item.node();
      if (link.wanted.empty() && !item.is_stand_in && item.coverage().has_page &&
          node.presence == Presence::usually && !node.in_macro() &&
          item.crate->tree.nodes[node.parent].kind() == ItemKind::module) {
        rivals.try_emplace(own_namespace(node), prefix_of(node));
      }
    }
    if (!rivals.empty() && is_prelude_macro(link)) {
      rivals.try_emplace(macro_namespace, "macro");
    }
    const auto type = rivals.find(type_namespace);
    if (type != rivals.end() && type->second == "trait") {
      rivals.erase(macro_namespace); // a trait wins over its derive
    } else if (type != rivals.end() && type->second == "mod" && is_primitive(link.path)) {
      rivals[any_namespace] = "prim";
    }
    std::vector<std::string_view> prefixes;
    prefixes.reserve(rivals.size());
    for (const auto& [space, prefix] : rivals) {
      prefixes.push_back(prefix);
    }
    return prefixes;
  }

  bool is_private(ItemRef item) const {
    // Without a Cargo.toml, only the root of a library is known to be public.
    const bool is_library = crate_.spec.is_loose ? crate_.spec.root.ends_with("/lib.rs")
                                                 : !crate_.spec.documents_private_items;
    return is_library && item.crate == &crate_ && !item.is_stand_in &&
           !item.coverage().is_exported && !item.node().in_macro() &&
           crate_.coverage[docs_.item].is_exported;
  }

  Resolution judge_private(const PathLink& link, ItemRef item) const {
    if (!node_.lints.reports_private_links()) {
      return unjudged({Reason::waived, node_.as_cause(Reason::waived).doubt().cause});
    }
    const std::vector<Node>& nodes = crate_.tree.nodes;
    const Scopes& scopes = crate_.names.scopes();
    if (const std::optional<Cause> rewriter = item.node().rewriter(crate_.spec)) {
      return unjudged(rewriter->doubt()); // it may make the item public
    }
    // A macro may re-export the item, its type, or a module around it.
    const bool may_be_public =
        item.node().is_public() || nodes[item.node().parent].kind() != ItemKind::module;
    for (NodeId id = item.id; may_be_public && id != root_node; id = nodes[id].parent) {
      const Node* type = nodes[id].kind() == ItemKind::impl
                             ? header_of(nodes, id, HeaderRole::self_type)
                             : nullptr;
      const auto call =
          scopes.reexported.find(type != nullptr ? type->item->path.back() : nodes[id].name());
      if (call != scopes.reexported.end() && !crate_.coverage[id].is_exported) {
        const Node& exporter = nodes[call->second];
        return unjudged(
            exporter.rewriter(crate_.spec).value_or(exporter.as_cause(Reason::macro)).doubt());
      }
      if (const std::optional<Cause> rewriter = nodes[id].rewriter(crate_.spec);
          rewriter && !crate_.coverage[id].is_exported) {
        return unjudged(rewriter->doubt());
      }
    }
    if (const auto doubt =
            crate_.spec.is_loose ? missing_manifest(crate_.spec) : scopes.unknown_reexports;
        doubt && item.node().is_public()) {
      return unjudged(doubt->doubt());
    }
    return dead(private_item(link));
  }

  /// Whether the link would hold, or lead into an unread crate, if it were written so.
  bool works(const std::string& written) const {
    const std::optional<PathLink> link = parse_path_link(written, LinkForm::full);
    const std::optional<Resolution> resolution =
        link && link->flaw.empty() ? judge_bound(*link, walk(*link, link->namespaces, build_).found)
                                   : std::nullopt;
    return resolution && !resolution->is_dead();
  }

  Problem checked(Problem problem) const {
    if (!works(problem.suggestion)) {
      problem.suggestion.clear();
    }
    return problem;
  }

  Suggestion nearest_to(std::string_view name, const Walk& walked) const {
    const ItemRef owner = walked.owner;
    return owner.node().kind() == ItemKind::module
               ? owner.crate->suggester.nearest_in(owner.id, name)
               : nearest_name(name, lookup(build_).member_names(owner));
  }

  /// A typo of a real name, unless it reads as that name's sibling: `set_x` beside `get_x`, `Items`
  /// beside `Item`, or `item` beside `Item`, which is what macros make.
  bool is_slip(std::string_view name, const Walk& walked) const {
    const Suggestion nearest = nearest_to(name, walked);
    return is_typo_of(name, nearest) && name.front() == nearest.front() &&
           !name.starts_with(nearest) && !nearest.starts_with(name) && without_digits(name) == name;
  }

  /// `SettingsBuilder` beside `Settings`.
  static bool is_named_after_item(std::string_view name, ItemRef owner) {
    constexpr std::size_t longest_name = 64;
    for (std::size_t size = 1; size < std::min(name.size(), longest_name); ++size) {
      for (const std::string_view part : {name.substr(0, size), name.substr(name.size() - size)}) {
        if (is_upper(part.front()) && owner.crate->suggester.is_declared(part)) {
          return true;
        }
      }
    }
    return false;
  }

  Problem missing(const PathLink& link, const Walk& walked) const {
    Path reached = link.segments();
    Problem problem{Fault::missing_name, {}};
    const bool is_member = walked.owner.node().kind() != ItemKind::module;
    if (walked.found.is_bound() || (!is_member && !is_identifier(reached[walked.segment]))) {
      problem.message = fmt::format("\"{}\" is not a path to an item", link.path);
      return problem;
    }
    reached.resize(walked.segment + 1);
    const std::string_view name = reached.back();
    const std::string scope = joined({reached.begin(), reached.end() - 1});
    problem.message = scope.empty() ? fmt::format("no item named \"{}\" is in scope", name)
                                    : fmt::format("{} has no {} named \"{}\"", scope,
                                                  is_member ? "member" : "item", name);
    if (const std::string_view trait = walked.found.unimported_trait; !trait.empty()) {
      problem.help = fmt::format("rustdoc finds a member of the trait {0} only where that is in "
                                 "scope: import it, or link to {0}::{1} by its path",
                                 trait, name);
      return problem;
    }
    problem.suggestion = suggestion_for(link, reached, walked);
    if (problem.suggestion.empty() && !is_member && crate_.suggester.is_declared(name)) {
      problem.help = fmt::format("\"{}\" is private or a member of a type: write its path, or "
                                 "drop the brackets",
                                 name);
    }
    return problem;
  }

  /// `reached` is the start of the link's path, up to the segment that failed.
  Suggestion suggestion_for(const PathLink& link, const Path& reached, const Walk& walked) const {
    const std::string_view name = reached.back();
    const Suggestion nearest = nearest_to(name, walked);
    Path corrected = reached;
    corrected.back() = nearest;
    const bool is_in_own_module =
        walked.owner.crate == &crate_ && walked.owner.node().kind() == ItemKind::module;
    Suggestion first;
    for (const Suggestion& better :
         {sole(reached.size() == 1 && name == crate_.spec.name ? "crate" : ""),
          is_in_own_module ? crate_.suggester.path_to(name, docs_.item) : "",
          nearest.empty() ? "" : nearest.spelled(joined(corrected))}) {
      if (std::string written = better.empty() ? "" : rewrite(link, joined(reached), better);
          works(written)) {
        first.add(better.spelled(std::move(written)));
      }
    }
    return first;
  }

  const CrateIndex& crate_;
  const ItemDocs& docs_;
  Build build_;
  const Node& node_;
};

} // namespace

Resolution resolve_path_link(const CrateIndex& crate, const PathLink& link, const ItemDocs& docs,
                             Build build, UnseenNames unseen) {
  if (!link.flaw.empty()) {
    return dead(
        {Fault::missing_name, fmt::format("\"{}\" is no valid link: {}", link.written, link.flaw)});
  }
  return PathResolver(crate, docs, build).resolve(link, unseen);
}

} // namespace doclint::rust
