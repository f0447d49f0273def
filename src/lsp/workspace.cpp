#include "workspace.h"

#include "doclint/base/paths.h"

#include <algorithm>

namespace doclint::lsp {

std::string path_in(const Json& params) {
  return path_of_uri(member(params, "textDocument", "uri"));
}

void Workspace::open(const Json& params) {
  const std::string path = path_in(params);
  const Json& item = member(params, "textDocument");
  if (!path.empty() && saved_.examine(path).kind != EntryKind::directory) {
    Document document{member(item, "uri"), FileTree(saved_).real_path(path),
                      member(item, "version"), member(item, "text")};
    documents_.insert_or_assign(path, std::move(document));
  }
}

void Workspace::change(const Json& params) {
  const auto document = documents_.find(path_in(params));
  const std::int64_t version = member(params, "textDocument", "version");
  if (document == documents_.end() || version < document->second.version) {
    return;
  }
  std::string bytes = document->second.bytes;
  for (const Json& one : items_of(member(params, "contentChanges"))) {
    apply_change(bytes, one, encoding);
  }
  document->second.bytes = std::move(bytes);
  document->second.version = version;
}

void Workspace::close(const Json& params) { documents_.erase(path_in(params)); }

void Workspace::add_folder(const Json& uri) {
  if (std::string path = path_of_uri(uri); !path.empty()) {
    folders_.insert(std::move(path));
  }
}

void Workspace::remove_folder(const Json& uri) { folders_.erase(path_of_uri(uri)); }

std::string Workspace::folder_of(const std::string& path) const {
  // A folder sorts after those that hold it.
  const auto innermost =
      std::find_if(folders_.rbegin(), folders_.rend(),
                   [&](const std::string& folder) { return is_within(path, folder); });
  if (innermost != folders_.rend()) {
    return *innermost;
  }
  const std::string top = FileTree(saved_).git_root(parent_of(path));
  return top.empty() ? std::string(parent_of(path)) : top;
}

std::vector<std::string> Workspace::folders_from(const std::string& path) const {
  std::vector<std::string> folders{folder_of(path)};
  for (const std::string& folder : folders_) {
    if (folder != folders.front()) {
      folders.push_back(folder);
    }
  }
  return folders;
}

const Document* Workspace::document_at(const std::string& path) const {
  if (const auto open = documents_.find(path); open != documents_.end()) {
    return &open->second;
  }
  for (const auto& [name, document] : documents_) {
    if (document.real_path == path) {
      return &document;
    }
  }
  return nullptr;
}

std::string Workspace::bytes_of(const std::string& path) const {
  if (const Document* document = document_at(path)) {
    return document->bytes;
  }
  std::string bytes;
  try {
    bytes = saved_.read_bytes(path);
  } catch (const FileError&) {
    return {};
  }
  // An editor hides the byte order mark of a file that it opens.
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  return bytes.substr(bytes.starts_with(mark) ? mark.size() : 0);
}

std::string Workspace::uri_of(const std::string& path) const {
  const Document* document = document_at(path);
  return document != nullptr ? document->uri : uri_of_path(path);
}

Json Workspace::edit_of(const FileEdits& edits) const {
  Json changes = has_versioned_edits ? Json::array() : Json::object();
  for (const auto& [path, of_file] : edits) {
    Json list = text_of(path).edits_of(of_file);
    if (has_versioned_edits) {
      const Document* document = document_at(path);
      const Json version = document != nullptr ? Json(document->version) : Json();
      changes.push_back({{"textDocument", {{"uri", uri_of(path)}, {"version", version}}},
                         {"edits", std::move(list)}});
    } else {
      changes[uri_of(path)] = std::move(list);
    }
  }
  return {{has_versioned_edits ? "documentChanges" : "changes", std::move(changes)}};
}

} // namespace doclint::lsp
