#include "doc_links.h"

#include "github_view.h"
#include "intent.h"
#include "lookup/joined_docs.h"

#include "doclint/base/url.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace doclint::rust {
namespace {

/// Judges one item's docs as they are in one build.
class DocsReview {
public:
  DocsReview(const Context& run, const Crate& crate, const ItemDocs& docs, bool DocPart::* applies)
      : run_(run), crate_(crate), docs_(docs), joined_(docs.parts, applies),
        build_(applies == &DocPart::by_default && docs.links.presence == Presence::usually
                   ? Build::judged
                   : Build::any) {}

  std::vector<DocLink> review() {
    for (PlacedLink& placed : joined_.links()) {
      DocLink found{placed.file, std::move(placed.link)};
      const Builds builds = resolve(found, placed.gap);
      if (builds.presence == Presence::never) {
        continue;
      }
      found.doubt = placed.gap ? placed.gap : crate_.doubt_of(builds);
      // A backslash that a fix adds would show in a formula, or in a `--help` text.
      if (placed.gap || placed.is_in_formula || docs_.is_reprinted) {
        found.link.spelling = Spelling::uneditable;
      }
      links_.push_back(std::move(found));
    }
    return std::move(links_);
  }

private:
  /// Returns the builds in which rustdoc lints or shows the link.
  Builds resolve(DocLink& found, const std::optional<Doubt>& gap) const {
    const Link& link = found.link;
    if (link.kind == LinkKind::bare_url) {
      return docs_.urls;
    }
    const bool is_label = link.kind == LinkKind::name;
    const bool may_be_path =
        is_label || (link.kind == LinkKind::link &&
                     (link.form == LinkForm::inline_link || link.form == LinkForm::definition));
    if (const auto parsed = may_be_path ? parse_path_link(link.target, link.form) : std::nullopt) {
      resolve_path(found, *parsed, gap);
      return apply_excuse(found);
    }
    const bool is_relative =
        !is_label && needs_resolution(link.kind) && split_url(link.target).is_local();
    if (is_relative && docs_.shown.presence == Presence::never && docs_.excuse) {
      found.resolution = unjudged(*docs_.excuse);
      return {Presence::usually};
    }
    if (is_label || docs_.shown.presence == Presence::never) {
      return {};
    }
    if (is_relative) {
      found.resolution = resolve_relative_url(found);
    }
    return docs_.shown;
  }

  /// Where rustdoc says nothing, a path that makes no link is only counted, and prose is prose.
  Builds apply_excuse(DocLink& found) const {
    if (!found.resolution) {
      return docs_.excuse || docs_.is_in_macro ? Builds{} : docs_.links;
    }
    if (!docs_.excuse) {
      return docs_.links;
    }
    const bool has_own_lint =
        found.resolution->has(Fault::private_name) && docs_.excuse->reason == Reason::waived;
    if (has_own_lint) {
      return docs_.links;
    }
    if (found.resolution->problem() != nullptr) {
      found.resolution = unjudged(*docs_.excuse);
    }
    return {Presence::usually};
  }

  Resolution resolve_relative_url(const DocLink& found) const {
    const Link& link = found.link;
    Resolution resolution = crate_.resolve_url(link.target, docs_);
    if (!resolution.holds() && format_of(found.file->path) != Format::rust) {
      resolution = judge_as_repository_file(run_, crate_.spec(), found).value_or(resolution);
    }
    if (resolution.has(Fault::missing_anchor) && link.target.starts_with('#') &&
        is_readme(*found.file)) {
      // GitHub spells some ids in another way, and reports its own dead fragments.
      Problem problem = *resolution.problem();
      problem.is_mild = true;
      resolution = crate_.spec().is_published ? dead(std::move(problem))
                                              : unjudged({Reason::generated_id, the_link_itself});
    }
    return link.is_unused && resolution.is_dead()
               ? unjudged({Reason::unused_definition, the_link_itself})
               : resolution;
  }

  void resolve_path(DocLink& found, const PathLink& parsed, const std::optional<Doubt>& gap) const {
    Link& link = found.link;
    std::optional<Resolution>& resolution = found.resolution;
    const bool is_label = link.kind == LinkKind::name;
    const Intent intent = intent_of(link, parsed, found.file->text);
    link.kind = LinkKind::name;
    // No macro is expected to define the `i` of `a[i]`, and a link to it would be an accident.
    resolution =
        crate_.resolve(parsed, docs_, build_,
                       intent == Intent::prose ? UnseenNames::are_missing : UnseenNames::may_exist);
    if (is_label && intent == Intent::link && gap && resolution->problem() != nullptr) {
      resolution = unjudged(*gap); // the unread text may define the label
    }
    if (resolution->is_unjudged() && intent != Intent::link) {
      resolution = unjudged(*resolution->doubt()); // a word that may be prose earns no note
    }
    if (!resolution->is_dead() || !resolution->has(Fault::missing_name)) {
      return;
    }
    const Problem& problem = *resolution->problem();
    const bool has_namesake = !problem.suggestion.empty() || !problem.help.empty();
    const std::optional<Resolution> as_file =
        is_label || format_of(found.file->path) == Format::rust
            ? std::nullopt
            : judge_as_repository_file(run_, crate_.spec(), found);
    if (as_file && as_file->is_dead()) {
      Problem worded = *as_file->problem(); // rustdoc reads `LICENSE` as a path, and warns
      worded.fault = Fault::missing_name;
      resolution = dead(std::move(worded));
    } else if (is_label && joined_.has_misplaced_definition(link.target)) {
      resolution = undefined_label(link, "a definition needs a blank line above it");
    } else if (intent == Intent::prose || (intent == Intent::word && !has_namesake)) {
      link.kind = is_label ? LinkKind::brackets : LinkKind::accidental_link;
      resolution.reset();
    } else if (is_label && link.form != LinkForm::shortcut && !has_namesake &&
               !contains(parsed.path, "::")) {
      resolution =
          undefined_label(link, fmt::format("after a blank line, add `[{}]: URL`", link.target));
    }
  }

  static Resolution undefined_label(const Link& link, std::string help) {
    return dead({.fault = Fault::missing_name,
                 .message = fmt::format("[{}] is neither a defined label nor an item", link.target),
                 .help = std::move(help)});
  }

  const Context& run_;
  const Crate& crate_;
  const ItemDocs& docs_;
  JoinedDocs joined_;
  Build build_;
  std::vector<DocLink> links_;
};

} // namespace

std::vector<DocLink> links_in(const Context& run, const Crate& crate, const ItemDocs& docs) {
  std::vector<DocLink> plain = DocsReview(run, crate, docs, &DocPart::by_default).review();
  const auto conditional = std::ranges::find_if(
      docs.parts, [](const DocPart& part) { return part.by_default != part.with_all_features; });
  if (conditional == docs.parts.end()) {
    return plain;
  }
  // A `cfg_attr` can add a definition or a fence. If a build script may decide it, only what both
  // builds show is certain.
  const bool is_certain = std::ranges::all_of(docs.parts, &DocPart::is_certain);
  std::vector<DocLink> full = DocsReview(run, crate, docs, &DocPart::with_all_features).review();
  std::set<std::pair<const LoadedFile*, Span>> in_full;
  for (DocLink& found : full) {
    in_full.emplace(found.file, found.link.span);
    found.doubt = conditional->doubt(Reason::conditional);
  }
  for (DocLink& found : plain) {
    if (!in_full.contains({found.file, found.link.span})) {
      found.link.spelling = Spelling::uneditable;
      if (!is_certain && !found.resolution) {
        continue;
      }
      if (!is_certain && found.resolution->is_dead()) {
        found.resolution = unjudged(conditional->doubt(Reason::conditional));
      }
    }
    full.push_back(std::move(found));
  }
  return full;
}

} // namespace doclint::rust
