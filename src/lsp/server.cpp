#include "doclint/lsp/server.h"

#include "diagnostics.h"
#include "doclint/base/strings.h"
#include "requests.h"
#include "transport.h"

#include <algorithm>

namespace doclint::lsp {
namespace {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

struct Method {
  std::string_view name;
  Json (*answer)(const Workspace&, const Json&);
  bool gives_edits = false;
};

constexpr std::array methods{
    Method{"textDocument/codeAction", code_actions, true},
    Method{"textDocument/completion", completion},
    Method{"textDocument/definition", definition},
    Method{"textDocument/prepareRename", prepare_rename},
    Method{"textDocument/references", references},
    Method{"textDocument/rename", rename_name, true},
    Method{"workspace/willRenameFiles", will_rename_files, true},
};

const std::string& method_of(const Json& message) {
  return member(message, "method").get_ref<const std::string&>();
}

/// The editor's first choice among those that doclint knows.
std::pair<Encoding, std::string_view> agreed_encoding(const Json& capabilities) {
  using Named = std::pair<Encoding, std::string_view>;
  constexpr std::array known{Named{Encoding::utf16, "utf-16"}, Named{Encoding::utf8, "utf-8"},
                             Named{Encoding::utf32, "utf-32"}};
  for (const Json& name : items_of(member(capabilities, "general", "positionEncodings"))) {
    for (const Named& one : known) {
      if (name.get<std::string>() == one.second) {
        return one;
      }
    }
  }
  return known.front();
}

Json own_capabilities(std::string_view encoding, bool may_prepare_rename) {
  constexpr int incremental = 2;
  const Json every_file{
      {"filters", Json::array({{{"scheme", "file"}, {"pattern", {{"glob", "**/*"}}}}})}};
  return {
      {"positionEncoding", encoding},
      {"textDocumentSync", {{"openClose", true}, {"change", incremental}, {"save", true}}},
      {"codeActionProvider", {{"codeActionKinds", Json::array({quick_fix_kind, fix_all_kind})}}},
      {"completionProvider", {{"triggerCharacters", {"(", "/", "#", "`", "<"}}}},
      {"definitionProvider", true},
      {"referencesProvider", true},
      {"renameProvider", may_prepare_rename ? Json{{"prepareProvider", true}} : Json(true)},
      {"workspace",
       {{"workspaceFolders", {{"supported", true}, {"changeNotifications", true}}},
        {"fileOperations", {{"willRename", every_file}, {"didRename", every_file}}}}}};
}

/// Takes one message at a time on one thread. It looks at the messages that wait behind it to
/// learn of cancellations and newer versions.
class Server {
public:
  Server(const Channel& channel, const FileSystem& saved, const SettingsReader& settings_in,
         std::string_view version)
      : transport_(channel), workspace_(saved, settings_in), version_(version) {
    workspace_.warn = [this](const std::string& sentence) {
      transport_.notify("window/showMessage", {{"type", 2}, {"message", sentence}});
    };
  }

  bool run() {
    while (true) {
      transport_.receive();
      if (transport_.waiting().empty()) {
        publish();
        transport_.receive(idle_wait());
      }
      if (transport_.waiting().empty()) {
        if (transport_.has_ended()) {
          return state_ == State::shut_down;
        }
        needs_check_ = true;
        continue;
      }
      const Json message = transport_.take();
      if (method_of(message) == "exit") {
        return state_ == State::shut_down;
      }
      handle(message);
    }
  }

private:
  enum class State : std::uint8_t { starting, serving, shut_down };

  /// Where the editor does not watch files, the open documents are checked again now and then, in
  /// at most a fiftieth of the time.
  milliseconds idle_wait() const {
    if (editor_watches_ || state_ != State::serving || workspace_.documents().empty()) {
      return milliseconds(-1);
    }
    return std::max(milliseconds(1000), std::chrono::duration_cast<milliseconds>(last_check_ * 50));
  }

  void handle(const Json& message) {
    const Json& id = member(message, "id");
    std::optional<RequestError> failure;
    Json result;
    try {
      if (!id.is_null()) {
        result = result_of(method_of(message), id, member(message, "params"));
      } else if (state_ == State::serving) {
        take_note(method_of(message), member(message, "params"));
      }
    } catch (const RequestError& error) {
      failure = error;
    } catch (const Json::exception& error) {
      failure.emplace(ErrorCode::invalid_params, error.what());
    } catch (const std::exception& error) {
      failure.emplace(ErrorCode::request_failed, error.what());
    }
    if (failure && id.is_null()) {
      transport_.notify("window/logMessage",
                        {{"type", 1}, {"message", method_of(message) + ": " + failure->what()}});
    } else if (failure) {
      transport_.refuse(id, failure->code, failure->what());
    } else if (!id.is_null()) {
      transport_.answer(id, std::move(result));
    }
  }

  Json result_of(const std::string& name, const Json& id, const Json& params) {
    if (state_ == State::starting) {
      return name == "initialize"
                 ? initialize(params)
                 : throw RequestError(ErrorCode::not_initialized, "initialize must come first");
    }
    if (state_ == State::shut_down || name == "initialize") {
      throw RequestError(ErrorCode::invalid_request,
                         name +
                             (state_ == State::shut_down ? " came after shutdown" : " came twice"));
    }
    // An action is asked for the diagnostics that the editor has, but typing must not wait.
    if (name != "textDocument/completion") {
      publish();
    }
    if (name == "shutdown") {
      state_ = State::shut_down;
      return nullptr;
    }
    const auto* const method = std::ranges::find(methods, name, &Method::name);
    if (method == methods.end()) {
      throw RequestError(ErrorCode::method_not_found, "doclint does not serve " + name);
    }
    if (name.starts_with("textDocument/") && path_in(params).empty()) {
      return nullptr;
    }
    refuse_if_unwanted(*method, id);
    Json result = method->answer(workspace_, params);
    refuse_if_unwanted(*method, id);
    return result;
  }

  void refuse_if_unwanted(const Method& method, const Json& id) {
    transport_.receive();
    if (std::ranges::any_of(transport_.waiting(), [&](const Json& later) {
          return method_of(later) == "$/cancelRequest" && member(later, "params", "id") == id;
        })) {
      throw RequestError(ErrorCode::cancelled, "the request was cancelled");
    }
    // An edit that names its version is refused by the editor; one that cannot would spoil the
    // text.
    if (method.gives_edits && !workspace_.has_versioned_edits && has_newer_text()) {
      throw RequestError(ErrorCode::content_modified, "the text has changed");
    }
  }

  bool has_newer_text() const {
    return std::ranges::any_of(transport_.waiting(), [](const Json& later) {
      return method_of(later) == "textDocument/didChange";
    });
  }

  Json initialize(const Json& params) {
    const Json& abilities = member(params, "capabilities");
    const auto [encoding, encoding_name] = agreed_encoding(abilities);
    workspace_.encoding = encoding;
    workspace_.has_versioned_edits =
        member(abilities, "workspace", "workspaceEdit", "documentChanges") == true;
    editor_watches_ =
        member(abilities, "workspace", "didChangeWatchedFiles", "dynamicRegistration") == true;
    const Json::array_t& folders = items_of(member(params, "workspaceFolders"));
    for (const Json& folder : folders) {
      workspace_.add_folder(member(folder, "uri"));
    }
    if (folders.empty() && member(params, "rootUri").is_string()) {
      workspace_.add_folder(member(params, "rootUri"));
    }
    state_ = State::serving;
    const bool may_prepare = member(abilities, "textDocument", "rename", "prepareSupport") == true;
    return {{"capabilities", own_capabilities(encoding_name, may_prepare)},
            {"serverInfo", {{"name", "doclint"}, {"version", version_}}}};
  }

  void take_note(const std::string& name, const Json& params) {
    if (name == "initialized" && editor_watches_) {
      const Json watch{
          {"id", "files"},
          {"method", "workspace/didChangeWatchedFiles"},
          {"registerOptions", {{"watchers", Json::array({{{"globPattern", "**/*"}}})}}}};
      transport_.ask("client/registerCapability", {{"registrations", Json::array({watch})}});
    } else if (name == "textDocument/didOpen") {
      workspace_.open(params);
      published_.erase(path_in(params));
    } else if (name == "textDocument/didChange") {
      workspace_.change(params);
    } else if (name == "textDocument/didClose") {
      const std::string uri = member(params, "textDocument", "uri");
      workspace_.close(params);
      published_.erase(path_in(params));
      transport_.notify("textDocument/publishDiagnostics",
                        {{"uri", uri}, {"diagnostics", Json::array()}});
    } else if (name == "workspace/didChangeWorkspaceFolders") {
      for (const Json& folder : items_of(member(params, "event", "removed"))) {
        workspace_.remove_folder(member(folder, "uri"));
      }
      for (const Json& folder : items_of(member(params, "event", "added"))) {
        workspace_.add_folder(member(folder, "uri"));
      }
    }
    // Saves and watched files need no more than this, as each check reads the disk anew.
    needs_check_ =
        needs_check_ || name.starts_with("textDocument/did") || name.starts_with("workspace/did");
  }

  /// Sends what differs from the last time, unless a newer text waits.
  void publish() {
    if (!needs_check_ || state_ != State::serving || has_newer_text()) {
      return;
    }
    const Clock::time_point start = Clock::now();
    std::map<std::string, Json> found = diagnose(workspace_);
    last_check_ = Clock::now() - start;
    transport_.receive();
    needs_check_ = has_newer_text();
    if (needs_check_) {
      return;
    }
    for (const auto& [path, document] : workspace_.documents()) {
      Json params{{"uri", document.uri},
                  {"version", document.version},
                  {"diagnostics", std::move(found[path])}};
      if (Json& last = published_[path]; params != last) {
        last = params;
        transport_.notify("textDocument/publishDiagnostics", std::move(params));
      }
    }
  }

  Transport transport_;
  Workspace workspace_;
  std::string_view version_;
  State state_ = State::starting;
  bool editor_watches_ = false;
  bool needs_check_ = false;
  Clock::duration last_check_{};
  StringMap<Json> published_; ///< by path
};

} // namespace

bool serve(const Channel& channel, const FileSystem& saved, const SettingsReader& settings_in,
           std::string_view version) {
  return Server(channel, saved, settings_in, version).run();
}

} // namespace doclint::lsp
