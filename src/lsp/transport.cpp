#include "transport.h"

#include "doclint/base/strings.h"

#include <fmt/format.h>

#include <charconv>

namespace doclint::lsp {
namespace {

constexpr std::size_t longest_header = 4096;
/// Past this, the pipe holds the rest, so an editor that sends without pause cannot fill memory.
constexpr std::size_t most_waiting = 1000;

/// The name need not start a line: the content of a message without a length runs into the next
/// header.
std::optional<std::string_view> header_field(std::string_view lower_header, std::string_view name) {
  const std::size_t at = lower_header.rfind(name);
  if (at == npos) {
    return std::nullopt;
  }
  const std::string_view rest = lower_header.substr(at + name.size());
  return trim(rest.substr(0, rest.find_first_of("\r\n;")));
}

} // namespace

void Transport::receive(std::chrono::milliseconds wait) {
  while (!has_ended_ && waiting_.size() < most_waiting) {
    const std::optional<std::string> bytes =
        channel_.read(waiting_.empty() ? wait : std::chrono::milliseconds{});
    has_ended_ = !bytes;
    if (!bytes || bytes->empty()) {
      return;
    }
    unread_ += *bytes;
    std::string_view rest = unread_;
    while (content_size_ ? read_content(rest) : read_header(rest)) {
    }
    unread_.erase(0, unread_.size() - rest.size());
  }
}

bool Transport::read_header(std::string_view& rest) {
  constexpr std::string_view empty_line = "\r\n\r\n";
  const std::size_t end = rest.find(empty_line);
  if (end == npos) {
    rest.remove_prefix(rest.size() - std::min(rest.size(), longest_header));
    return false;
  }
  const std::string header = ascii_lower(rest.substr(0, end));
  rest.remove_prefix(end + empty_line.size());
  const std::string_view length = header_field(header, "content-length:").value_or("");
  std::size_t size = 0;
  if (!all_digits(length) ||
      std::from_chars(length.data(), length.data() + length.size(), size).ec != std::errc()) {
    refuse(nullptr, ErrorCode::parse_error, "a header has no valid Content-Length");
    return true;
  }
  content_size_ = size;
  const bool is_utf8 = is_one_of(header_field(header, "charset=").value_or("utf8"), "utf-8 utf8");
  skips_content_ = size > max_message_size || !is_utf8;
  if (skips_content_) {
    refuse(nullptr, ErrorCode::invalid_request,
           is_utf8 ? fmt::format("a message is past the limit of {} MiB", max_message_size >> 20U)
                   : "a message must be UTF-8");
  }
  return true;
}

bool Transport::read_content(std::string_view& rest) {
  if (rest.size() < *content_size_) {
    if (skips_content_) {
      *content_size_ -= rest.size();
      rest = {};
    }
    return false;
  }
  if (!skips_content_) {
    accept(rest.substr(0, *content_size_));
  }
  rest.remove_prefix(*content_size_);
  content_size_.reset();
  return true;
}

void Transport::accept(std::string_view content) {
  Json message = Json::parse(content, nullptr, false);
  if (message.is_discarded()) {
    refuse(nullptr, ErrorCode::parse_error, "a message is not JSON");
    return;
  }
  if (!message.contains("method") && (message.contains("result") || message.contains("error"))) {
    return;
  }
  const Json& id = member(message, "id");
  const bool has_id = id.is_number_integer() || id.is_string();
  if (member(message, "jsonrpc") != "2.0" || !member(message, "method").is_string() ||
      (!has_id && message.contains("id"))) {
    refuse(has_id ? id : Json(), ErrorCode::invalid_request, "a message is not JSON-RPC 2.0");
    return;
  }
  waiting_.push_back(std::move(message));
}

Json Transport::take() {
  Json message = std::move(waiting_.front());
  waiting_.pop_front();
  return message;
}

void Transport::send(Json message) const {
  message["jsonrpc"] = "2.0";
  const std::string content = message.dump(-1, ' ', false, Json::error_handler_t::replace);
  channel_.write(fmt::format("Content-Length: {}\r\n\r\n{}", content.size(), content));
}

void Transport::answer(const Json& id, Json result) const {
  send({{"id", id}, {"result", std::move(result)}});
}

void Transport::refuse(const Json& id, ErrorCode code, std::string_view message) const {
  send({{"id", id}, {"error", {{"code", static_cast<int>(code)}, {"message", message}}}});
}

void Transport::notify(std::string_view method, Json params) const {
  send({{"method", method}, {"params", std::move(params)}});
}

void Transport::ask(std::string_view method, Json params) {
  send({{"id", ++requests_sent_}, {"method", method}, {"params", std::move(params)}});
}

} // namespace doclint::lsp
