#include "visit.h"

#include "doclint/base/strings.h"
#include "doclint/base/url.h"
#include "login_page.h"

#include <algorithm>
#include <cmath>

namespace doclint::net {
namespace {

constexpr std::size_t max_redirects = 20; // as in browsers

bool is_success(const Reply& reply) { return reply.status >= 200 && reply.status < 300; }
bool is_permanent_redirect(const Reply& reply) {
  return reply.status == 301 || reply.status == 308;
}
bool is_redirect(const Reply& reply) {
  return reply.location && (is_permanent_redirect(reply) || reply.status == 302 ||
                            reply.status == 303 || reply.status == 307);
}
bool asks_for_patience(const Reply& reply) {
  return reply.status == 429 || (reply.status == 503 && reply.retry_after);
}
bool may_pass(const Reply& reply) {
  return reply.failure == Failure::unreachable || reply.failure == Failure::timeout ||
         reply.failure == Failure::dropped || reply.extent == Body::broken || reply.status == 408 ||
         reply.status == 429 || (reply.status >= 500 && reply.status < 600);
}

/// Servers refuse HEAD with any status, 404 included, or by hanging up.
bool may_be_refusing_head(const Reply& reply) {
  return reply.failure == Failure::dropped ||
         (reply.failure == Failure::none && !is_success(reply) && !asks_for_patience(reply));
}

PageOutcome gone(std::string problem) { return {.page = dead({Fault::gone, std::move(problem)})}; }

PageOutcome outcome_of_status(int status) {
  std::string problem = "the server answers " + std::to_string(status);
  if (status == 404 || status == 410) {
    return gone(problem + (status == 404 ? " (not found)" : " (gone)"));
  }
  if (status == 401 || status == 403 || status == 999) {
    problem += " (access refused)";
  } else if (status == 429) {
    problem += " (too many requests)";
  }
  return unverified(problem);
}

} // namespace

Resolution with_prefix(const std::string& prefix, const Resolution& resolution) {
  Problem problem = *resolution.problem();
  problem.message.insert(0, prefix);
  return with_problem(resolution, std::move(problem));
}

PageOutcome unverified(std::string problem, std::string help) {
  return {.page = unjudged({Reason::no_answer, the_link_itself},
                           Problem{Fault::unverified, std::move(problem), {}, std::move(help)})};
}

Visit::Visit(WebUrl url, std::vector<std::string> fragments)
    : start_(url), url_(std::move(url)), fragments_(std::move(fragments)),
      method_(fragments_.empty() ? Method::head : Method::get_page) {}

void Visit::avoid_head() {
  if (method_ == Method::head) {
    method_ = Method::get_status;
  }
}

void Visit::note_allowed_origin() {
  if (std::ranges::find(allowed_origins_, url_.origin()) == allowed_origins_.end()) {
    allowed_origins_.push_back(url_.origin());
  }
}

Request Visit::next_request(Route route, std::vector<std::string> credentials) {
  if (!credentials.empty() && std::ranges::find(credited_origins_, url_.origin(),
                                                &WebUrl::origin) == credited_origins_.end()) {
    credited_origins_.push_back(url_);
  }
  return {url_, method_, std::move(route), std::move(credentials), cookies_};
}

Step Visit::accept(Reply reply, const OnlineSettings& settings, const FragmentJudge& judge) {
  if (reply.failure == Failure::none) {
    cookies_ = std::move(reply.cookies);
  }
  if (is_redirect(reply)) {
    return follow(reply);
  }
  if (relies_on_head() && may_be_refusing_head(reply)) {
    return start_again_with_get();
  }
  if (const std::optional<Again> again = retry(reply, settings)) {
    return *again;
  }
  return is_success(reply) ? alive(reply, judge) : seen_from_start(failed(reply));
}

// Goes back to the first URL, as the redirects that a HEAD gets may lead to an error page.
Step Visit::start_again_with_get() {
  avoid_head();
  url_ = start_;
  trail_ = {};
  cookies_.clear();
  return Again{};
}

Step Visit::follow(const Reply& reply) {
  std::optional<WebUrl> next = url_.follow(*reply.location);
  if (!next) {
    return unverified("it redirects to something that is not an http(s) URL");
  }
  trail_.urls.push_back(url_.text());
  trail_.was_laid_by_head = relies_on_head();
  // A site may send a visitor back to the same page once or twice, to set cookies.
  const bool is_loop = std::ranges::count(trail_.urls, next->text()) > 2;
  if (is_loop || trail_.urls.size() > max_redirects) {
    if (relies_on_head()) {
      return start_again_with_get();
    }
    std::string problem = is_loop ? "it redirects in a loop"
                                  : "it redirects more than " + counted(max_redirects, "time");
    // With credentials, cookies are dropped between origins (see below), which may cause the loop.
    return has_used_credentials() ? unverified(std::move(problem)) : gone(std::move(problem));
  }
  const std::optional<std::string_view> fragment = split_url(*reply.location).fragment;
  trail_.keeps_fragment = trail_.keeps_fragment && !fragment;
  trail_.is_permanent = trail_.is_permanent && is_permanent_redirect(reply);
  if (trail_.is_permanent) {
    const auto passed_on = fragment ? fragment : split_url(trail_.moved_to).fragment;
    trail_.moved_to =
        next->text() + (passed_on ? '#' + percent_encode(*passed_on, "!$%&'()*+,/:;=?@") : "");
  }
  // Cookies ignore ports and may span a domain, so a session cookie that a credential earned could
  // reach an origin that the credential is not for.
  if (has_used_credentials() && next->origin() != url_.origin()) {
    cookies_.clear();
  }
  url_ = std::move(*next);
  return Again{};
}

std::optional<Again> Visit::retry(const Reply& reply, const OnlineSettings& settings) {
  if (!may_pass(reply) || retries_ >= settings.retries ||
      reply.retry_after.value_or(0) > settings.max_retry_wait) {
    return std::nullopt;
  }
  const double back_off = std::min(std::ldexp(settings.retry_wait, static_cast<int>(retries_)),
                                   settings.max_retry_wait);
  ++retries_;
  avoid_head();
  return Again{reply.retry_after.value_or(back_off), asks_for_patience(reply)};
}

PageOutcome Visit::alive(const Reply& reply, const FragmentJudge& judge) const {
  PageOutcome outcome{.page = holds({start_.text()}),
                      .allowed_origins = allowed_origins_,
                      .credited_origins = credited_origins_,
                      .is_behind_login = !trail_.is_permanent && is_login_redirect(start_, url_)};
  // A redirect's URL may hold a token if the request carried a credential.
  if (!has_used_credentials() && trail_.moved_to != start_.text()) {
    outcome.moved_to = trail_.moved_to;
  }
  if (reply.extent == Body::none || !trail_.keeps_fragment || outcome.is_behind_login) {
    return outcome;
  }
  outcome.fragments = judge({start_.text(), reply.body, reply.charset}, fragments_);
  for (Resolution& fragment : outcome.fragments) {
    if (fragment.has(Fault::missing_anchor) && reply.extent != Body::whole) {
      fragment = (reply.extent == Body::broken
                      ? unverified("the page broke off before its anchor was seen")
                      : unverified("the anchor is not in the part of the page that was read",
                                   "--max-page-size sets how much is read"))
                     .page;
    }
  }
  return outcome;
}

PageOutcome Visit::failed(const Reply& reply) const {
  PageOutcome outcome;
  switch (reply.failure) {
  case Failure::none:
    return outcome_of_status(reply.status);
  case Failure::no_such_host:
    outcome = gone("the host " + url_.host + " does not exist");
    break;
  case Failure::timeout:
    outcome = unverified(url_.authority() + " did not answer in time");
    break;
  case Failure::certificate:
    outcome = unverified("the certificate of " + url_.host + " is not trusted: " + reply.detail);
    break;
  case Failure::unreachable:
  case Failure::dropped:
    outcome = unverified("no answer from " + url_.authority() + ": " + reply.detail);
    break;
  }
  outcome.failure = reply.failure;
  return outcome;
}

PageOutcome Visit::seen_from_start(PageOutcome outcome) const {
  if (!trail_.urls.empty() && outcome.page.problem() != nullptr) {
    const std::string place = url_.origin() + (has_used_credentials() ? "" : url_.path);
    outcome.page = with_prefix("it redirects to " + place + ", and ", outcome.page);
  }
  return outcome;
}

} // namespace doclint::net
