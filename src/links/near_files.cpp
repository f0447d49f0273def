#include "near_files.h"

#include "doclint/base/paths.h"
#include "doclint/fs/walk.h"

#include <algorithm>

namespace doclint {
namespace {

/// `v1` and `v2` are siblings, not slips for each other.
bool differs_only_in_digits(std::string_view a, std::string_view b) {
  return without_digits(a) == without_digits(b);
}

} // namespace

Suggestion NearFiles::guess(const std::string& missing, const std::string& root) {
  Suggestion path = respelled(missing);
  path.add(sole(root.empty() ? "" : moved(missing, root)));
  return path;
}

Suggestion NearFiles::near_child(const Entry& directory, std::string_view name) {
  const NameIndex& index = children_.get(directory.path(), [&] {
    std::vector<std::string> names;
    for (const Entry& child : directory.children()) {
      names.push_back(child.name());
    }
    return NameIndex(std::move(names));
  });
  // The extension is the same in most names, so it must not make a short name look close.
  Suggestion near = index.nearest(name);
  const std::string_view stem = without_extension(name);
  const std::size_t allowed = stem.size() < 3 ? 0 : 1 + stem.size() / 9;
  if (edit_distance(stem, without_extension(near), allowed) > allowed ||
      differs_only_in_digits(near, name)) {
    near.clear();
  }
  for (const std::string_view extension : {".html", ".md", ".rst", ".svg", ".png", ".jpg"}) {
    for (const std::string_view start : {name, stem}) {
      std::string sibling = std::string(start).append(extension);
      if (directory.child(sibling) != nullptr) {
        near.add(sole(std::move(sibling)));
      }
    }
  }
  return near;
}

Suggestion NearFiles::respelled(std::string_view missing) {
  const Entry* entry = tree_.find("/");
  bool is_alone = true;
  for (const std::string_view part : split(missing.substr(1), '/')) {
    const Entry* next = entry->child(part);
    if (next == nullptr && entry->is_directory()) {
      const Suggestion near = near_child(*entry, part);
      is_alone = is_alone && near.trust == Trust::sole;
      next = entry->child(near);
    }
    if (next == nullptr) {
      return {};
    }
    entry = next;
  }
  return entry->path() == missing ? "" : sole(entry->path(), is_alone);
}

std::string NearFiles::moved(const std::string& missing, const std::string& root) {
  const auto& files = files_by_name_.get(root, [&] {
    StringMap<std::vector<const Entry*>> by_name;
    if (const Entry* top = tree_.find(root)) {
      walk(tree_, *top, IgnoredFiles::skip,
           [&](const Entry& file) { by_name[file.name()].push_back(&file); });
    }
    return by_name;
  });
  const auto named = files.find(file_name_of(missing));
  // A name that stands in many folders, such as index.html, says nothing about a move.
  if (named == files.end() || named->second.size() > 8) {
    return {};
  }
  std::vector<const Entry*> candidates = named->second;
  const std::string_view folder = file_name_of(parent_of(missing));
  if (candidates.size() > 1 || starts_ignoring_case(named->first, "index.") ||
      starts_ignoring_case(named->first, "readme.")) {
    std::erase_if(candidates, [&](const Entry* file) { return file->parent()->name() != folder; });
  }
  return candidates.size() == 1 ? candidates.front()->path() : "";
}

} // namespace doclint
