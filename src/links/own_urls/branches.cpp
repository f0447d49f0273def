#include "repositories.h"

#include "doclint/base/paths.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace doclint {
namespace {

constexpr std::string_view maintenance_words =
    "lts maint maintenance rel release releases series stable support";

/// git does not record which branches keep an old release, so their names must tell: `stable`,
/// `release/2.1`, `3.x`. A branch such as `fix-12` or `bump-1.2` is a change to the default one.
bool is_maintenance_branch(std::string_view branch, std::string_view project_name) {
  std::string name = ascii_lower(branch);
  if (const std::string own = ascii_lower(project_name) + '-'; name.starts_with(own)) {
    name.erase(0, own.size());
  }
  std::ranges::replace_if(name, [](char c) { return contains("/-_", c); }, ' ');
  const std::vector<std::string_view> words = split(name, ' ');
  const auto is_maintenance = [](std::string_view word) {
    return is_one_of(word, maintenance_words);
  };
  const bool is_numbered = std::ranges::any_of(words, is_version_number);
  return (is_numbered && is_maintenance(words.front())) ||
         (!all_digits(name) && std::ranges::all_of(words, [&](std::string_view word) {
           return is_maintenance(word) || is_version_number(word) ||
                  (is_numbered && is_one_of(word, "backport backports branch fixes x"));
         }));
}

std::string default_branch_of_event(const Context& run) {
  const std::string path = ci_variable("GITHUB_EVENT_PATH");
  const std::string text = path.empty() ? "" : run.files().try_read_text(path).value_or("");
  const nlohmann::json event = nlohmann::json::parse(text, nullptr, false);
  const nlohmann::json::json_pointer key("/repository/default_branch");
  return event.contains(key) && event[key].is_string() ? event[key].get<std::string>() : "";
}

/// The branch that CI builds, or that a pull request is to be merged into.
std::string branch_of_ci() {
  for (const char* name : {"GITHUB_BASE_REF", "CI_MERGE_REQUEST_TARGET_BRANCH_NAME",
                           "CI_COMMIT_TARGET_BRANCH", "GITHUB_REF_NAME", "CI_COMMIT_BRANCH"}) {
    if (std::string branch = ci_variable(name); !branch.empty()) {
      return branch;
    }
  }
  const std::string ref = ci_variable("GITHUB_REF");
  return ref.starts_with("refs/heads/") ? ref.substr(ref.find('/', 5) + 1) : "";
}

Branches find_default_branch(const Context& run, const GitRefs& git, bool is_ci_workspace) {
  if (is_ci_workspace) {
    for (const char* name : {"CI_DEFAULT_BRANCH", "CI_REPO_DEFAULT_BRANCH"}) {
      if (std::string branch = ci_variable(name); !branch.empty()) {
        return {branch, name};
      }
    }
    if (std::string branch = default_branch_of_event(run); !branch.empty()) {
      return {branch, "GITHUB_EVENT_PATH"};
    }
  }
  for (const std::string remote : {"upstream", "origin"}) {
    if (std::string branch = git.default_branch_of(remote); !branch.empty()) {
      return {branch, remote + "/HEAD"};
    }
  }
  const std::string at_hand = is_ci_workspace ? branch_of_ci() : git.current_branch();
  constexpr std::string_view usual_names = "main master trunk develop";
  if (is_one_of(at_hand, usual_names)) {
    return {at_hand, "its name"};
  }
  for (const std::string_view name : split(usual_names, ' ')) {
    if (git.has_branch(std::string(name))) {
      return {std::string(name), "its name"};
    }
  }
  return {"main", "the usual name"};
}

bool is_on_old_release(const GitRefs& git, bool is_ci_workspace, const std::string& default_branch,
                       std::string_view project_name) {
  const auto is_old = [&](std::string_view branch) {
    return branch != default_branch && is_maintenance_branch(branch, project_name);
  };
  if (is_ci_workspace && (ci_variable("GITHUB_REF").starts_with("refs/tags/") ||
                          !ci_variable("CI_COMMIT_TAG").empty() || is_old(branch_of_ci()))) {
    return true;
  }
  constexpr std::string_view heads = "refs/heads/";
  if (const std::string branch = git.current_branch(); !branch.empty()) {
    const std::string tracked = git.setting("branch \"" + branch + '"', "merge");
    return is_old(branch) || (tracked.starts_with(heads) && is_old(tracked.substr(heads.size())));
  }
  bool is_at_old_ref = false;
  for (const std::string& ref : git.refs_at_head()) {
    const std::size_t folder_end = ref.find('/', ref.starts_with("refs/remotes/") ? 13 : 5);
    const std::string name = ref.substr(folder_end + 1);
    if (name == default_branch) {
      return false;
    }
    is_at_old_ref = is_at_old_ref || ref.starts_with("refs/tags/") || is_old(name);
  }
  return is_at_old_ref;
}

} // namespace

bool is_version_number(std::string_view word) {
  word.remove_prefix(contains("rv", char_at(word, 0)) && !word.empty() ? 1 : 0);
  const std::string_view major = word.substr(0, word.find('.'));
  return is_digit(char_at(word, 0)) && all_digits(major.substr(0, major.find('x'))) &&
         !is_one_of(extension_of(word), ".htm .html .md");
}

Branches branches_of(const Context& run, const GitRefs& git, bool is_ci_workspace,
                     std::string_view project_name) {
  Branches branches = find_default_branch(run, git, is_ci_workspace);
  if (is_on_old_release(git, is_ci_workspace, branches.default_branch, project_name)) {
    branches.other_version = Doubt{Reason::other_branch, {git.head_file()}};
  }
  if (git.setting("core", "sparsecheckout") == "true") {
    branches.other_files = Doubt{Reason::other_branch, {git.config_file()}};
  }
  return branches;
}

} // namespace doclint
