#pragma once

#include "doclint/lsp/server.h"
#include "protocol.h"

#include <deque>

namespace doclint::lsp {

/// docs/editors.md states it.
inline constexpr std::size_t max_message_size = std::size_t{64} << 20U;

/// Frames JSON-RPC messages. It answers a malformed one itself, and passes on only objects that
/// have a string as `method`, and if they are requests, an integer or a string as `id`.
class Transport {
public:
  explicit Transport(const Channel& channel) : channel_(channel) {}

  /// Takes in all that has come. While no message waits, it waits for one as `Channel::read` does.
  void receive(std::chrono::milliseconds wait = {});
  bool has_ended() const { return has_ended_; }
  const std::deque<Json>& waiting() const { return waiting_; }
  Json take();

  void answer(const Json& id, Json result) const;
  void refuse(const Json& id, ErrorCode code, std::string_view message) const;
  void notify(std::string_view method, Json params) const;
  /// The editor's answer is not looked at.
  void ask(std::string_view method, Json params);

private:
  void send(Json message) const;
  /// Each takes what it can off the front of `rest`, and says whether it could.
  bool read_header(std::string_view& rest);
  bool read_content(std::string_view& rest);
  void accept(std::string_view content);

  const Channel& channel_;
  std::string unread_;
  std::optional<std::size_t> content_size_; ///< set between a header and the end of its content
  bool skips_content_ = false;
  bool has_ended_ = false;
  std::deque<Json> waiting_;
  int requests_sent_ = 0;
};

} // namespace doclint::lsp
