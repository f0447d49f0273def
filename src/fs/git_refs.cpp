#include "doclint/fs/git_refs.h"

#include "doclint/base/paths.h"
#include "doclint/base/strings.h"
#include "git_settings.h"

namespace doclint {
namespace {

std::string after_prefix(std::string_view text, std::string_view prefix) {
  return std::string(text.starts_with(prefix) ? text.substr(prefix.size()) : "");
}

} // namespace

GitRefs::GitRefs(const FileTree& tree, const std::string& top) : tree_(tree) {
  const GitSettings git = read_git_settings(tree, top);
  directory_ = git.directory;
  common_directory_ = git.common_directory;
  config_file_ = common_directory_ + "/config";
  settings_ =
      parse_git_config(tree.files().try_read_text(config_file_).value_or("") + '\n' +
                       tree.files().try_read_text(directory_ + "/config.worktree").value_or(""));
}

std::string GitRefs::line_of(const std::string& path) const {
  return std::string(trim(tree_.files().try_read_text(path).value_or("")));
}

std::string GitRefs::setting(std::string_view section, std::string_view key) const {
  for (const GitSetting& setting : settings_) {
    if (setting.key == key && equals_ignoring_case(collapse_spaces(setting.section), section)) {
      return setting.value;
    }
  }
  return {};
}

std::string GitRefs::current_branch() const {
  return after_prefix(line_of(head_file()), "ref: refs/heads/");
}

std::string GitRefs::default_branch_of(const std::string& remote) const {
  const std::string folder = "refs/remotes/" + remote + "/";
  return after_prefix(line_of(common_directory_ + "/" + folder + "HEAD"), "ref: " + folder);
}

bool GitRefs::has_branch(const std::string& name) const {
  return name == current_branch() || commits().contains("refs/heads/" + name) ||
         commits().contains("refs/remotes/origin/" + name) ||
         commits().contains("refs/remotes/upstream/" + name);
}

std::vector<std::string> GitRefs::refs_at_head() const {
  const std::string head = line_of(head_file());
  std::vector<std::string> names;
  if (head.empty() || head.starts_with("ref:")) {
    return names;
  }
  for (const auto& [name, commit] : commits()) {
    if (commit == head) {
      names.push_back(name);
    }
  }
  return names;
}

const std::map<std::string, std::string>& GitRefs::commits() const {
  return commits_.get([&] {
    std::map<std::string, std::string> commits;
    const std::string packed = line_of(common_directory_ + "/packed-refs");
    std::string name;
    for (const std::string_view line : split(packed, '\n')) {
      // A line with `^` gives the commit of the annotated tag on the line before.
      if (line.starts_with('^')) {
        commits[name] = line.substr(1);
      } else if (const std::size_t space = line.find(' '); space != npos) {
        name = line.substr(space + 1);
        commits[name] = line.substr(0, space);
      }
    }
    std::vector<const Entry*> pending{tree_.find(common_directory_ + "/refs")};
    while (!pending.empty() && pending.back() != nullptr) {
      const Entry& directory = *pending.back();
      pending.pop_back();
      for (const Entry& child : directory.children()) {
        if (child.is_file()) {
          commits[relative_path(child.path(), common_directory_)] = line_of(child.path());
        } else if (child.is_directory() && !child.is_symlink()) {
          pending.push_back(&child);
        }
      }
    }
    return commits;
  });
}

} // namespace doclint
