#include "finding_builder.h"

#include "doclint/base/url.h"
#include "doclint/fix/retarget.h"
#include "passwords.h"

#include <fmt/format.h>

namespace doclint {
namespace {

/// The doubt that makes a note of a finding; null if there is none.
const Doubt* doubt_behind(const ResolvedLink& resolved) {
  const std::optional<Resolution>& resolution = resolved.resolution;
  // `unverified-url` is about the doubt itself, and has a level of its own.
  if (resolution && resolution->is_unjudged() && resolution->problem() != nullptr &&
      !resolution->has(Fault::unverified)) {
    return resolution->doubt();
  }
  return resolved.markup_doubt ? &*resolved.markup_doubt : nullptr;
}

/// Says in a finding why its link is unjudged, where the cause stands, and how to remove it.
void explain_doubt(const Run& run, const Doubt& doubt, Finding& finding) {
  const ReasonText& text = text_of(doubt.reason);
  const Location& own = finding.location;
  const Place cause = doubt.cause.path.empty() ? Place{own.path, 0, own.begin.line} : doubt.cause;
  finding.message += fmt::format("; unjudged, as {} ({}{}{})", text.cause, doubt.supplier,
                                 doubt.supplier.empty() ? "" : " at ", run.shown_place(cause));
  finding.add_help(text.remedy);
}

} // namespace

FindingBuilder::FindingBuilder(const Run& run, const std::string& path, Format format,
                               std::string_view text, bool may_have_suppressions)
    : run_(run), format_(format), text_(text), policy_(run.policy().for_file(path)),
      record_{.path = path, .mentions_doclint = may_have_suppressions},
      watched_(run.ledger().watched(path)) {}

bool FindingBuilder::apply_rules(const ResolvedLink& resolved,
                                 const std::function<Location()>& place) {
  const std::size_t before = record_.findings.size();
  for (const Rule* rule : all_rules()) {
    if (std::optional<Complaint> complaint = rule->judge(resolved)) {
      add(*rule, std::move(*complaint), resolved, place);
    }
  }
  return record_.findings.size() > before;
}

void FindingBuilder::add(const Rule& rule, Complaint complaint, const ResolvedLink& resolved,
                         const std::function<Location()>& place) {
  const Link& link = resolved.link;
  observe(link, {link.span, Observation::Kind::complaint, rule.name});
  const bool is_unreadable = link.kind == LinkKind::unreadable;
  record_.is_unreadable = record_.is_unreadable || is_unreadable;
  const bool is_ignored = !is_unreadable && policy_.ignores_url(link.target);
  const bool is_doubtful = doubt_behind(resolved) != nullptr;
  const Level level = policy_.level_of(rule, complaint.reach, is_doubtful);
  // With its rule off it fails no run, but the file must not pass for checked.
  if (level == Level::off && is_unreadable && !run_.policy().excludes(record_.path)) {
    run_.remark(run_.shown(record_.path) + " could not be checked.");
  }
  if (level == Level::off || is_ignored) {
    const bool needs_only_strict = !is_ignored && complaint.reach == Reach::strict &&
                                   policy_.level_of(rule, Reach::always, is_doubtful) != Level::off;
    if (needs_only_strict || record_.mentions_doclint) {
      record_.withheld.push_back({rule.name, link.span, needs_only_strict});
    }
    return;
  }
  Finding& finding = record_.findings.emplace_back(Finding{.rule = rule.name,
                                                           .level = level,
                                                           .format = format_,
                                                           .location = place(),
                                                           .target = link.target,
                                                           .message = std::move(complaint.message),
                                                           .help = std::move(complaint.help)});
  if (has_cells(format_)) {
    notebook().relocate(finding.location);
  }
  if (finding.location.cell != 0) {
    finding.message = fmt::format("cell {}: {}", finding.location.cell, finding.message);
  }
  if (const Problem* problem = resolved.resolution ? resolved.resolution->problem() : nullptr) {
    finding.suggestion = problem->suggestion;
    finding.help = problem->help.empty() ? finding.help : problem->help;
    finding.group = problem->group;
    finding.level = problem->is_mild ? std::min(level, Level::warning) : level;
  }
  const Doubt* doubt = doubt_behind(resolved);
  if (doubt == nullptr && is_one_of(rule.name, "unjudged-link unverified-url")) {
    doubt = resolved.resolution->doubt();
  }
  if (doubt != nullptr) {
    finding.reason = doubt->reason;
    if (is_local(doubt->reason)) {
      explain_doubt(run_, *doubt, finding);
    }
  }
  if (is_built(format_) || is_doubtful) {
    return;
  }
  if (!complaint.edits.empty()) {
    finding.fix = fix_of(std::move(complaint.edits));
  } else if (!finding.suggestion.empty()) {
    offer_suggestion(link, resolved.resolution->problem()->suggestion.trust, finding);
  }
}

void FindingBuilder::offer_suggestion(const Link& link, Trust trust, Finding& finding) {
  std::optional<Edit> edit =
      trust == Trust::rivalled ? std::nullopt : retargeting(link, text_, finding.suggestion);
  if (edit && (trust == Trust::certain || run_.settings().unsafe_fixes)) {
    finding.fix = fix_of({std::move(*edit)});
  } else {
    finding.has_unsafe_fix = edit.has_value();
  }
}

std::optional<Fix> FindingBuilder::fix_of(std::vector<Edit> edits) {
  edits = edits_around_passwords(std::move(edits), text_);
  if (edits.empty()) {
    return std::nullopt;
  }
  if (has_cells(format_)) {
    return notebook().fix_of(edits, text_);
  }
  for (Edit& edit : edits) {
    edit.begin = lines().position(edit.span.begin);
    edit.end = lines().position(edit.span.end);
  }
  if (!text_hash_) {
    text_hash_ = stable_hash(text_);
  }
  return Fix{std::move(edits), *text_hash_};
}

void FindingBuilder::observe(const Link& link, const Resolution& resolution) const {
  observe(link, Observation::of_link(link.span, resolution));
}

void FindingBuilder::observe(const Link& link, Observation observation) const {
  if (watched_ == nullptr) {
    return;
  }
  run_.ledger().observe(*watched_, link.target, observation);
  // Findings of `--online` name the URL as a browser reads it.
  if (const std::string url = clean_url(link.target); url != link.target) {
    run_.ledger().observe(*watched_, url, observation);
  }
}

void FindingBuilder::withhold(std::string_view rules, Span span) {
  if (record_.mentions_doclint) {
    for (const std::string_view rule : split(rules, ' ')) {
      record_.withheld.push_back({rule, span});
    }
  }
}

} // namespace doclint
