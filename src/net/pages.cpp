#include "pages.h"

#include "doclint/base/url.h"
#include "libcurl.h"

#include <algorithm>
#include <ctime>

namespace doclint::net {
namespace {

/// `L10`, `L10-L20`, `L10C3-L12C8`: lines of a file, which forges mark by script.
bool is_line_range(std::string_view anchor) {
  return anchor.starts_with('L') && is_digit(char_at(anchor, 1)) &&
         anchor.find_first_not_of("LC-0123456789") == npos;
}

/// The fragment, if the page's markup should hold it; empty for a route or a script's parameters.
std::string_view wanted_anchor(std::string_view url) {
  const std::string_view anchor = anchor_part(split_url(trim(url)).fragment.value_or(""));
  return is_line_range(anchor) || anchor.find_first_of("=?/") != npos ? "" : anchor;
}

Resolution moved_link(std::string_view url, const std::string& moved_to) {
  const std::optional<std::string_view> fragment = split_url(url).fragment;
  const bool passes_fragment_on = fragment && !contains(moved_to, '#');
  return holds({moved_to},
               Problem{Fault::moved, "it has moved permanently",
                       moved_to + (passes_fragment_on ? '#' + std::string(*fragment) : "")});
}

constexpr std::string_view credential_need = "credential:";

/// Holds four digits of the credentials' hash: enough to tell two apart, and too few to guess one.
std::string need_for_credentials(const WebUrl& url, const Guard& guard) {
  std::string headers;
  for (const std::string& header : guard.credentials_for(url)) {
    headers += header + '\n';
  }
  const std::string digits = headers.empty() ? "" : std::to_string(stable_hash(headers) % 9973);
  return std::string(credential_need) + digits + ':' + url.origin();
}

} // namespace

Pages::Pages(std::span<const std::string_view> urls) : urls_(urls) {
  StringMap<std::size_t> index_of_page(urls.size());
  pages_.reserve(urls.size());
  for (const std::string_view written : urls) {
    // `//host/path` takes the scheme of its page, which today is https.
    std::optional<WebUrl> url = WebUrl{.secure = true}.follow(written);
    if (!url) {
      page_indexes_.push_back(npos);
      continue;
    }
    const auto [entry, is_new] = index_of_page.emplace(url->text(), pages_.size());
    if (is_new) {
      pages_.push_back({std::move(*url)});
    }
    page_indexes_.push_back(entry->second);
    if (const std::string_view anchor = wanted_anchor(written); !anchor.empty()) {
      pages_[entry->second].fragments.emplace_back(anchor);
    }
  }
  for (Page& page : pages_) {
    std::ranges::sort(page.fragments);
    page.fragments.erase(std::ranges::unique(page.fragments).begin(), page.fragments.end());
  }
}

std::vector<Resolution> Pages::resolutions() const {
  std::vector<Resolution> all;
  all.reserve(urls_.size());
  for (std::size_t link = 0; link < urls_.size(); ++link) {
    Resolution& resolution = all.emplace_back(resolution_of(link));
    if (resolution.problem() != nullptr && !resolution.has(Fault::missing_anchor)) {
      resolution = with_prefix(std::string(urls_[link]) + ": ", resolution);
    }
  }
  return all;
}

Resolution Pages::resolution_of(std::size_t link) const {
  const std::string_view url = urls_[link];
  if (page_indexes_[link] == npos) {
    const bool is_international =
        !std::ranges::all_of(percent_decode(split_url(url).authority.value_or("")), is_ascii);
    return unverified(is_international && !converts_international_names()
                          ? "this build of libcurl cannot look up an international host name"
                          : "its host or port is not valid")
        .page;
  }
  const Page& page = pages_[page_indexes_[link]];
  const PageOutcome& outcome = *page.outcome;
  // Some servers answer 404 to hide what a visitor may not see.
  if (outcome.page.is_dead() && !user_info_of(url).empty()) {
    return unverified("without the link's user name and password, " +
                          outcome.page.problem()->message,
                      "take them out of the link, and give a --credential for its origin")
        .page;
  }
  if (const std::string_view anchor = wanted_anchor(url);
      !anchor.empty() && !outcome.fragments.empty()) {
    const auto index = std::ranges::lower_bound(page.fragments, anchor) - page.fragments.begin();
    const Resolution& fragment = outcome.fragments[static_cast<std::size_t>(index)];
    if (fragment.problem() != nullptr) {
      Problem problem = *fragment.problem();
      if (!problem.suggestion.empty()) {
        problem.suggestion.insert(0, url.substr(0, url.find('#')));
      }
      return with_problem(fragment, std::move(problem));
    }
  }
  if (!outcome.moved_to.empty()) {
    return moved_link(url, outcome.moved_to);
  }
  return outcome.is_behind_login && !wanted_anchor(url).empty()
             ? unjudged({Reason::no_answer, the_link_itself})
             : outcome.page;
}

CacheEntry cache_entry_for(const Page& page, const Guard& guard) {
  const PageOutcome& outcome = *page.outcome;
  CacheEntry entry{std::time(nullptr), outcome.moved_to, outcome.allowed_origins};
  for (const WebUrl& origin : outcome.credited_origins) {
    entry.needs.push_back(need_for_credentials(origin, guard));
  }
  for (std::size_t i = 0; i < page.fragments.size() && !outcome.is_behind_login; ++i) {
    if (outcome.fragments.empty() || outcome.fragments[i].problem() == nullptr) {
      entry.fragments.push_back(page.fragments[i]);
    }
  }
  return entry;
}

bool is_met(std::string_view need, const Guard& guard) {
  if (need.starts_with(credential_need)) {
    const auto url = WebUrl::parse(need.substr(need.find(':', credential_need.size()) + 1));
    return url && need_for_credentials(*url, guard) == need;
  }
  const std::optional<WebUrl> url = WebUrl::parse(need);
  return url && guard.clearance(*url) == Clearance::allowed;
}

} // namespace doclint::net
