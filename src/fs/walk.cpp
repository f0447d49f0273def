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

  bool skips(const Entry& entry) const {
    return entry.name() == ".git" ||
           (ignored == IgnoredFiles::skip && tree.ignores().ignores(entry, start)) ||
           (entry.is_symlink() && !(follows && follows(entry)));
  }

  void enter(const Entry& directory) const {
    if (directory.listing_error() != 0) {
      visit(directory);
    }
    for (const Entry& child : directory.children()) {
      if (skips(child)) {
        continue;
      }
      if (child.is_directory()) {
        enter(child);
      } else {
        visit(child);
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
