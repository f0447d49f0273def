#include "doclint/fs/walk.h"

#include "doclint/fs/git_ignores.h"

namespace doclint {
namespace {

struct Walker {
  const FileTree& tree;
  const Entry& start;
  IgnoredFiles ignored;
  const std::function<void(const Entry&)>& visit;
  const std::function<bool(const Entry&)>& follows;

  void step_to(const Entry& entry) const {
    if (entry.is_symlink() && !(follows && follows(entry))) {
      return;
    }
    if (entry.is_directory()) {
      enter(entry);
    } else {
      visit(entry);
    }
  }

  void enter(const Entry& directory) const {
    if (directory.listing_error() != 0) {
      visit(directory);
    }
    if (ignored == IgnoredFiles::skip) {
      for (const Entry* child : tree.ignores().kept_in(directory, start)) {
        step_to(*child);
      }
      return;
    }
    for (const Entry& child : directory.children()) {
      if (child.name() != ".git") {
        step_to(child);
      }
    }
  }
};

} // namespace

void walk(const FileTree& tree, const Entry& directory, IgnoredFiles ignored,
          const std::function<void(const Entry&)>& visit,
          const std::function<bool(const Entry&)>& follows) {
  Walker{tree, directory, ignored, visit, follows}.enter(directory);
}

} // namespace doclint
