#pragma once

#include "doclint/net/check_urls.h"
#include "exchange.h"

#include <variant>

namespace doclint::net {

/// What became of one page.
struct PageOutcome {
  Resolution page = unjudged({Reason::no_answer, the_link_itself});
  /// One for each fragment of the visit, or none if they say nothing about this page.
  std::vector<Resolution> fragments{};
  /// Where permanent redirects lead; it may have a fragment of its own.
  std::string moved_to{};
  /// The origins on the way that the guard would have refused without `--allow-host`.
  std::vector<std::string> allowed_origins{};
  /// The origins on the way that were sent a credential.
  std::vector<WebUrl> credited_origins{};
  /// A login page came in its place, so its anchors are not known.
  bool is_behind_login = false;
  Failure failure = Failure::none;
};

/// Puts words before the message of the resolution's problem.
Resolution with_prefix(const std::string& prefix, const Resolution& resolution);

PageOutcome unverified(std::string problem, std::string help = {});

/// Another request is needed, to the visit's `url()`.
struct Again {
  double delay = 0;
  bool holds_host = false; ///< the server asked for the delay, so it applies to all its pages
};

using Step = std::variant<Again, PageOutcome>;

/// The requests that one page takes: HEAD, GET, redirects and retries. It decides, and does no I/O.
class Visit {
public:
  Visit(WebUrl url, std::vector<std::string> fragments);

  /// Where the next request goes.
  const WebUrl& url() const { return url_; }

  void avoid_head();
  void note_allowed_origin();
  Request next_request(Route route, std::vector<std::string> credentials);
  Step accept(Reply reply, const OnlineSettings& settings, const FragmentJudge& judge);

  /// Turns the outcome for `url()`, which redirects may have led to, into that for the first URL.
  PageOutcome seen_from_start(PageOutcome outcome) const;

private:
  /// What the redirects so far have shown.
  struct Trail {
    std::vector<std::string> urls{};
    std::string moved_to{};
    bool is_permanent = true;
    bool keeps_fragment = true;
    bool was_laid_by_head = false;
  };

  bool relies_on_head() const { return method_ == Method::head || trail_.was_laid_by_head; }
  bool has_used_credentials() const { return !credited_origins_.empty(); }
  Step start_again_with_get();
  Step follow(const Reply& reply);
  std::optional<Again> retry(const Reply& reply, const OnlineSettings& settings);
  PageOutcome alive(const Reply& reply, const FragmentJudge& judge) const;
  PageOutcome failed(const Reply& reply) const;

  WebUrl start_;
  WebUrl url_;
  std::vector<std::string> fragments_;
  Method method_;
  unsigned retries_ = 0;
  Trail trail_;
  std::vector<std::string> cookies_;
  std::vector<std::string> allowed_origins_;
  std::vector<WebUrl> credited_origins_;
};

} // namespace doclint::net
