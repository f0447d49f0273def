#include "http_client.h"

#include <algorithm>
#include <poll.h>
#include <sys/resource.h>

namespace doclint::net {
namespace {

/// How many of the `wanted` requests can run at once, after raising the limit on open files.
std::size_t affordable_requests(std::size_t wanted) {
  // A request may try two addresses at once, and as many idle connections are kept again.
  constexpr rlim_t files_per_request = 3;
  constexpr rlim_t other_files = 96;
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur =
      std::clamp<rlim_t>(wanted * files_per_request + other_files, limit.rlim_cur, limit.rlim_max);
  setrlimit(RLIMIT_NOFILE, &limit);
  getrlimit(RLIMIT_NOFILE, &limit);
  const rlim_t spare = limit.rlim_cur - std::min(limit.rlim_cur, other_files);
  return std::clamp<std::size_t>(spare / files_per_request, 1, wanted);
}

int curl_events(short ready) {
  return ((ready & (POLLIN | POLLHUP)) != 0 ? CURL_CSELECT_IN : 0) |
         ((ready & POLLOUT) != 0 ? CURL_CSELECT_OUT : 0) |
         ((ready & POLLERR) != 0 ? CURL_CSELECT_ERR : 0);
}

} // namespace

HttpClient::HttpClient(const OnlineSettings& settings)
    : settings_(settings), capacity_(affordable_requests(settings.max_concurrency)),
      multi_(curl().multi_init(), curl().multi_cleanup) {
  if (!multi_) {
    throw std::bad_alloc();
  }
  const auto set = [&](CURLMoption option, auto value) {
    curl().multi_setopt(multi_.get(), option, value);
  };
  set(CURLMOPT_MAXCONNECTS, static_cast<long>(capacity_));
  set(CURLMOPT_SOCKETDATA, this);
  set(
      CURLMOPT_SOCKETFUNCTION,
      +[](CURL*, curl_socket_t socket, int what, void* self, void*) noexcept {
        auto& client = *static_cast<HttpClient*>(self);
        try {
          client.watch(socket, what);
        } catch (const std::bad_alloc&) {
          client.is_out_of_memory_ = true;
        }
        return 0;
      });
  set(CURLMOPT_TIMERDATA, &timer_);
  set(
      CURLMOPT_TIMERFUNCTION, +[](CURLM*, long wait, void* timer) {
        *static_cast<Clock::time_point*>(timer) =
            wait < 0 ? Clock::time_point::max() : Clock::now() + std::chrono::milliseconds(wait);
        return 0;
      });
}

HttpClient::~HttpClient() {
  for (const auto& [handle, running] : running_) {
    curl().multi_remove_handle(multi_.get(), handle);
  }
  running_.clear();
}

void HttpClient::start(Request request, OnReply on_reply) {
  auto transfer = std::make_unique<Transfer>(std::move(request), settings_, buffered_);
  CURL* handle = transfer->handle();
  running_.emplace(handle, Running{std::move(transfer), std::move(on_reply)});
  if (curl().multi_add_handle(multi_.get(), handle) != CURLM_OK) {
    throw std::bad_alloc();
  }
}

void HttpClient::watch(curl_socket_t socket, int what) {
  if (what == CURL_POLL_REMOVE) {
    watched_.erase(socket);
  } else {
    watched_[socket] = static_cast<short>(((what & CURL_POLL_IN) != 0 ? POLLIN : 0) |
                                          ((what & CURL_POLL_OUT) != 0 ? POLLOUT : 0));
  }
}

void HttpClient::act(curl_socket_t socket, int events) {
  int still_running = 0;
  curl().multi_socket_action(multi_.get(), socket, events, &still_running);
}

void HttpClient::wait(Clock::time_point until, int also) {
  std::vector<pollfd> sockets{{also, POLLIN, 0}};
  for (const auto& [socket, events] : watched_) {
    sockets.push_back({socket, events, 0});
  }
  const auto wait = std::chrono::ceil<std::chrono::milliseconds>(
      std::max(std::min(until, timer_) - Clock::now(), Clock::duration::zero()));
  if (poll(sockets.data(), sockets.size(), static_cast<int>(wait.count())) > 0) {
    for (const pollfd& socket : sockets) {
      if (socket.revents != 0 && socket.fd != also) {
        act(socket.fd, curl_events(socket.revents));
      }
    }
  }
  if (timer_ <= Clock::now()) {
    timer_ = Clock::time_point::max();
    act(CURL_SOCKET_TIMEOUT, 0);
  }
  if (is_out_of_memory_) {
    throw std::bad_alloc();
  }
  deliver_replies();
}

void HttpClient::deliver_replies() {
  int queued = 0;
  while (const CURLMsg* message = curl().multi_info_read(multi_.get(), &queued)) {
    CURL* handle = message->easy_handle;
    const CURLcode code = message->data.result;
    curl().multi_remove_handle(multi_.get(), handle);
    const auto done = running_.extract(handle);
    done.mapped().on_reply(done.mapped().transfer->finish(code));
  }
}

} // namespace doclint::net
