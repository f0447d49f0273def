#pragma once

#include "doclint/core/online_settings.h"
#include "exchange.h"
#include "libcurl.h"

namespace doclint::net {

/// One request in flight: a libcurl easy handle, and what has come back on it.
class Transfer {
public:
  /// `buffered` counts the bytes of the pages that all transfers hold.
  Transfer(Request request, const OnlineSettings& settings, std::size_t& buffered);
  Transfer(const Transfer&) = delete;
  Transfer& operator=(const Transfer&) = delete;
  ~Transfer();

  CURL* handle() const { return handle_.get(); }
  /// Throws UsageError if the fault lies in the CA bundle.
  Reply finish(CURLcode code);

private:
  template <class Value> void set(CURLoption option, Value value) {
    curl().easy_setopt(handle(), option, value);
  }
  template <class Value> Value info(CURLINFO which) const {
    Value value{};
    curl().easy_getinfo(handle(), which, &value);
    return value;
  }
  void set_message();
  void set_route();
  void set_trust();
  void set_callbacks();

  // These return whether the transfer is to go on.
  bool take_header(std::string_view line);
  bool end_headers();
  bool take_body(std::string_view bytes);

  /// The last header of this lower-case name.
  std::optional<std::string> header(std::string_view name) const;
  void finish_page(CURLcode code);

  curl_socket_t open_socket(const curl_sockaddr& address) const;
  void explain_failure(CURLcode code);

  Request request_;
  const OnlineSettings& settings_;
  std::size_t& buffered_;
  /// The headers of the answer that is arriving, with their names in lower case.
  std::vector<std::pair<std::string, std::string>> head_;
  Reply reply_;
  std::size_t head_size_ = 0;
  std::size_t body_size_ = 0;
  std::array<char, CURL_ERROR_SIZE> error_{};
  CurlOwned<curl_slist> headers_;
  CurlOwned<curl_slist> pinned_addresses_;
  std::unique_ptr<CURL, void (*)(CURL*)> handle_;
};

} // namespace doclint::net
