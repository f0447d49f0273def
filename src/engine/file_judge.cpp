#include "doclint/core/draft.h"

#include "doclint/base/url.h"
#include "doclint/engine/ledger.h"
#include "doclint/engine/policy.h"
#include "passwords.h"

#include <cstring>

namespace doclint {
namespace {

/// A `<link>` to a bare origin is a hint such as `preconnect`: no browser asks for a page there.
bool is_connection_hint(const Mention& mention) {
  return mention.kind == MentionKind::resource && mention.role == "link" &&
         split_url(mention.target).path.size() <= 1;
}

} // namespace

struct FileJudge::Parts {
  Run& run;
  std::string_view text;
  Format format;
  FilePolicy policy;
  FileRecord record;
  WatchedFile* watched = run.ledger().watched(record.path);
  std::vector<ExternalLink> external_links{};
  std::optional<LineIndex> line_index{};
  std::optional<std::uint64_t> text_hash{};

  const LineIndex& lines() { return line_index ? *line_index : line_index.emplace(text); }

  void sight(const Mention& mention, Sighting sighting) const {
    if (watched == nullptr) {
      return;
    }
    run.ledger().sight(*watched, mention.target, sighting);
    // Findings of `--online` name the URL as a browser reads it.
    if (const std::string url = clean_url(mention.target); url != mention.target) {
      run.ledger().sight(*watched, url, sighting);
    }
  }

  std::optional<Fix> fix_of(std::vector<Edit> edits) {
    edits = edits_around_passwords(std::move(edits), text);
    if (edits.empty()) {
      return std::nullopt;
    }
    for (Edit& edit : edits) {
      edit.begin = lines().position(edit.span.begin);
      edit.end = lines().position(edit.span.end);
    }
    if (!text_hash) {
      text_hash = stable_hash(text);
    }
    return Fix{std::move(edits), *text_hash};
  }

  void report(const Rule& rule, Complaint complaint, const Mention& mention,
              const Resolution& resolution) {
    sight(mention, {mention.span, Sighting::Kind::complaint, rule.name});
    record.is_unreadable = record.is_unreadable || mention.kind == MentionKind::unreadable;
    const bool is_ignored =
        mention.kind != MentionKind::unreadable && policy.ignores_url(mention.target);
    const Level level = policy.level_of(rule, complaint.reach, resolution.doubtful);
    // With its rule off it fails no run, but the file must not pass for checked.
    if (level == Level::off && mention.kind == MentionKind::unreadable &&
        !run.policy().excludes(record.path)) {
      run.remark(run.shown(record.path) + " could not be checked.");
    }
    if (level == Level::off || is_ignored) {
      const bool needs_only_strict =
          !is_ignored && complaint.reach == Reach::strict &&
          policy.level_of(rule, Reach::always, resolution.doubtful) != Level::off;
      if (needs_only_strict || record.mentions_doclint) {
        record.withheld.push_back({rule.name, mention.span, needs_only_strict});
      }
      return;
    }
    Finding& finding = record.findings.emplace_back(
        Finding{.rule = rule.name,
                .level = level,
                .format = format,
                .location = locate(record.path, text, lines(), mention.span),
                .target = mention.target,
                .message = std::move(complaint.message),
                .suggestion = resolution.suggestion,
                .help = resolution.help.empty() ? complaint.help : resolution.help,
                .cause = resolution.cause});
    hide_passwords(finding.location, text);
    if (!complaint.edits.empty() && !is_built(format) && !resolution.doubtful) {
      finding.fix = fix_of(std::move(complaint.edits));
    }
  }

  /// A link that this run cannot decide may fail in a built page, or under `--online`.
  void leave_undecided(const Mention& mention) {
    const bool is_web = is_http_url(trim(mention.target)) || mention.target.starts_with("//");
    if (is_web && run.settings().online && !has_template_syntax(mention.target) &&
        !is_connection_hint(mention) && !policy.ignores_url(mention.target)) {
      external_links.push_back({run.ledger().keep_external_url(clean_url(mention.target)),
                                mention.span, lines().position(mention.span.begin),
                                lines().position(mention.span.end), mention.dialect});
    } else if (record.mentions_doclint) {
      const std::string_view rules = is_web ? "dead-url unverified-url moved-url dead-anchor"
                                            : "dead-link dead-anchor unresolved-ref";
      for (const std::string_view rule : split(rules, ' ')) {
        record.withheld.push_back({rule, mention.span});
      }
    }
  }
};

FileJudge::FileJudge(Run& run, std::string path, std::string_view text, Format format)
    : parts_(new Parts{run, text, format, run.policy().for_file(path), {std::move(path)}}) {
  // string_view::find stops at every `d`, which is several times slower on a large page.
  parts_->record.mentions_doclint =
      !text.empty() && ::memmem(text.data(), text.size(), "doclint:", 8) != nullptr;
}

FileJudge::~FileJudge() {
  Ledger& ledger = parts_->run.ledger();
  try {
    if (!parts_->external_links.empty()) {
      ledger.add(CitingFile{parts_->record.path, parts_->format, StringHash{}(parts_->text),
                            std::move(parts_->external_links)});
    }
    ledger.add(std::move(parts_->record));
  } catch (const std::bad_alloc&) {
    ledger.is_incomplete = true;
  }
}

std::span<Finding> FileJudge::judge(const Mention& mention, const Resolution& resolution) {
  std::vector<Finding>& findings = parts_->record.findings;
  const std::size_t before = findings.size();
  for (const Rule* rule : all_rules()) {
    if (std::optional<Complaint> complaint = rule->judge(mention, resolution)) {
      parts_->report(*rule, std::move(*complaint), mention, resolution);
    }
  }
  const bool is_link = mention.kind == MentionKind::link || mention.kind == MentionKind::resource ||
                       mention.kind == MentionKind::name;
  parts_->record.links += is_link ? 1 : 0;
  if (is_link || mention.kind == MentionKind::bare_url) {
    parts_->sight(mention, Sighting::of_link(mention.span, resolution));
  }
  const bool is_malformed = is_link && findings.size() > before;
  // Rustdoc leaves a bare URL as text, but it is there to be followed all the same.
  if ((is_link || mention.kind == MentionKind::bare_url) && !is_malformed &&
      resolution.outcome == Outcome::unknown) {
    parts_->leave_undecided(mention);
  }
  return std::span(findings).subspan(before);
}

void FileJudge::unreadable(Span span, std::string reason) {
  judge({.kind = MentionKind::unreadable, .span = span, .advice = std::move(reason)});
}

} // namespace doclint
