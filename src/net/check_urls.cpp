#include "doclint/net/check_urls.h"

#include "environment.h"
#include "fetcher.h"
#include "interruption.h"
#include "pages.h"

#include <algorithm>

namespace doclint::net {
namespace {

constexpr double seconds_between_ticks = 0.1;
/// How often the cache is saved, and so the most work that a killed run loses.
constexpr double seconds_between_saves = 5;
constexpr std::size_t max_witnesses = 3;

/// The environment adds to lists, and gives the other settings where the flags do not.
OnlineSettings with_environment(OnlineSettings settings) {
  const auto append = [](std::vector<std::string>& to, const std::string& list, char separator) {
    for (const std::string_view item : split(list, separator)) {
      if (!trim(item).empty()) {
        to.emplace_back(trim(item));
      }
    }
  };
  append(settings.allowed_hosts, first_variable({"DOCLINT_ALLOW_HOST"}), ',');
  if (settings.may_send_credentials) {
    append(settings.credentials, first_variable({"DOCLINT_CREDENTIAL"}), '\n');
  }
  if (settings.ca_bundle.empty()) {
    settings.ca_bundle = first_variable({"CURL_CA_BUNDLE", "SSL_CERT_FILE"});
  }
  if (settings.cache_directory.empty()) {
    if (const std::string caches = first_variable({"XDG_CACHE_HOME"}); !caches.empty()) {
      settings.cache_directory = caches + "/doclint";
    } else if (const std::string home = first_variable({"HOME"}); !home.empty()) {
      settings.cache_directory = home + "/.cache/doclint";
    }
  }
  return settings;
}

class UrlCheck {
public:
  UrlCheck(std::span<const std::string_view> urls, const OnlineSettings& settings,
           const UrlCheckHooks& hooks)
      : settings_(with_environment(settings)), hooks_(hooks), guard_(settings_),
        names_(make_name_service(settings_.hosts_file)), pages_(urls),
        cache_(settings_.cache_directory, settings_.cache_age),
        deadline_(seconds_from_now(settings_.deadline)) {}

  CheckedUrls run() {
    if (!settings_.may_send_credentials && !trim(first_variable({"DOCLINT_CREDENTIAL"})).empty()) {
      remarks_.emplace_back(
          "DOCLINT_CREDENTIAL was not sent: that takes --online or --config on the command line.");
    }
    const DeferredInterruption interruption;
    for (Page& page : pages_.all()) {
      if (!take_from_cache(page)) {
        fetch(page);
      }
    }
    if (fetcher_) {
      work();
      if (doubts_the_network()) {
        call_witnesses();
      }
      excuse_missing_hosts();
      excuse_network_failure();
      excuse_unfinished();
    }
    cache_.save();
    if (!cache_.remark().empty()) {
      remarks_.push_back(cache_.remark());
    }
    return {pages_.resolutions(), std::move(remarks_)};
  }

private:
  bool take_from_cache(Page& page) const {
    const CacheEntry* entry = cache_.find(page.url.text());
    const auto is_at_hand = [&](const std::string& need) { return is_met(need, guard_); };
    page.is_from_cache = entry != nullptr &&
                         std::ranges::includes(entry->fragments, page.fragments) &&
                         std::ranges::all_of(entry->needs, is_at_hand);
    if (page.is_from_cache) {
      page.outcome = {.page = holds({page.url.text()}), .moved_to = entry->moved_to};
    }
    return page.is_from_cache;
  }

  void fetch(Page& page) {
    if (!fetcher_) {
      fetcher_.emplace(settings_, guard_, names_, hooks_.judge_fragments);
    }
    fetcher_->add(Visit(page.url, page.fragments), [this, &page](PageOutcome outcome) {
      page.outcome = std::move(outcome);
      if (page.outcome->page.holds()) {
        cache_.remember(page.url.text(), cache_entry_for(page, guard_));
      } else if (page.outcome->page.is_dead()) {
        cache_.forget(page.url.text());
      }
    });
  }

  void work() {
    const std::size_t total = pages_.all().size();
    Clock::time_point next_tick = Clock::now();
    Clock::time_point next_save = seconds_from_now(seconds_between_saves);
    while (fetcher_->unfinished() > 0 && Clock::now() < deadline_ &&
           !DeferredInterruption::has_come()) {
      if (Clock::now() >= next_tick) {
        hooks_.show_progress(total - fetcher_->unfinished(), total);
        next_tick = seconds_from_now(seconds_between_ticks);
      }
      if (Clock::now() >= next_save) {
        cache_.save();
        next_save = seconds_from_now(seconds_between_saves);
      }
      fetcher_->work(std::min(next_tick, deadline_));
    }
  }

  static Failure failure_of(const Page& page) {
    return page.outcome ? page.outcome->failure : Failure::none;
  }

  bool doubts_the_network() {
    return std::ranges::any_of(pages_.all(), [&](const Page& page) {
      return failure_of(page) == Failure::no_such_host
                 ? !fetcher_->has_reached_a_host_by_name()
                 : failure_of(page) != Failure::none && !fetcher_->has_reached_a_host();
    });
  }

  /// Once every live page is in the cache, only the failures are fetched, and it would seem that
  /// nothing answers. So a few of the cached hosts are asked too.
  void call_witnesses() {
    StringSet hosts;
    for (const bool by_name : {true, false}) {
      for (const Page& page : pages_.all()) {
        if (page.is_from_cache && hosts.size() < max_witnesses &&
            by_name != IpAddress::parse(page.url.host).has_value() &&
            hosts.insert(page.url.host).second) {
          fetcher_->add(Visit(page.url, {}), [](const PageOutcome&) {});
        }
      }
    }
    work();
  }

  /// A name service that is cut off from the internet may deny every name.
  void excuse_missing_hosts() {
    for (Page& page : pages_.all()) {
      if (failure_of(page) == Failure::no_such_host && !fetcher_->has_reached_a_host_by_name()) {
        page.outcome->page =
            unverified("a host name was not found, but no other name was seen to work").page;
      }
    }
  }

  void excuse_network_failure() {
    if (fetcher_->has_reached_a_host()) {
      return;
    }
    std::size_t failures = 0;
    for (Page& page : pages_.all()) {
      // The first failed page keeps its note, as an example of what went wrong.
      if (failure_of(page) != Failure::none && ++failures > 1) {
        page.outcome = PageOutcome{};
      }
    }
    if (failures > 0) {
      remarks_.push_back("No host answered, so the network seems to be down: " +
                         counted(failures, "URL") + " could not be checked.");
    }
  }

  void excuse_unfinished() {
    std::size_t unfinished = 0;
    for (Page& page : pages_.all()) {
      if (!page.outcome) {
        page.outcome = unverified("the run's deadline came before an answer");
        ++unfinished;
      }
    }
    if (unfinished > 0) {
      remarks_.push_back("The deadline left " + counted(unfinished, "URL") +
                         " unchecked; --deadline sets it.");
    }
  }

  OnlineSettings settings_;
  const UrlCheckHooks& hooks_;
  Guard guard_;
  NameService names_;
  Pages pages_;
  UrlCache cache_;
  Clock::time_point deadline_;
  std::optional<Fetcher> fetcher_; ///< a run that the cache answers does not load libcurl
  std::vector<std::string> remarks_;
};

} // namespace

CheckedUrls check_urls(std::span<const std::string_view> urls, const OnlineSettings& settings,
                       const UrlCheckHooks& hooks) {
  return UrlCheck(urls, settings, hooks).run();
}

} // namespace doclint::net
