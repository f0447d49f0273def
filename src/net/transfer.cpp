#include "transfer.h"

#include "doclint/base/strings.h"
#include "doclint/core/settings.h"
#include "environment.h"
#include "page_body.h"

#include <algorithm>
#include <cmath>
#include <ctime>

namespace doclint::net {
namespace {

/// Reading an unwanted body up to this size is cheaper than opening a new connection.
constexpr std::size_t max_drained_size = std::size_t{64} << 10U;
/// Older versions of libcurl set no limit to the headers of an answer.
constexpr std::size_t max_head_size = std::size_t{300} << 10U;
/// The limit for all pages in flight together. A page that would exceed it is tried again later.
constexpr std::size_t max_buffered_size = std::size_t{256} << 20U;

CurlOwned<curl_slist> curl_list(const std::vector<std::string>& items) {
  curl_slist* list = nullptr;
  for (const std::string& item : items) {
    list = curl().slist_append(list, item.c_str());
  }
  return CurlOwned<curl_slist>(list);
}

std::optional<double> whole_number(const std::string& text) {
  return !text.empty() && all_digits(text) ? std::optional(std::strtod(text.c_str(), nullptr))
                                           : std::nullopt;
}

/// A date is measured from the server's own `Date`, as its clock may differ from ours.
std::optional<double> seconds_to_wait(const std::string& retry_after, const std::string& date) {
  if (const std::optional<double> seconds = whole_number(retry_after)) {
    return seconds;
  }
  const std::time_t until = curl().getdate(retry_after.c_str(), nullptr);
  if (until < 0) {
    return std::nullopt;
  }
  const std::time_t sent = curl().getdate(date.c_str(), nullptr);
  return std::max(0.0, std::difftime(until, sent < 0 ? std::time(nullptr) : sent));
}

bool is_html_type(std::string_view content_type) {
  return is_one_of(trim(content_type.substr(0, content_type.find(';'))),
                   "text/html application/xhtml+xml");
}

std::string charset_parameter(std::string_view content_type) {
  constexpr std::string_view key = "charset=";
  const std::size_t at = content_type.find(key);
  const std::string_view value = at == npos ? "" : content_type.substr(at + key.size());
  return replace_all(trim(value.substr(0, value.find(';'))), "\"", "");
}

/// A libcurl data callback that calls a member. Any count but the one given ends the transfer.
template <bool (Transfer::*Take)(std::string_view)>
std::size_t pass_bytes(char* bytes, std::size_t /*one*/, std::size_t count, void* transfer) {
  try {
    return (static_cast<Transfer*>(transfer)->*Take)({bytes, count}) ? count : CURL_WRITEFUNC_ERROR;
  } catch (const std::bad_alloc&) {
    return CURL_WRITEFUNC_ERROR;
  }
}

} // namespace

Transfer::Transfer(Request request, const OnlineSettings& settings, std::size_t& buffered)
    : request_(std::move(request)), settings_(settings), buffered_(buffered),
      handle_(curl().easy_init(), curl().easy_cleanup) {
  if (!handle_) {
    throw std::bad_alloc();
  }
  set(CURLOPT_ERRORBUFFER, error_.data());
  set(CURLOPT_TIMEOUT_MS, std::max(1L, std::lround(settings.timeout * 1000)));
  set(CURLOPT_NOSIGNAL, 1L);
  set_message();
  set_route();
  set_trust();
  set_callbacks();
}

Transfer::~Transfer() { buffered_ -= body_size_; }

void Transfer::set_message() {
  set(CURLOPT_URL, request_.url.text().c_str());
  set(CURLOPT_NOBODY, static_cast<long>(request_.method == Method::head));
  set(CURLOPT_USERAGENT, settings_.user_agent.c_str());
  set(CURLOPT_ACCEPT_ENCODING, "gzip, deflate");
  set(CURLOPT_HTTP_CONTENT_DECODING, 0L); // see decompress_page
  // Some sites answer 404 to a client that does not ask for HTML.
  request_.headers.emplace_back("Accept: text/html,application/xhtml+xml,*/*;q=0.8");
  headers_ = curl_list(request_.headers);
  set(CURLOPT_HTTPHEADER, headers_.get());
  set(CURLOPT_COOKIEFILE, ""); // turns cookies on, and reads no file
  for (const std::string& cookie : request_.cookies) {
    set(CURLOPT_COOKIELIST, cookie.c_str());
  }
}

void Transfer::set_route() {
  const WebUrl& url = request_.url;
  set(CURLOPT_PROTOCOLS_STR, "http,https");
  set(CURLOPT_PROXY, request_.route.proxy.c_str());
  set(CURLOPT_NOPROXY, "");
  set(CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L);
  // Waits to learn whether a connection that is being opened speaks HTTP/2, and if so shares it.
  set(CURLOPT_PIPEWAIT, static_cast<long>(url.secure));
  if (!request_.route.proxy.empty()) {
    return;
  }
  set(CURLOPT_OPENSOCKETDATA, this);
  set(
      CURLOPT_OPENSOCKETFUNCTION, +[](void* self, curlsocktype, curl_sockaddr* address) {
        return static_cast<Transfer*>(self)->open_socket(*address);
      });
  if (IpAddress::parse(url.host)) {
    return;
  }
  // libcurl must not look the name up again: a second answer could differ from the one that the
  // guard checked.
  std::string pin = url.host + ':' + std::to_string(url.port) + ':';
  for (const IpAddress& address : request_.route.addresses) {
    pin += address.text() + ',';
  }
  pin.pop_back();
  pinned_addresses_ = curl_list({pin});
  set(CURLOPT_RESOLVE, pinned_addresses_.get());
  set(CURLOPT_RESOLVER_START_FUNCTION, +[](void*, void*, void*) { return 1; });
}

void Transfer::set_trust() {
  if (!settings_.ca_bundle.empty()) {
    set(CURLOPT_CAINFO, settings_.ca_bundle.c_str());
    set(CURLOPT_PROXY_CAINFO, settings_.ca_bundle.c_str());
  }
  // While a CA directory is set, libcurl parses the whole bundle again for each connection.
  static const std::string directory = first_variable({"SSL_CERT_DIR"});
  if (!directory.empty()) {
    set(CURLOPT_CAPATH, directory.c_str());
  } else if (!settings_.ca_bundle.empty() || info<const char*>(CURLINFO_CAINFO) != nullptr) {
    set(CURLOPT_CAPATH, nullptr);
  }
}

void Transfer::set_callbacks() {
  set(CURLOPT_HEADERDATA, this);
  set(CURLOPT_HEADERFUNCTION, pass_bytes<&Transfer::take_header>);
  set(CURLOPT_WRITEDATA, this);
  set(CURLOPT_WRITEFUNCTION, pass_bytes<&Transfer::take_body>);
}

curl_socket_t Transfer::open_socket(const curl_sockaddr& address) const {
  const std::vector<IpAddress>& judged = request_.route.addresses;
  if (std::ranges::find(judged, IpAddress::of_socket(address.addr)) == judged.end()) {
    return CURL_SOCKET_BAD;
  }
  return socket(address.family, address.socktype, address.protocol);
}

bool Transfer::take_header(std::string_view line) {
  if (reply_.status != 0) {
    return true; // a trailer
  }
  head_size_ += line.size();
  if (head_size_ > max_head_size) {
    return false;
  }
  if (is_blank(char_at(line, 0))) {
    // A folded header goes on in a line that starts with a blank.
    if (!head_.empty()) {
      head_.back().second.append(" ").append(trim(line));
    }
    return true;
  }
  if (trim(line).empty()) {
    return end_headers();
  }
  const std::size_t colon = line.find(':');
  head_.emplace_back(ascii_lower(line.substr(0, colon)), trim(line.substr(colon + 1)));
  return true;
}

std::optional<std::string> Transfer::header(std::string_view name) const {
  const auto last = std::find_if(head_.rbegin(), head_.rend(),
                                 [&](const auto& field) { return field.first == name; });
  return last == head_.rend() ? std::nullopt : std::optional(std::string(trim(last->second)));
}

bool Transfer::end_headers() {
  const auto status = static_cast<int>(info<long>(CURLINFO_RESPONSE_CODE));
  if (status < 200) {
    head_.clear(); // an interim answer, such as 103 Early Hints
    return true;
  }
  reply_.status = status;
  if (request_.method == Method::get_page && status == 200 &&
      is_html_type(ascii_lower(header("content-type").value_or("")))) {
    reply_.extent = Body::whole;
    return true;
  }
  const std::optional<double> length = whole_number(header("content-length").value_or(""));
  return request_.method == Method::head || (length && *length <= max_drained_size);
}

bool Transfer::take_body(std::string_view bytes) {
  const bool is_kept = reply_.extent != Body::none;
  const std::size_t room = (is_kept ? settings_.max_page_size : max_drained_size) - body_size_;
  const std::string_view taken = bytes.substr(0, room);
  if (buffered_ + taken.size() >
      std::max<std::size_t>(max_buffered_size, settings_.max_page_size)) {
    return false;
  }
  body_size_ += taken.size();
  buffered_ += taken.size();
  if (is_kept) {
    reply_.body += taken;
    reply_.extent = taken.size() < bytes.size() ? Body::too_large : Body::whole;
  }
  return taken.size() == bytes.size();
}

void Transfer::explain_failure(CURLcode code) {
  reply_.detail = curl().easy_strerror(code);
  switch (code) {
  case CURLE_SSL_CACERT_BADFILE:
    throw UsageError(std::string("the CA bundle cannot be used: ") + error_.data());
  case CURLE_OPERATION_TIMEDOUT:
    reply_.failure = Failure::timeout;
    break;
  case CURLE_PEER_FAILED_VERIFICATION:
    reply_.failure = Failure::certificate;
    reply_.detail = error_.data();
    break;
  case CURLE_COULDNT_CONNECT:
  case CURLE_COULDNT_RESOLVE_PROXY:
  case CURLE_PROXY:
    reply_.failure = Failure::unreachable;
    reply_.detail = request_.route.proxy.empty() ? "the connection failed" : "the proxy failed";
    break;
  default:
    reply_.failure = Failure::dropped;
  }
  if (const auto answer = info<long>(CURLINFO_HTTP_CONNECTCODE); answer >= 300) {
    reply_.failure = Failure::unreachable;
    reply_.detail = "the proxy answers " + std::to_string(answer);
  }
}

void Transfer::finish_page(CURLcode code) {
  reply_.charset = charset_parameter(ascii_lower(header("content-type").value_or("")));
  const std::string encoding = ascii_lower(header("content-encoding").value_or(""));
  decompress_page(reply_, encoding, settings_.max_page_size);
  const bool has_stated_end = header("content-length") || header("transfer-encoding") ||
                              contains(encoding, "gzip") ||
                              info<long>(CURLINFO_HTTP_VERSION) >= CURL_HTTP_VERSION_2_0;
  if (reply_.extent == Body::whole &&
      (code != CURLE_OK || (!has_stated_end && looks_cut_off(reply_.body)))) {
    reply_.extent = Body::broken;
  }
}

Reply Transfer::finish(CURLcode code) {
  if (reply_.status == 0) {
    explain_failure(code == CURLE_OK ? CURLE_WEIRD_SERVER_REPLY : code);
    const bool was_connected =
        reply_.failure == Failure::dropped || info<curl_off_t>(CURLINFO_CONNECT_TIME_T) > 0;
    reply_.reached_host =
        reply_.failure == Failure::certificate || (was_connected && request_.route.proxy.empty());
    return std::move(reply_);
  }
  reply_.reached_host = true;
  reply_.location = header("location");
  reply_.retry_after =
      seconds_to_wait(header("retry-after").value_or(""), header("date").value_or(""));
  if (reply_.extent != Body::none) {
    finish_page(code);
  }
  const CurlOwned<curl_slist> cookies(info<curl_slist*>(CURLINFO_COOKIELIST));
  for (const curl_slist* cookie = cookies.get(); cookie != nullptr; cookie = cookie->next) {
    reply_.cookies.emplace_back(cookie->data);
  }
  return std::move(reply_);
}

} // namespace doclint::net
