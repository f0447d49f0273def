#pragma once

#include "doclint/lsp/server.h"
#include "positions.h"

namespace doclint::lsp {

/// A file that is open in the editor.
struct Document {
  std::string uri; ///< as the editor spells it
  std::string real_path;
  std::int64_t version;
  std::string bytes;
};

/// By path; each list is in order.
using FileEdits = std::map<std::string, std::vector<Edit>>;

/// What the editor has told: its abilities, its folders and its open documents.
class Workspace {
public:
  Workspace(const FileSystem& saved, const SettingsReader& reader)
      : settings_in(reader), saved_(saved) {}

  void open(const Json& params);
  /// Leaves the document as it was if one of the changes is malformed.
  void change(const Json& params);
  void close(const Json& params);
  void add_folder(const Json& uri);
  void remove_folder(const Json& uri);

  const FileSystem& saved() const { return saved_; }
  /// By path.
  const std::map<std::string, Document>& documents() const { return documents_; }
  /// Where a run on this file starts: the innermost folder that holds it, or else its checkout or
  /// its directory.
  std::string folder_of(const std::string& path) const;
  /// That folder first, and then the others.
  std::vector<std::string> folders_from(const std::string& path) const;

  /// The editor's text, or else the saved one; empty if that cannot be read.
  std::string bytes_of(const std::string& path) const;
  EditorText text_of(const std::string& path) const { return {bytes_of(path), encoding}; }
  std::string uri_of(const std::string& path) const;
  /// A `WorkspaceEdit`.
  Json edit_of(const FileEdits& edits) const;

  const SettingsReader& settings_in;
  Encoding encoding = Encoding::utf16;
  /// The editor takes edits that name the version which they were made for.
  bool has_versioned_edits = false;
  /// Shows the user a sentence.
  std::function<void(const std::string&)> warn;

private:
  const Document* document_at(const std::string& path) const;

  const FileSystem& saved_;
  std::set<std::string> folders_;
  std::map<std::string, Document> documents_;
};

/// The path of the `textDocument` that a message is about; empty if it is no file.
std::string path_in(const Json& params);

} // namespace doclint::lsp
