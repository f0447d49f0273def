#include "git_settings.h"

#include "doclint/base/paths.h"
#include "doclint/base/strings.h"
#include "doclint/fs/file_system.h"
#include "doclint/fs/git_config.h"
#include "doclint/fs/ignore_rules.h"

#include <cstdlib>

namespace doclint {
namespace {

std::string variable_or(const char* name, std::string fallback) {
  const char* value = std::getenv(name);
  return value != nullptr && *value != '\0' ? value : std::move(fallback);
}

std::string with_home(std::string_view path) {
  return path.starts_with("~/") ? variable_or("HOME", "").append(path.substr(1))
                                : std::string(path);
}

class GitConfigReader {
public:
  GitConfigReader(const FileSystem& files, GitSettings& settings, const std::string& top)
      : files_(files), settings_(settings), top_(top) {}

  void read(const std::string& path) {
    // Files may include one another in a circle.
    if (!seen_.insert(path).second) {
      return;
    }
    for (const GitSetting& setting : parse_git_config(files_.try_read_text(path).value_or(""))) {
      take(setting.section, setting.key, setting.value, parent_of(path));
    }
  }

private:
  void take(std::string_view section, const std::string& key, const std::string& value,
            std::string_view directory) {
    const std::string name = ascii_lower(trim(section)) + '.' + key;
    if (name == "core.excludesfile") {
      settings_.excludes_file = join_path(top_, with_home(value));
    } else if (name == "extensions.objectformat") {
      settings_.hash_size = value == "sha256" ? 32 : 20;
    } else if (name == "include.path" || (key == "path" && includes_this_checkout(section))) {
      read(join_path(directory, with_home(value)));
    }
  }

  /// `[includeIf "gitdir:~/work/"]`
  bool includes_this_checkout(std::string_view section) const {
    const std::vector<std::string_view> parts = split(section, '"');
    if (parts.size() != 3 || !equals_ignoring_case(trim(parts[0]), "includeif") ||
        !parts[1].starts_with("gitdir:")) {
      return false;
    }
    const std::string pattern = with_home(parts[1].substr(parts[1].find(':') + 1));
    return IgnoreRules(pattern.starts_with('/') ? pattern : "**/" + pattern)
        .covers(std::string_view(settings_.directory).substr(1), true);
  }

  const FileSystem& files_;
  GitSettings& settings_;
  const std::string& top_;
  StringSet seen_;
};

} // namespace

GitSettings read_git_settings(const FileTree& tree, const std::string& top) {
  GitSettings settings{join_path(top, ".git")};
  // In a linked work tree or a submodule, .git is a file that names the directory.
  if (tree.is_file(settings.directory)) {
    const std::string text = tree.files().try_read_text(settings.directory).value_or("");
    settings.directory = join_path(top, trim(std::string_view(text).substr(text.find(':') + 1)));
  }
  settings.common_directory =
      join_path(settings.directory,
                trim(tree.files().try_read_text(settings.directory + "/commondir").value_or(".")));
  const std::string user_directory = variable_or("XDG_CONFIG_HOME", with_home("~/.config"));
  settings.excludes_file = user_directory + "/git/ignore";

  GitConfigReader reader(tree.files(), settings, top);
  if (variable_or("GIT_CONFIG_NOSYSTEM", "0") == "0") {
    reader.read(variable_or("GIT_CONFIG_SYSTEM", "/etc/gitconfig"));
  }
  reader.read(variable_or("GIT_CONFIG_GLOBAL", user_directory + "/git/config"));
  reader.read(variable_or("GIT_CONFIG_GLOBAL", with_home("~/.gitconfig")));
  reader.read(settings.common_directory + "/config");
  reader.read(settings.directory + "/config.worktree");
  return settings;
}

} // namespace doclint
