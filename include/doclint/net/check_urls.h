#pragma once

#include "doclint/core/fetched_page.h"
#include "doclint/core/online_settings.h"
#include "doclint/core/resolution.h"

#include <functional>
#include <span>
#include <string_view>

namespace doclint::net {

/// Gives one resolution for each of the fragments, which come without their `#`.
/// A suggestion starts with its `#`.
using FragmentJudge =
    std::function<std::vector<Resolution>(const FetchedPage&, std::span<const std::string>)>;

struct UrlCheckHooks {
  FragmentJudge judge_fragments;
  /// Called several times a second while requests are running.
  std::function<void(std::size_t done, std::size_t total)> show_progress;
};

struct CheckedUrls {
  std::vector<Resolution> resolutions; ///< one for each URL
  std::vector<std::string> remarks;    ///< sentences about the run as a whole
};

/// Fetches each page once, however many of the http(s) or `//` `urls` lead to it. On SIGINT or
/// SIGTERM it saves the cache and lets the signal take its course. Throws UsageError.
CheckedUrls check_urls(std::span<const std::string_view> urls, const OnlineSettings& settings,
                       const UrlCheckHooks& hooks);

} // namespace doclint::net
