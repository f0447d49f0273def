#include "fetcher.h"

#include <algorithm>
#include <utility>

namespace doclint::net {
namespace {

/// A host is left alone after this many full rounds of nothing but timeouts and 429s.
constexpr unsigned rounds_of_patience = 4;
constexpr unsigned fewest_strikes = 32;

PageOutcome refusal(const WebUrl& url) {
  return unverified(url.host + " is a private or local host, so it was not asked",
                    "--allow-host " + url.host + " lets doclint reach it");
}

/// The addresses of a host that needs no look-up; none for any other.
std::vector<IpAddress> fixed_addresses(const std::string& host) {
  if (const std::optional<IpAddress> address = IpAddress::parse(host)) {
    return {*address};
  }
  if (is_in_domain(host, "localhost")) {
    return {*IpAddress::parse("127.0.0.1"), *IpAddress::parse("::1")};
  }
  return {};
}

} // namespace

Fetcher::Fetcher(const OnlineSettings& settings, const Guard& guard, NameService names,
                 const FragmentJudge& judge)
    : settings_(settings), guard_(guard), judge_(judge), lookups_(std::move(names)),
      client_(settings) {}

void Fetcher::add(Visit visit, OnOutcome on_outcome) {
  ++unfinished_;
  route(jobs_.emplace_back(Job{std::move(visit), std::move(on_outcome)}));
}

void Fetcher::work(Clock::time_point until) {
  start_requests();
  if (unfinished_ > 0) {
    client_.wait(timers_.empty() ? until : std::min(until, timers_.begin()->first),
                 lookups_.descriptor());
    take_lookups();
    run_timers();
  }
}

// Every request passes through here: the first, each redirect and each retry.
void Fetcher::route(Job& job) {
  const WebUrl& url = job.visit.url();
  switch (guard_.clearance(url)) {
  case Clearance::reserved:
    return finish(job, {});
  case Clearance::refused:
    return finish(job, job.visit.seen_from_start(refusal(url)));
  case Clearance::allowed:
    job.visit.note_allowed_origin();
    break;
  case Clearance::public_only:
    break;
  }
  job.route = {proxies_.proxy_for(url), fixed_addresses(url.host)};
  if (job.route.proxy.empty() && job.route.addresses.empty()) {
    route_by_name(job);
  } else {
    enqueue(job);
  }
}

void Fetcher::route_by_name(Job& job) {
  const WebUrl& url = job.visit.url();
  Name& name = names_[url.host];
  if (!name.lookup) {
    if (name.waiting.empty()) {
      lookups_.start(url.host);
    }
    name.waiting.push_back(&job);
    return;
  }
  if (name.lookup->addresses.empty()) {
    return advance(job, name.lookup->is_certain
                            ? Reply{Failure::no_such_host}
                            : Reply{Failure::unreachable, "its name could not be looked up"});
  }
  job.route.addresses = name.lookup->addresses;
  if (guard_.clearance(url) != Clearance::allowed) {
    std::erase_if(job.route.addresses, [](const IpAddress& found) { return !is_public(found); });
  }
  if (job.route.addresses.empty()) {
    return finish(job, job.visit.seen_from_start(refusal(url)));
  }
  enqueue(job);
}

void Fetcher::take_lookups() {
  for (const Lookup& lookup : lookups_.take_finished()) {
    Name& name = names_[lookup.host];
    name.lookup = lookup;
    for (Job* job : std::exchange(name.waiting, {})) {
      route_by_name(*job);
    }
    if (lookup.addresses.empty() && !lookup.is_certain) {
      name.lookup.reset();
    }
  }
}

void Fetcher::enqueue(Job& job) {
  HostQueue& host = hosts_[job.visit.url().authority()];
  // Work that has begun goes first, so that a run which is cut short has results to show.
  if (job.has_started) {
    host.waiting.push_front(&job);
  } else {
    host.waiting.push_back(&job);
  }
  offer_turn(host);
}

void Fetcher::offer_turn(HostQueue& host) {
  if (!host.has_a_turn && !host.waiting.empty() && host.running < settings_.host_concurrency) {
    host.has_a_turn = true;
    turns_.push_back(&host);
  }
}

void Fetcher::start_requests() {
  const unsigned max_strikes =
      std::max(fewest_strikes, rounds_of_patience * settings_.host_concurrency);
  while (!turns_.empty() && client_.has_room()) {
    HostQueue& host = *turns_.front();
    turns_.pop_front();
    if (host.held_until > Clock::now() && host.strikes < max_strikes) {
      timers_.emplace(host.held_until, [this, &host] { turns_.push_back(&host); });
      continue;
    }
    Job& job = *host.waiting.front();
    host.waiting.pop_front();
    if (host.strikes >= max_strikes) {
      PageOutcome outcome = unverified(job.visit.url().authority() +
                                       " kept timing out or answering 429, so it was left alone");
      outcome.failure = Failure::timeout;
      finish(job, job.visit.seen_from_start(outcome));
    } else {
      if (host.refuses_head) {
        job.visit.avoid_head();
      }
      job.has_started = true;
      ++host.running;
      client_.start(job.visit.next_request(job.route, guard_.credentials_for(job.visit.url())),
                    [this, &job, &host](Reply reply) { take_reply(job, host, std::move(reply)); });
    }
    host.has_a_turn = false;
    offer_turn(host);
  }
}

void Fetcher::take_reply(Job& job, HostQueue& host, Reply reply) {
  if (reply.reached_host) {
    has_reached_a_host_ = true;
    has_reached_a_host_by_name_ =
        has_reached_a_host_by_name_ || fixed_addresses(job.visit.url().host).empty();
  }
  --host.running;
  host.strikes = reply.failure == Failure::timeout || reply.status == 429 ? host.strikes + 1 : 0;
  host.refuses_head = host.refuses_head || reply.status == 405 || reply.status == 501;
  advance(job, std::move(reply));
  offer_turn(host);
}

void Fetcher::advance(Job& job, Reply reply) {
  Step step = job.visit.accept(std::move(reply), settings_, judge_);
  if (auto* outcome = std::get_if<PageOutcome>(&step)) {
    return finish(job, std::move(*outcome));
  }
  const Again again = std::get<Again>(step);
  const Clock::time_point due = seconds_from_now(again.delay);
  if (again.holds_host) {
    HostQueue& host = hosts_[job.visit.url().authority()];
    host.held_until = std::max(host.held_until, due);
  }
  timers_.emplace(due, [this, &job] { route(job); });
}

void Fetcher::finish(Job& job, PageOutcome outcome) {
  --unfinished_;
  job.on_outcome(std::move(outcome));
}

void Fetcher::run_timers() {
  const Clock::time_point now = Clock::now();
  while (!timers_.empty() && timers_.begin()->first <= now) {
    timers_.extract(timers_.begin()).mapped()();
  }
}

} // namespace doclint::net
