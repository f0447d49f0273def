#pragma once

#include "transfer.h"

#include <functional>
#include <unordered_map>

namespace doclint::net {

/// Runs many requests at once on one thread, and keeps their connections for later ones.
class HttpClient {
public:
  using OnReply = std::function<void(Reply)>;

  explicit HttpClient(const OnlineSettings& settings);
  HttpClient(const HttpClient&) = delete;
  HttpClient& operator=(const HttpClient&) = delete;
  ~HttpClient();

  /// Whether `max_concurrency` and the limit on open files leave room for another request.
  bool has_room() const { return running_.size() < capacity_; }
  void start(Request request, OnReply on_reply);
  /// Works until something happens, `until` comes, or `also` is readable; delivers any replies.
  void wait(Clock::time_point until, int also);

private:
  struct Running {
    std::unique_ptr<Transfer> transfer;
    OnReply on_reply;
  };
  void watch(curl_socket_t socket, int what);
  void act(curl_socket_t socket, int events);
  void deliver_replies();

  const OnlineSettings& settings_;
  std::size_t capacity_;
  std::size_t buffered_ = 0;
  bool is_out_of_memory_ = false; ///< in a callback, which must not throw through libcurl
  std::unordered_map<curl_socket_t, short> watched_;
  Clock::time_point timer_ = Clock::time_point::max();
  std::unordered_map<CURL*, Running> running_;
  std::unique_ptr<CURLM, CURLMcode (*)(CURLM*)> multi_;
};

} // namespace doclint::net
