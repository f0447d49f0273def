#include "fragments.h"

#include "doclint/base/url.h"

#include <fmt/format.h>

#include <algorithm>

namespace doclint::rust {
namespace {

/// The id of a section, an impl, a footnote or the like, which rustdoc's versions spell
/// differently.
bool is_made_by_rustdoc(std::string_view id) {
  const std::string_view stem = id.substr(0, id.find_last_not_of("0123456789") + 1);
  return id.starts_with("impl-") || id.starts_with("deref-methods") ||
         id.starts_with("reexport.") || id.starts_with("required-") ||
         id.starts_with("provided-") || id.starts_with(":~:") ||
         (stem != id && is_one_of(stem, "fn fnref")) ||
         is_one_of(
             id.substr(0, id.size() - (id.ends_with("-list") ? 5 : 0)),
             "top impl main main-content reexports modules macros structs enums unions traits "
             "functions types constants statics attributes derives primitives keywords fields "
             "variants implementations implementors trait-implementations foreign-impls "
             "synthetic-implementations blanket-implementations synthetic-implementors "
             "aliased-type dyn-compatibility object-safety layout");
}

/// Whether a member gets an id with this prefix.
bool has_prefix(ItemRef member, std::string_view prefix) {
  const Node& node = member.node();
  if (prefix == "tymethod") {
    return !member.is_stand_in && node.kind() == ItemKind::function && !node.item->is_inline;
  }
  return prefix == "variant"       ? node.kind() == ItemKind::variant
         : prefix == "structfield" ? node.kind() == ItemKind::field
                                   : true;
}

Resolution resolve_member_id(Lookup& lookup, ItemRef item, std::string_view prefix,
                             std::string_view name) {
  const Found found = lookup.member_on_page(item, name);
  // Only the page of a trait has required methods.
  const bool can_be_here = prefix != "tymethod" || item.node().kind() == ItemKind::trait;
  if (can_be_here && std::ranges::any_of(
                         found.items, [&](ItemRef member) { return has_prefix(member, prefix); })) {
    return holds(target_of(item));
  }
  if (can_be_here && (found.elsewhere || found.possible)) {
    return unjudged((found.elsewhere ? found.elsewhere : found.possible)->doubt());
  }
  return dead(
      {.fault = Fault::missing_anchor,
       .message = found.items.empty()
                      ? fmt::format("the page of {} has no member \"{}\"", item.node().name(), name)
                      : fmt::format("the page of {} has no anchor \"{}.{}\"", item.node().name(),
                                    prefix, name),
       .help = "link to the member by its Rust path, for which rustdoc finds the anchor"});
}

} // namespace

Target target_of(ItemRef item) {
  const Node& node = item.node();
  std::string key = item.crate->suggester.path_of(item.id);
  if (!item.crate->spec.name.empty()) {
    key.replace(0, std::string_view("crate").size(), item.crate->spec.name);
  }
  return {(node.body != nullptr ? node.body : node.file)->source->path, std::move(key)};
}

Resolution resolve_fragment(Lookup lookup, ItemRef item, std::string_view fragment,
                            std::string_view written) {
  const std::string id = percent_decode(fragment);
  const Node& node = item.node();
  if (id.empty()) {
    return holds(target_of(item));
  }
  const std::vector<std::string_view> parts = split(id, '.');
  if (parts.size() > 1 && node.kind() != ItemKind::module &&
      is_one_of(parts[0],
                "method tymethod variant structfield associatedtype associatedconstant")) {
    // Rustdoc numbers the second `method.fmt` of a page `method.fmt-1`.
    Resolution member =
        resolve_member_id(lookup, item, parts[0], parts[1].substr(0, parts[1].find('-')));
    return member.holds() && parts.size() > 2 ? unjudged({Reason::generated_id, the_link_itself})
                                              : member;
  }
  const PageAnchors& page = item.crate->page_ids().of(item.id);
  const PageAnchors& reexports = lookup.home().page_ids().of_reexports(node.name());
  const auto is_authored = [&](std::string_view name) {
    return page.ids.contains(name) || reexports.ids.contains(name);
  };
  if (is_authored(id)) {
    return holds(target_of(item));
  }
  // Which heading becomes `examples-2` depends on the order in which rustdoc shows the members.
  const std::size_t dash = id.rfind('-');
  const bool is_repeat =
      dash != npos && all_digits(id.substr(dash + 1)) && is_authored(id.substr(0, dash));
  if (is_repeat || is_made_by_rustdoc(id)) {
    return unjudged({Reason::generated_id, the_link_itself});
  }
  const Suggestion nearest = page.near_ids.nearest(id, page.ids);
  if (const auto& doubt = page.doubt ? page.doubt : reexports.doubt;
      doubt && !is_typo_of(id, nearest)) {
    return unjudged(*doubt);
  }
  Problem problem{Fault::missing_anchor,
                  fmt::format("the page of {} has no anchor \"{}\"", target_of(item).key, id)};
  if (const std::size_t at = written.rfind(fragment); !nearest.empty() && at != npos) {
    problem.suggestion =
        nearest.spelled(std::string(written).replace(at, fragment.size(), nearest));
  }
  return dead(std::move(problem));
}

} // namespace doclint::rust
