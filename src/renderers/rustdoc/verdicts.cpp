#include "verdicts.h"
#include "doclint/links/draft_links.h"

#include "intent.h"
#include "joined_docs.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace doclint::rust {
namespace {

/// Judges one item's docs as they are in one build.
class DocsReview {
public:
  DocsReview(const Crate& crate, const ItemDocs& docs, bool DocPart::* applies)
      : crate_(crate), docs_(docs), joined_(docs, applies) {}

  std::vector<Verdict> review() {
    for (PlacedLink& placed : joined_.links()) {
      Verdict verdict{placed.file, std::move(placed.link)};
      const Presence presence = resolve(verdict);
      if (presence == Presence::never) {
        continue;
      }
      verdict.resolution.doubtful = presence == Presence::sometimes || joined_.has_gaps();
      if (joined_.has_gaps() || placed.has_other_reader) {
        verdict.link.spelling = Spelling::uneditable;
      }
      verdicts_.push_back(std::move(verdict));
    }
    return std::move(verdicts_);
  }

private:
  /// Returns the builds in which the verdict matters.
  Presence resolve(Verdict& verdict) const {
    const Link& link = verdict.link;
    if (link.kind == LinkKind::bare_url) {
      return docs_.urls;
    }
    const bool is_label = link.kind == LinkKind::name;
    const bool may_be_path =
        is_label || (link.kind == LinkKind::link &&
                     (link.form == LinkForm::inline_link || link.form == LinkForm::definition));
    if (const auto parsed = may_be_path ? parse_path_link(link.target, link.form) : std::nullopt) {
      if (docs_.links != Presence::never) {
        resolve_path(verdict, *parsed);
      }
      return docs_.links;
    }
    verdict.is_url = link.kind == LinkKind::link || link.kind == LinkKind::resource;
    return is_label ? Presence::never : docs_.shown;
  }

  void resolve_path(Verdict& verdict, const PathLink& parsed) const {
    Link& link = verdict.link;
    Draft& resolution = verdict.resolution;
    const bool is_label = link.kind == LinkKind::name;
    const Intent intent = intent_of(link, parsed, verdict.file->text);
    link.kind = LinkKind::name;
    if (is_label && intent == Intent::link && joined_.has_gaps()) {
      return; // the unseen text may define it
    }
    // No macro is expected to define the `i` of `a[i]`, and a link to it would be an accident.
    resolution = crate_.resolve(
        parsed, docs_, intent == Intent::prose ? UnseenNames::are_missing : UnseenNames::may_exist);
    if (resolution.outcome != Outcome::missing_name) {
      return;
    }
    const bool has_namesake = !resolution.suggestion.empty() || !resolution.help.empty();
    if (is_label && joined_.has_misplaced_definition(link.target)) {
      resolution = undefined_label(link, "a definition needs a blank line above it");
    } else if (intent == Intent::prose || (intent == Intent::word && !has_namesake)) {
      link.kind = is_label ? LinkKind::brackets : LinkKind::accidental_link;
      resolution = {};
    } else if (is_label && link.form != LinkForm::shortcut && !has_namesake &&
               !contains(parsed.path, "::")) {
      resolution =
          undefined_label(link, fmt::format("after a blank line, add `[{}]: URL`", link.target));
    }
  }

  static Draft undefined_label(const Link& link, std::string help) {
    return {.outcome = Outcome::missing_name,
            .problem = fmt::format("[{}] is neither a defined label nor an item", link.target),
            .help = std::move(help)};
  }

  const Crate& crate_;
  const ItemDocs& docs_;
  JoinedDocs joined_;
  std::vector<Verdict> verdicts_;
};

} // namespace

std::vector<Verdict> verdicts_on(const Crate& crate, const ItemDocs& docs) {
  std::vector<Verdict> plain = DocsReview(crate, docs, &DocPart::by_default).review();
  if (std::ranges::all_of(docs.parts, [](const DocPart& part) {
        return part.by_default == part.with_all_features;
      })) {
    return plain;
  }
  // A `cfg_attr` can add a definition or a fence, so only what both builds show is certain.
  std::vector<Verdict> full = DocsReview(crate, docs, &DocPart::with_all_features).review();
  std::set<std::pair<const SourceFile*, Span>> in_full;
  for (Verdict& verdict : full) {
    in_full.emplace(verdict.file, verdict.link.span);
    verdict.resolution.doubtful = true;
  }
  for (Verdict& verdict : plain) {
    if (in_full.contains({verdict.file, verdict.link.span})) {
      full.push_back(std::move(verdict));
    }
  }
  return full;
}

} // namespace doclint::rust
