#include "online.h"

#include "doclint/engine/ledger.h"
#include "doclint/engine/policy.h"
#include "doclint/engine/progress.h"
#include "doclint/fs/file_system.h"
#include "doclint/links/fetched_page.h"
#include "doclint/links/html_anchors.h"
#include "doclint/net/check_urls.h"
#include "passwords.h"

#include <algorithm>

namespace doclint {
namespace {

/// By the ledger's own copy of each URL.
using UrlAnswers = std::unordered_map<const std::string*, Resolution>;

UrlAnswers fetch_external_urls(Run& run) {
  const StringSet& kept = run.ledger().external_urls;
  std::vector<std::string_view> urls(kept.begin(), kept.end());
  std::ranges::sort(urls);
  const auto show_progress = [&](std::size_t done, std::size_t total) {
    run.progress().begin("URLs", total);
    run.progress().reach(done);
  };
  net::CheckedUrls checked =
      net::check_urls(urls, run.settings().network, {judge_fetched_fragments, show_progress});
  for (std::string& remark : checked.remarks) {
    run.remark(std::move(remark));
  }
  UrlAnswers answers;
  for (std::size_t at = 0; at < urls.size(); ++at) {
    answers.emplace(&*kept.find(urls[at]), std::move(checked.resolutions[at]));
  }
  return answers;
}

/// The text that was judged; nothing if the file was changed while the requests ran.
std::optional<std::string> judged_text(const CitingFile& file) {
  try {
    std::string text = file.format == Format::html ? read_bytes(file.path) : read_text(file.path);
    if (file.format == Format::html) {
      std::string converted;
      HtmlPage page;
      text = std::string(scan_html_bytes(text, converted, page, {.xhtml = is_xhtml(file.path)}));
    }
    return StringHash{}(text) == file.text_hash ? std::optional(std::move(text)) : std::nullopt;
  } catch (const FileError&) {
    return std::nullopt;
  }
}

void add_excerpts(const CitingFile& file, std::vector<Finding>& findings) {
  if (const std::optional<std::string> text = judged_text(file)) {
    const LineIndex lines(*text);
    for (Finding& finding : findings) {
      finding.location = locate(file.path, *text, lines, finding.location.span);
      hide_passwords(finding.location, *text);
    }
  }
}

/// A server's bad day must not make a suppression unused, nor its good day: that would fail the
/// run.
void withhold_possible_findings(const ExternalLink& link, const Resolution& resolution,
                                FileRecord& record) {
  const std::string_view rules = resolution.outcome == Outcome::found
                                     ? "unverified-url"
                                     : "dead-url unverified-url moved-url dead-anchor";
  for (const std::string_view rule : split(rules, ' ')) {
    record.withheld.push_back({rule, link.span});
  }
}

void judge_citing_file(Run& run, const CitingFile& file, const UrlAnswers& answers) {
  const FilePolicy policy = run.policy().for_file(file.path);
  const bool may_suppress = run.ledger().files_mentioning_doclint.contains(file.path);
  FileRecord record{file.path};
  const auto sight = [&, watched = run.ledger().watched(file.path)](const ExternalLink& link,
                                                                    Sighting sighting) {
    if (watched != nullptr) {
      run.ledger().sight(*watched, *link.url, sighting);
    }
  };
  for (const ExternalLink& link : file.links) {
    const Resolution& resolution = answers.at(link.url);
    sight(link, Sighting::of_link(link.span, resolution));
    if (may_suppress) {
      withhold_possible_findings(link, resolution, record);
    }
    if (resolution.problem.empty()) {
      continue;
    }
    const Mention mention{.dialect = link.dialect, .target = *link.url};
    for (const Rule* rule : all_rules()) {
      std::optional<Complaint> complaint = rule->judge(mention, resolution);
      if (!complaint) {
        continue;
      }
      sight(link, {link.span, Sighting::Kind::complaint, rule->name});
      const Level level = policy.level_of(*rule, complaint->reach, resolution.doubtful);
      if (level == Level::off) {
        continue;
      }
      record.findings.push_back({.rule = rule->name,
                                 .level = level,
                                 .format = file.format,
                                 .location = {file.path, link.span, link.begin, link.end},
                                 .target = *link.url,
                                 .message = std::move(complaint->message),
                                 .suggestion = resolution.suggestion,
                                 .help = resolution.help});
    }
  }
  if (!record.findings.empty()) {
    add_excerpts(file, record.findings);
  }
  run.ledger().add(std::move(record));
}

} // namespace

void check_external_links(Run& run) {
  const UrlAnswers answers = fetch_external_urls(run);
  const std::vector<CitingFile>& files = run.ledger().citing_files;
  run.for_each(files.size(), [&](std::size_t at) { judge_citing_file(run, files[at], answers); });
}

} // namespace doclint
