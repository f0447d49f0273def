#include "site_roots.h"

#include "doclint/fs/projects.h"

#include <algorithm>

namespace doclint {
namespace {

/// `docs` does not hold `docs/_build/html` as a part, nor does a bundler's project hold `dist`.
bool is_part_of_site(const Entry& inner, const Entry& outer, const Settings& settings) {
  const auto has_index_page = [&](const Entry& directory) {
    return std::ranges::any_of(settings.index_files,
                               [&](const auto& name) { return directory.child(name) != nullptr; });
  };
  return has_index_page(outer) ? outer.child("package.json") == nullptr
                               : !has_index_page(inner) && !is_source_tree(outer);
}

} // namespace

void widen_site_roots(const Run& run, std::vector<Input>& inputs) {
  std::unordered_set<const Entry*> named;
  for (const std::string& path : run.settings().paths) {
    const Entry* entry = run.tree().find(path);
    const std::optional<Format> format = format_of(path);
    if (entry->is_directory() || (format && is_built(*format))) {
      named.insert(entry->is_directory() ? entry : entry->parent());
    }
  }
  for (Input& input : inputs) {
    for (const Entry* outer = input.named_directory; outer != nullptr; outer = outer->parent()) {
      if (outer != input.named_directory && named.contains(outer) &&
          (!is_built(input.format) ||
           is_part_of_site(*input.named_directory, *outer, run.settings()))) {
        input.named_directory = outer;
      }
    }
  }
}

} // namespace doclint
