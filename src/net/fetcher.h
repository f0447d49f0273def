#pragma once

#include "doclint/base/strings.h"
#include "doclint/net/guard.h"
#include "doclint/net/proxy.h"
#include "http_client.h"
#include "name_lookups.h"
#include "visit.h"

#include <deque>
#include <map>

namespace doclint::net {

/// Takes visits through the guard, the name service and each host's queue to their outcomes.
class Fetcher {
public:
  using OnOutcome = std::function<void(PageOutcome)>;

  Fetcher(const OnlineSettings& settings, const Guard& guard, NameService names,
          const FragmentJudge& judge);

  /// `on_outcome` may be called before this returns.
  void add(Visit visit, OnOutcome on_outcome);
  std::size_t unfinished() const { return unfinished_; }
  /// Starts the requests that are due and handles replies. Returns by `until` at the latest.
  void work(Clock::time_point until);

  bool has_reached_a_host() const { return has_reached_a_host_; }
  /// If so, the name service works, and can be believed when it does not know another name.
  bool has_reached_a_host_by_name() const { return has_reached_a_host_by_name_; }

private:
  struct Job {
    Visit visit;
    OnOutcome on_outcome;
    Route route{};
    bool has_started = false;
  };
  struct Name {
    std::optional<Lookup> lookup;
    std::vector<Job*> waiting;
  };
  struct HostQueue {
    std::deque<Job*> waiting;
    unsigned running = 0;
    bool has_a_turn = false;
    Clock::time_point held_until;
    bool refuses_head = false;
    /// Timeouts and 429s since its last other answer.
    unsigned strikes = 0;
  };

  void route(Job& job);
  void route_by_name(Job& job);
  void take_lookups();
  void enqueue(Job& job);
  void offer_turn(HostQueue& host);
  void start_requests();
  void take_reply(Job& job, HostQueue& host, Reply reply);
  void advance(Job& job, Reply reply);
  void finish(Job& job, PageOutcome outcome);
  void run_timers();

  const OnlineSettings& settings_;
  const Guard& guard_;
  const FragmentJudge& judge_;
  Proxies proxies_ = Proxies::from_environment();
  std::deque<Job> jobs_;
  std::size_t unfinished_ = 0;
  StringMap<Name> names_;
  StringMap<HostQueue> hosts_;
  /// Hosts take turns to start a request, so that one with many links keeps no other waiting.
  std::deque<HostQueue*> turns_;
  std::multimap<Clock::time_point, std::function<void()>> timers_;
  bool has_reached_a_host_ = false;
  bool has_reached_a_host_by_name_ = false;
  NameLookups lookups_;
  HttpClient client_;
};

} // namespace doclint::net
