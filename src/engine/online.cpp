#include "online.h"

#include "doclint/engine/ledger.h"
#include "doclint/engine/policy.h"
#include "doclint/engine/progress.h"
#include "doclint/net/check_urls.h"
#include "doclint/text/strings.h"
#include "fetched_page.h"

#include <algorithm>

namespace doclint {
namespace {

std::vector<std::string_view> distinct_urls(const std::vector<ExternalLink>& links) {
  std::vector<std::string_view> urls(links.size());
  std::ranges::transform(links, urls.begin(), &ExternalLink::url);
  std::ranges::sort(urls);
  urls.erase(std::ranges::unique(urls).begin(), urls.end());
  return urls;
}

void judge_external_link(Run& run, const ExternalLink& link, const Resolution& resolution) {
  const FilePolicy policy = run.policy().for_file(link.location.path);
  const Mention mention{.dialect = link.dialect, .target = link.url};
  for (const Rule* rule : all_rules()) {
    std::optional<Complaint> complaint = rule->judge(mention, resolution);
    const Level level =
        complaint ? policy.level_of(*rule, complaint->reach, resolution.doubtful) : Level::off;
    if (level != Level::off) {
      run.ledger().findings.push_back({.rule = rule->name,
                                       .level = level,
                                       .format = link.format,
                                       .location = link.location,
                                       .target = link.url,
                                       .message = std::move(complaint->message),
                                       .suggestion = resolution.suggestion,
                                       .help = resolution.help});
    }
  }
}

/// Byte for byte, so that spans into the text stay true.
void mask_user_info(std::string& text) {
  for (std::size_t at = text.find("://"); at != npos; at = text.find("://", at + 1)) {
    const std::size_t begin = at + 3;
    const std::size_t end = text.find_first_of("/?# \t\"<>", begin);
    const std::size_t size = std::string_view(text).substr(begin, end - begin).rfind('@');
    if (size != npos) {
      text.replace(begin, size, size, '*');
    }
  }
}

} // namespace

void check_external_links(Run& run) {
  const std::vector<ExternalLink>& links = run.ledger().external_links;
  const std::vector<std::string_view> urls = distinct_urls(links);
  const auto show_progress = [&](std::size_t done, std::size_t total) {
    run.progress().begin("URLs", total);
    run.progress().reach(done);
  };
  const net::CheckedUrls checked =
      net::check_urls(urls, run.settings().network, {judge_fetched_fragments, show_progress});

  for (const ExternalLink& link : links) {
    const auto index = std::ranges::lower_bound(urls, link.url) - urls.begin();
    if (const Resolution& resolution = checked.resolutions[static_cast<std::size_t>(index)];
        !resolution.problem.empty()) {
      judge_external_link(run, link, resolution);
    }
  }
  for (const std::string& remark : checked.remarks) {
    run.remark(remark);
  }
}

void hide_passwords(std::vector<Finding>& findings) {
  for (Finding& finding : findings) {
    for (std::string* text : {&finding.target, &finding.message, &finding.suggestion, &finding.help,
                              &finding.location.excerpt}) {
      mask_user_info(*text);
    }
    if (finding.origin) {
      mask_user_info(finding.origin->excerpt);
    }
  }
}

} // namespace doclint
