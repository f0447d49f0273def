#include "path_resolver.h"
#include "doclint/links/draft_links.h"

#include <fmt/format.h>

#include <algorithm>

namespace doclint::rust {
namespace {

std::string joined(const Path& path) { return fmt::format("{}", fmt::join(path, "::")); }

/// The link as written, with `old_part` of its path replaced.
std::string rewrite(const PathLink& link, std::string_view old_part, std::string_view new_part) {
  std::string text = link.written;
  const std::size_t after_kind = text.find('@') + 1;
  const std::size_t at = text.find(old_part, after_kind);
  return at == npos ? "" : text.replace(at, old_part.size(), new_part);
}

Draft wrong_kind(const PathLink& link) {
  const std::string_view tick = link.written.starts_with('`') ? "`" : "";
  return {.outcome = Outcome::missing_name,
          .problem = fmt::format("\"{}\" is in scope, but is no {}", link.path, link.wanted),
          .suggestion = fmt::format("{0}{1}{0}", tick, link.path)};
}

} // namespace

Draft PathResolver::resolve(const PathLink& link, const ItemDocs& docs, UnseenNames unseen) const {
  if (!link.flaw.empty()) {
    return {.outcome = Outcome::missing_name,
            .problem = fmt::format("\"{}\" is no valid link: {}", link.written, link.flaw)};
  }
  const Path path = link.segments();
  Walk walked = walk(path, link.namespaces, docs);
  Meaning& meaning = walked.meaning;
  // A macro from an open scope may be visible far outside it.
  meaning.is_possible |= link.namespaces == macro_namespace && names_.scopes().has_open_scope;
  if (!meaning.nodes.empty() && is_of_wanted_kind(link, meaning)) {
    return found();
  }
  const std::string_view last = path[walked.segment];
  const bool can_be_supplied = is_identifier(last) && unseen == UnseenNames::may_exist;
  const bool can_be_elsewhere = is_identifier(path.back()) || path.size() == 1;
  if (((meaning.is_foreign || meaning.is_unseen) &&
       (can_be_elsewhere || all_digits(path.back()))) ||
      (meaning.is_possible && can_be_supplied && can_be_elsewhere)) {
    return {};
  }
  if (!link.wanted.empty() && can_be_elsewhere &&
      walk(path, any_namespace, docs).meaning.is_bound()) {
    return wrong_kind(link);
  }
  return missing(link, walked, docs);
}

Walk PathResolver::walk(const Path& path, Namespaces namespaces, const ItemDocs& docs) const {
  const Node& node = nodes_[docs.item];
  const NodeId module = docs.resolves_inside ? docs.item : node.module;
  if (path.front() != "Self") {
    return names_.walk(path, namespaces, module, docs.item);
  }
  const bool has_self =
      path.size() == 1 ? node.kind() != ItemKind::use : self_of(nodes_, docs.item).has_value();
  return {{.is_unseen = has_self, .is_possible = spec_.is_loose}, 0, module};
}

bool PathResolver::is_of_wanted_kind(const PathLink& link, const Meaning& meaning) const {
  return !link.kind || std::ranges::any_of(meaning.nodes, [&](NodeId id) {
    return nodes_[id].kind() == *link.kind || nodes_[id].in_macro;
  });
}

Draft PathResolver::missing(const PathLink& link, const Walk& walked, const ItemDocs& docs) const {
  Path reached = link.segments();
  Draft resolution{.outcome = Outcome::missing_name};
  if (walked.meaning.is_bound() || !is_identifier(reached[walked.segment])) {
    resolution.problem = fmt::format("\"{}\" is not a path to an item", link.path);
    return resolution;
  }
  reached.resize(walked.segment + 1);
  const std::string_view name = reached.back();
  const std::string scope = joined({reached.begin(), reached.end() - 1});
  resolution.problem = scope.empty() ? fmt::format("no item named \"{}\" is in scope", name)
                                     : fmt::format("{} has no item named \"{}\"", scope, name);
  if (const std::string better = replacement_for(reached, walked, docs); !better.empty()) {
    resolution.suggestion = rewrite(link, joined(reached), better);
  } else if (suggester_.is_declared(name)) {
    resolution.help = fmt::format("\"{}\" is private or a member of a type: write its path, or "
                                  "drop the brackets",
                                  name);
  }
  return resolution;
}

/// What to write for `reached`, the start of a path up to the segment that failed.
std::string PathResolver::replacement_for(const Path& reached, const Walk& walked,
                                          const ItemDocs& docs) const {
  const std::string_view name = reached.back();
  if (reached.size() == 1 && name == spec_.name) {
    return "crate";
  }
  if (std::string path = suggester_.path_to(name, docs.item);
      !path.empty() && path != joined(reached)) {
    return path;
  }
  const std::string nearest = suggester_.nearest_in(walked.scope, name);
  Path corrected = reached;
  corrected.back() = nearest;
  const bool resolves = !nearest.empty() && walk(corrected, any_namespace, docs).meaning.is_bound();
  return resolves ? joined(corrected) : "";
}

} // namespace doclint::rust
