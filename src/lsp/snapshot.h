#pragma once

#include "doclint/engine/lint.h"
#include "doclint/fs/overlay.h"
#include "workspace.h"

namespace doclint::lsp {

/// A link with all that outlasts the run which saw it.
struct SeenLink {
  std::string path;
  Link link;
  Position begin;
  Position end;
  std::optional<Target> target; ///< if it holds
};

struct CheckedLinks {
  Results results;
  std::vector<SeenLink> links; ///< sorted by path and place
};

/// One folder's settings, over the saved files and the editor's texts. It lives for one message,
/// so nothing in it can be stale.
class Snapshot {
public:
  /// Throws UsageError, as do the runs.
  Snapshot(const Workspace& workspace, const std::string& folder);

  const FileTree& tree() const { return tree_; }
  const Settings& settings() const { return settings_; }
  /// Whether the checkout holds the file, so that it may be quoted and edited.
  bool holds(const std::string& path) const;
  /// The paths of a plain run in the folder, and `path` if it is a source there, which such a run
  /// may pass over.
  std::vector<std::string> project_with(const std::string& path) const;

  /// Gives a file that is there another text, for the runs that follow.
  void try_text(const std::string& path, std::string text);
  /// As `doclint PATH...`.
  Results check(std::vector<std::string> paths, FileObserver observer = {}) const;
  CheckedLinks
  check_links(std::vector<std::string> paths,
              const std::function<bool(const CheckedFile&, const ResolvedLink&)>& is_wanted) const;
  /// With the links of that file.
  CheckedLinks check_file(const std::string& path) const;

private:
  Overlay files_;
  FileTree tree_;
  Settings settings_;
};

/// The text with edits that are in order.
std::string edited_text(std::string text, const std::vector<Edit>& edits);
/// The edits that `--fix` would make of these fixes.
std::vector<Edit> merged_edits(const std::string& text, const std::vector<const Fix*>& fixes);

} // namespace doclint::lsp
