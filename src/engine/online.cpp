#include "online.h"

#include "doclint/base/lazy.h"
#include "doclint/fs/file_system.h"
#include "doclint/links/fetched_page.h"
#include "doclint/net/check_urls.h"
#include "finding_builder.h"
#include "judging.h"
#include "ledger.h"
#include "passwords.h"
#include "policy.h"

#include <algorithm>

namespace doclint {
namespace {

/// By the ledger's own copy of each URL.
using UrlAnswers = std::unordered_map<const std::string*, Resolution>;

UrlAnswers fetch_external_urls(const Run& run) {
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
std::optional<std::string> judged_text(const Run& run, const CitingFile& file) {
  try {
    std::string text = run.text_of(file.path, file.format);
    return StringHash{}(text) == file.text_hash ? std::optional(std::move(text)) : std::nullopt;
  } catch (const FileError&) {
    return std::nullopt;
  }
}

void judge_citing_file(const Run& run, const CitingFile& file, const UrlAnswers& answers) {
  FindingBuilder builder(run, file.path, file.format, {},
                         run.ledger().files_mentioning_doclint.contains(file.path));
  const Lazy<std::optional<std::string>> lazy_text;
  const Lazy<LineIndex> lines;
  for (const ExternalLink& external : file.links) {
    const Resolution& resolution = answers.at(external.url);
    const ResolvedLink resolved{
        {.dialect = external.dialect, .target = *external.url, .span = external.span}, resolution};
    builder.observe(resolved.link, resolution);
    if (external.is_counted) {
      builder.count(resolution.is_unjudged() ? unjudged({Reason::no_answer, the_link_itself})
                                             : resolution);
    }
    // A server's good or bad day must not make a suppression unused, which would fail the run.
    const bool is_sound = resolution.holds() && resolution.problem() == nullptr;
    builder.withhold(is_sound ? "unverified-url" : online_rules, external.span);
    if (resolution.problem() == nullptr) {
      continue;
    }
    builder.apply_rules(resolved, [&]() -> Location {
      const std::optional<std::string>& text =
          lazy_text.get([&] { return judged_text(run, file); });
      if (!text) {
        return {file.path, external.span, external.begin, external.end};
      }
      Location location =
          locate(file.path, *text, lines.get([&] { return LineIndex(*text); }), external.span);
      hide_passwords(location, *text);
      return location;
    });
  }
  builder.finish();
}

} // namespace

void check_external_links(const Run& run) {
  const UrlAnswers answers = fetch_external_urls(run);
  const std::vector<CitingFile>& files = run.ledger().citing_files;
  run.for_each(files.size(), [&](std::size_t at) { judge_citing_file(run, files[at], answers); });
}

} // namespace doclint
