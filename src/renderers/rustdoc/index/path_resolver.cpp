#include "path_resolver.h"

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

Problem wrong_kind(const PathLink& link) {
  const std::string_view tick = link.written.starts_with('`') ? "`" : "";
  return {.fault = Fault::missing_name,
          .message = fmt::format("\"{}\" is in scope, but is no {}", link.path, link.wanted),
          .suggestion = fmt::format("{0}{1}{0}", tick, link.path)};
}

} // namespace

Resolution PathResolver::resolve(const PathLink& link, const ItemDocs& docs,
                                 UnseenNames unseen) const {
  if (!link.flaw.empty()) {
    return dead(
        {Fault::missing_name, fmt::format("\"{}\" is no valid link: {}", link.written, link.flaw)});
  }
  const Path path = link.segments();
  Walk walked = walk(path, link.namespaces, docs);
  Meaning& meaning = walked.meaning;
  for (const NodeId id : meaning.nodes) {
    // A macro may turn its argument into an item of another kind.
    if (!link.kind || nodes_[id].kind() == *link.kind || nodes_[id].in_macro()) {
      return holds(target_of(id));
    }
  }
  // Whatever may define any name in some module may also define a `#[macro_export]` macro.
  if (link.namespaces == macro_namespace) {
    keep_first(meaning.possible, names_.scopes().first_opener);
  }
  const std::string_view last = path[walked.segment];
  const bool can_be_supplied = is_identifier(last) && unseen == UnseenNames::may_exist;
  const bool can_be_elsewhere = is_identifier(path.back()) || path.size() == 1;
  if (const auto& elsewhere = meaning.foreign ? meaning.foreign : meaning.unseen;
      elsewhere && (can_be_elsewhere || all_digits(path.back()))) {
    return unjudged(elsewhere->doubt());
  }
  if (meaning.possible && can_be_supplied && can_be_elsewhere) {
    return unjudged(meaning.possible->doubt());
  }
  if (!link.wanted.empty() && can_be_elsewhere &&
      walk(path, any_namespace, docs).meaning.is_bound()) {
    return dead(wrong_kind(link));
  }
  return dead(missing(link, walked, docs));
}

Walk PathResolver::walk(const Path& path, Namespaces namespaces, const ItemDocs& docs) const {
  const Node& node = nodes_[docs.item];
  const NodeId module = docs.resolves_inside ? docs.item : node.module;
  if (path.front() != "Self") {
    return names_.walk(path, namespaces, module, docs.item);
  }
  Meaning meaning{.possible = missing_manifest(spec_)};
  const std::optional<NodeId> self = self_of(nodes_, docs.item);
  if (path.size() == 1 ? node.kind() != ItemKind::use : self.has_value()) {
    meaning.unseen = nodes_[self.value_or(docs.item)].as_cause(Reason::type_member);
  }
  return {std::move(meaning), 0, module};
}

/// The key is the path of the declaration, such as `demo::net::Socket`, whatever re-exports it.
Target PathResolver::target_of(NodeId id) const {
  const Node& node = nodes_[id];
  std::string key = suggester_.path_of(id);
  if (!spec_.name.empty()) {
    key.replace(0, std::string_view("crate").size(), spec_.name);
  }
  return {(node.body != nullptr ? node.body : node.file)->source->path, std::move(key)};
}

Problem PathResolver::missing(const PathLink& link, const Walk& walked,
                              const ItemDocs& docs) const {
  Path reached = link.segments();
  Problem problem{Fault::missing_name, {}};
  if (walked.meaning.is_bound() || !is_identifier(reached[walked.segment])) {
    problem.message = fmt::format("\"{}\" is not a path to an item", link.path);
    return problem;
  }
  reached.resize(walked.segment + 1);
  const std::string_view name = reached.back();
  const std::string scope = joined({reached.begin(), reached.end() - 1});
  problem.message = scope.empty() ? fmt::format("no item named \"{}\" is in scope", name)
                                  : fmt::format("{} has no item named \"{}\"", scope, name);
  if (const std::string better = replacement_for(reached, walked, docs); !better.empty()) {
    problem.suggestion = rewrite(link, joined(reached), better);
  } else if (suggester_.is_declared(name)) {
    problem.help = fmt::format("\"{}\" is private or a member of a type: write its path, or "
                               "drop the brackets",
                               name);
  }
  return problem;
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
