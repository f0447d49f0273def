#include "doclint/files/walk.h"

#include "doclint/files/ignore_rules.h"
#include "doclint/files/read.h"
#include "doclint/text/paths.h"

#include <ranges>

namespace doclint {
namespace {

class Walker {
public:
  Walker(IgnoredFiles ignored, const std::function<void(const Entry&)>& visit)
      : ignored_(ignored), visit_(visit) {}

  /// Takes in the ignore files from the top of the checkout down to above `directory`.
  void descend_to(const Entry& directory, const Entry* top) {
    if (&directory == top || top == nullptr) {
      return;
    }
    descend_to(*directory.parent(), top);
    read_ignore_file(*directory.parent());
    if (is_ignored(directory)) {
      levels_.clear();
    }
  }

  void enter(const Entry& directory) {
    if (directory.listing_error() != 0) {
      visit_(directory);
      return;
    }
    const bool has_rules = read_ignore_file(directory);
    for (const Entry& child : directory.children()) {
      if (child.is_symlink() || child.name() == ".git" || is_ignored(child)) {
        continue;
      }
      if (child.is_directory()) {
        enter(child);
      } else {
        visit_(child);
      }
    }
    if (has_rules) {
      levels_.pop_back();
    }
  }

private:
  struct IgnoreFile {
    std::size_t prefix; ///< bytes of a path that lead to the file's directory
    IgnoreRules rules;
  };

  bool read_ignore_file(const Entry& directory) {
    const Entry* file = ignored_ == IgnoredFiles::skip ? directory.child(".gitignore") : nullptr;
    if (file == nullptr) {
      return false;
    }
    const std::string path = file->path();
    levels_.push_back(
        {path.size() - file->name().size(), IgnoreRules(try_read_text(path).value_or(""))});
    return true;
  }

  bool is_ignored(const Entry& entry) const {
    if (levels_.empty()) {
      return false;
    }
    const std::string path = entry.path();
    for (const IgnoreFile& level : std::views::reverse(levels_)) {
      const std::string_view relative = std::string_view(path).substr(level.prefix);
      if (const auto verdict = level.rules.verdict(relative, entry.is_directory())) {
        return *verdict;
      }
    }
    return false;
  }

  IgnoredFiles ignored_;
  const std::function<void(const Entry&)>& visit_;
  std::vector<IgnoreFile> levels_;
};

} // namespace

void walk(const FileTree& tree, const Entry& directory, IgnoredFiles ignored,
          const std::function<void(const Entry&)>& visit) {
  Walker walker(ignored, visit);
  const std::string top = tree.git_root(directory.path());
  walker.descend_to(directory, top.empty() ? nullptr : tree.find(top));
  walker.enter(directory);
}

} // namespace doclint
