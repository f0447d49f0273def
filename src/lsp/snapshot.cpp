#include "snapshot.h"

#include "doclint/base/paths.h"
#include "doclint/fix/file_change.h"
#include "doclint/fs/checkout.h"

#include <algorithm>

namespace doclint::lsp {
namespace {

bool is_saved(const FileSystem& saved, const std::string& path, const Document& document) {
  try {
    return saved.read_bytes(path, document.bytes.size() + 1) == document.bytes;
  } catch (const FileError&) {
    return false;
  }
}

} // namespace

Snapshot::Snapshot(const Workspace& workspace, const std::string& folder)
    : files_(&workspace.saved()), tree_(files_) {
  for (const auto& [path, document] : workspace.documents()) {
    // Laid over the disk, a saved file would pass for newer than what was built from it.
    if (is_saved(workspace.saved(), path, document)) {
      continue;
    }
    // The editor sends UTF-8, whatever a page declares, and a byte order mark says so.
    const bool needs_mark =
        format_of(path) == Format::html && !document.bytes.starts_with("\xEF\xBB\xBF");
    const std::string bytes = (needs_mark ? "\xEF\xBB\xBF" : "") + document.bytes;
    files_.put(path, bytes);
    if (!document.real_path.empty() && document.real_path != path) {
      files_.put(document.real_path, bytes);
    }
  }
  settings_ = workspace.settings_in(tree_, folder);
  settings_.update_baseline = false;
  settings_.online = false;
  settings_.since.clear();
}

bool Snapshot::holds(const std::string& path) const {
  return Checkout(tree_, settings_.checkout, settings_.named_paths, settings_.paths).holds(path);
}

std::vector<std::string> Snapshot::project_with(const std::string& path) const {
  std::vector<std::string> paths = settings_.paths;
  if (paths.empty()) {
    paths.push_back(settings_.working_directory);
  }
  const std::optional<Format> format = format_of(path);
  if (format && !is_built(*format) && is_within(path, settings_.working_directory) &&
      tree_.is_file(path)) {
    paths.push_back(path);
  }
  return paths;
}

void Snapshot::try_text(const std::string& path, std::string text) {
  if (const std::string real = tree_.real_path(path); !real.empty() && real != path) {
    files_.put(real, text);
  }
  files_.put(path, std::move(text));
}

Results Snapshot::check(std::vector<std::string> paths, FileObserver observer) const {
  Settings named = settings_;
  named.paths = std::move(paths);
  Progress silent(false);
  return lint(named, tree_, silent, std::move(observer));
}

CheckedLinks Snapshot::check_links(
    std::vector<std::string> paths,
    const std::function<bool(const CheckedFile&, const ResolvedLink&)>& is_wanted) const {
  std::vector<SeenLink> links;
  std::mutex adding;
  Results results = check(std::move(paths), [&](const CheckedFile& file) {
    std::optional<LineIndex> lines;
    for (const ResolvedLink& resolved : file.links) {
      // The spans of a notebook index its cells, and the editor has the JSON around them.
      if (file.format == Format::notebook || !is_wanted(file, resolved)) {
        continue;
      }
      if (!lines) {
        lines.emplace(file.text);
      }
      const Target* target = resolved.resolution ? resolved.resolution->target() : nullptr;
      SeenLink seen{file.path, resolved.link, lines->position(resolved.link.span.begin),
                    lines->position(resolved.link.span.end),
                    target != nullptr ? std::optional(*target) : std::nullopt};
      const std::lock_guard lock(adding);
      links.push_back(std::move(seen));
    }
  });
  std::ranges::stable_sort(
      links, {}, [](const SeenLink& seen) { return std::tie(seen.path, seen.link.span); });
  return {std::move(results), std::move(links)};
}

CheckedLinks Snapshot::check_file(const std::string& path) const {
  return check_links(
      {path}, [&](const CheckedFile& file, const ResolvedLink&) { return file.path == path; });
}

std::string edited_text(std::string text, const std::vector<Edit>& edits) {
  FileChange change{std::move(text)};
  for (const Edit& edit : edits) {
    change.edits.push_back({edit.span, edit.text});
  }
  return change.after();
}

std::vector<Edit> merged_edits(const std::string& text, const std::vector<const Fix*>& fixes) {
  std::vector<Edit> edits;
  for (ByteEdit& edit : plan_change(text, fixes).edits) {
    edits.push_back({edit.span, std::move(edit.bytes)});
  }
  return edits;
}

} // namespace doclint::lsp
