#include "doclint/fs/checkout.h"

#include "doclint/base/paths.h"
#include "doclint/fs/git_ignores.h"

#include <algorithm>

namespace doclint {

std::string_view why_skipped(Standing standing) {
  switch (standing) {
  case Standing::ignored:
    return "git ignores it";
  case Standing::under_git:
    return "it lies under .git";
  default:
    return "it lies outside the checkout";
  }
}

Checkout::Checkout(const FileTree& tree, const std::string& top, std::span<const std::string> added,
                   std::span<const std::string> inputs)
    : tree_(tree), top_(tree.real_path(top)), roots_{top_} {
  for (const std::string& path : added) {
    if (!is_led_astray(path)) {
      roots_.insert(tree.real_path(path));
    }
  }
  for (const std::string& path : inputs) {
    if (!is_led_astray(path)) {
      inputs_.insert(tree.real_path(path));
    }
  }
}

/// A hook or a shell's `*` names a stranger's symlink like any other file, so naming one vouches
/// for nothing. A symlink to a directory that git does not track is the user's own, as `bazel-bin`.
bool Checkout::is_led_astray(const std::string& path) const {
  for (const Entry* entry = tree_.find(path); entry != nullptr; entry = entry->parent()) {
    if (entry->is_symlink() && is_within(tree_.real_path(entry->parent()->path()), top_) &&
        (!entry->is_directory() || tree_.ignores().is_tracked(*entry))) {
      return true;
    }
  }
  return false;
}

bool Checkout::is_ignored_whole(const Entry& directory) const {
  const std::string path = directory.path();
  std::string start = tree_.git_root(path);
  if (start.empty()) {
    start = is_within(path, top_) ? top_ : path;
  }
  return tree_.ignores().ignores_whole(directory, *tree_.find(start));
}

Standing Checkout::standing_of(std::string_view path) const {
  const std::string real = tree_.real_path(path);
  const Entry* file = tree_.find(real);
  bool is_wanted = file == nullptr;
  bool is_under_git = false;
  Standing standing = Standing::outside;
  // A path may lie in several roots, such as a submodule that is named inside its checkout.
  for (std::string_view above = real; !above.empty();
       above = above == "/" ? "" : parent_of(above)) {
    const bool is_input = inputs_.contains(above);
    const bool is_root = roots_.contains(above);
    if (!is_wanted && (is_input || is_root)) {
      const Entry& start = *tree_.find(above);
      is_wanted = !tree_.ignores().ignores(*file, start) || (is_input && is_ignored_whole(start));
    }
    if (is_root && is_wanted && !is_under_git) {
      return Standing::inside;
    }
    if (is_root) {
      standing = is_under_git ? Standing::under_git : Standing::ignored;
    }
    is_under_git = is_under_git || equals_ignoring_case(file_name_of(above), ".git");
  }
  return standing;
}

} // namespace doclint
