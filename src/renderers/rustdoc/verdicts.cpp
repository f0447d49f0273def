#include "verdicts.h"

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
    for (PlacedMention& placed : joined_.mentions()) {
      Verdict verdict{placed.file, std::move(placed.mention)};
      const Presence presence = resolve(verdict);
      if (presence == Presence::never) {
        continue;
      }
      verdict.resolution.doubtful = presence == Presence::sometimes || joined_.has_gaps();
      if (joined_.has_gaps() || placed.has_other_reader) {
        verdict.mention.spelling = Spelling::uneditable;
      }
      verdicts_.push_back(std::move(verdict));
    }
    return std::move(verdicts_);
  }

private:
  /// Returns the builds in which the verdict matters.
  Presence resolve(Verdict& verdict) const {
    const Mention& mention = verdict.mention;
    if (mention.kind == MentionKind::bare_url) {
      return docs_.urls;
    }
    const bool is_label = mention.kind == MentionKind::name;
    const bool may_be_path =
        is_label || (mention.kind == MentionKind::link && (mention.form == LinkForm::inline_link ||
                                                           mention.form == LinkForm::definition));
    if (const auto link =
            may_be_path ? parse_path_link(mention.target, mention.form) : std::nullopt) {
      if (docs_.links != Presence::never) {
        resolve_path(verdict, *link);
      }
      return docs_.links;
    }
    verdict.is_url = mention.kind == MentionKind::link || mention.kind == MentionKind::resource;
    return is_label ? Presence::never : docs_.shown;
  }

  void resolve_path(Verdict& verdict, const PathLink& link) const {
    Mention& mention = verdict.mention;
    Resolution& resolution = verdict.resolution;
    const bool is_label = mention.kind == MentionKind::name;
    const Intent intent = intent_of(mention, link, verdict.file->text);
    mention.kind = MentionKind::name;
    if (is_label && intent == Intent::link && joined_.has_gaps()) {
      return; // the unseen text may define it
    }
    // No macro is expected to define the `i` of `a[i]`, and a link to it would be an accident.
    resolution = crate_.resolve(
        link, docs_, intent == Intent::prose ? UnseenNames::are_missing : UnseenNames::may_exist);
    if (resolution.outcome != Outcome::missing_name) {
      return;
    }
    const bool has_namesake = !resolution.suggestion.empty() || !resolution.help.empty();
    if (is_label && joined_.has_misplaced_definition(mention.target)) {
      resolution = undefined_label(mention, "a definition needs a blank line above it");
    } else if (intent == Intent::prose || (intent == Intent::word && !has_namesake)) {
      mention.kind = is_label ? MentionKind::brackets : MentionKind::accidental_link;
      resolution = {};
    } else if (is_label && mention.form != LinkForm::shortcut && !has_namesake &&
               !contains(link.path, "::")) {
      resolution = undefined_label(
          mention, fmt::format("after a blank line, add `[{}]: URL`", mention.target));
    }
  }

  static Resolution undefined_label(const Mention& mention, std::string help) {
    return {.outcome = Outcome::missing_name,
            .problem = fmt::format("[{}] is neither a defined label nor an item", mention.target),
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
    in_full.emplace(verdict.file, verdict.mention.span);
    verdict.resolution.doubtful = true;
  }
  for (Verdict& verdict : plain) {
    if (in_full.contains({verdict.file, verdict.mention.span})) {
      full.push_back(std::move(verdict));
    }
  }
  return full;
}

} // namespace doclint::rust
