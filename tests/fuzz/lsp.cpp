#include "doclint/base/strings.h"
#include "doclint/fs/overlay.h"
#include "doclint/lsp/server.h"

#include <fmt/format.h>

#include <cstdint>
#include <cstdlib>
#include <utility>

namespace {

std::string framed(std::string_view content) {
  return fmt::format("Content-Length: {}\r\n\r\n{}", content.size(), content);
}

/// A session that asks for everything at one place of a page.
std::string session_about(std::string_view text, std::string_view name) {
  std::string escaped;
  for (const char c : text) {
    escaped += fmt::format("\\u{:04x}", static_cast<unsigned char>(c));
  }
  const std::string position =
      fmt::format(R"({{"line":{},"character":{}}})", text.size() % 5, text.size() % 23);
  const std::string params =
      fmt::format(R"("params":{{"textDocument":{{"uri":"file:///p/{0}","version":1,"text":"{1}"}},)"
                  R"("position":{2},"range":{{"start":{2},"end":{2}}},"newName":"New"}}}})",
                  name, escaped, position);
  std::string session = framed(R"({"jsonrpc":"2.0","method":"textDocument/didOpen",)" + params);
  for (const char* method : {"codeAction", "completion", "definition", "references", "rename"}) {
    session += framed(
        fmt::format(R"({{"jsonrpc":"2.0","id":1,"method":"textDocument/{}",{})", method, params));
  }
  return session;
}

} // namespace

// The input is a page, and then the raw bytes of the pipe.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace doclint;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  const std::vector<std::string_view> names = split("a.md a.rst a.html a.rs a.h a.py", ' ');
  std::optional<std::string> input = framed(R"({"jsonrpc":"2.0","id":0,"method":"initialize"})") +
                                     session_about(text, names[size % names.size()]) +
                                     std::string(text);
  const lsp::Channel channel{[&](auto /*wait*/) { return std::exchange(input, std::nullopt); },
                             [](std::string_view message) {
                               if (!message.starts_with("Content-Length: ")) {
                                 std::abort();
                               }
                             }};
  const auto settings_in = [](const FileTree& /*tree*/, const std::string& folder) {
    return Settings{.working_directory = folder, .checkout = folder, .jobs = 1};
  };
  lsp::serve(channel, Overlay(), settings_in, "0");
  return 0;
}
