#include "repositories.h"

#include "doclint/base/paths.h"
#include "doclint/base/url.h"

#include <algorithm>
#include <cstdlib>

namespace doclint {
namespace {

/// ssh reaches a forge under other names too, and users make up aliases such as `github-work`.
std::string web_host_of(std::string_view authority, bool is_ssh) {
  std::string host = ascii_lower(authority.substr(authority.rfind('@') + 1));
  host = is_ssh ? host.substr(0, host.find(':')) : host;
  for (const std::string_view forge : {"codeberg.org", "github.com", "gitlab.com"}) {
    const bool is_alias = host.starts_with(std::string(forge) + '-') ||
                          (!contains(host, '.') && host.starts_with(without_extension(forge)));
    if (host.ends_with('.' + std::string(forge)) || (is_ssh && is_alias)) {
      return std::string(forge);
    }
  }
  return host;
}

std::optional<RepositoryAddress> repository_of_ci() {
  if (const std::string name = ci_variable("GITHUB_REPOSITORY"); !name.empty()) {
    const std::string server = ci_variable("GITHUB_SERVER_URL");
    return parse_repository((server.empty() ? "https://github.com" : server) + '/' + name,
                            "GITHUB_REPOSITORY");
  }
  for (const char* name : {"CI_MERGE_REQUEST_PROJECT_URL", "CI_PROJECT_URL", "CI_REPO_URL",
                           "BUILD_REPOSITORY_URI", "CIRCLE_REPOSITORY_URL"}) {
    if (std::optional<RepositoryAddress> address = parse_repository(ci_variable(name), name)) {
      return address;
    }
  }
  return std::nullopt;
}

/// A job may check out other repositories too, in its workspace or beside it.
bool is_checkout_of_ci(const Context& run, const std::string& top, const RepositoryAddress& ci,
                       std::span<const RepositoryAddress> remotes) {
  if (!remotes.empty()) {
    return std::ranges::any_of(remotes, [&](const RepositoryAddress& remote) {
      return equals_ignoring_case(remote.name(), ci.name());
    });
  }
  for (const char* name : {"GITHUB_WORKSPACE", "CI_PROJECT_DIR", "CI_WORKSPACE"}) {
    if (const std::string workspace = ci_variable(name); workspace.starts_with('/')) {
      return run.tree().real_path(join_path("/", workspace)) == run.tree().real_path(top);
    }
  }
  return top == run.settings().checkout;
}

} // namespace

std::string ci_variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::string RepositoryAddress::name() const { return std::string(file_name_of(path)); }
std::string RepositoryAddress::owner() const { return path.substr(0, path.find('/')); }

std::optional<RepositoryAddress> parse_repository(std::string_view url, std::string source) {
  url = trim(url);
  const std::size_t scheme_end = url.find("://");
  const bool is_ssh = scheme_end == npos || url.substr(0, scheme_end).ends_with("ssh");
  url.remove_prefix(scheme_end == npos ? 0 : scheme_end + 3);
  const std::size_t host_end = url.find(scheme_end == npos ? ':' : '/');
  if (host_end == npos || contains(url.substr(0, host_end), '/')) {
    return std::nullopt;
  }
  const std::string_view rest = url.substr(host_end + 1);
  std::string path = join_path("/", rest.substr(0, rest.find_first_of("?#"))).substr(1);
  path.resize(path.size() - (path.ends_with(".git") ? 4 : 0));
  std::string host = web_host_of(url.substr(0, host_end), is_ssh);
  const auto slashes = std::ranges::count(path, '/');
  const bool is_inside = contains(path, "/-/") || contains(path, "/tree/") ||
                         contains(path, "/blob/") ||
                         (slashes > 1 && is_one_of(host, "codeberg.org github.com"));
  if (!contains(host, '.') || slashes == 0 || is_inside || has_template_syntax(path)) {
    return std::nullopt;
  }
  return RepositoryAddress{std::move(host), std::move(path), std::move(source)};
}

OwnRepository learn_repository(const Context& run, const Entry& top,
                               std::span<const std::string> named) {
  OwnRepository own{top.path(), {}, {}};
  std::vector<RepositoryAddress>& addresses = own.addresses;
  const auto add = [&](const std::optional<RepositoryAddress>& address) {
    if (address && std::ranges::none_of(addresses, [&](const RepositoryAddress& known) {
          return known.host == address->host && equals_ignoring_case(known.path, address->path);
        })) {
      addresses.push_back(*address);
    }
  };
  const GitRefs git(run.tree(), own.top);
  for (const std::string remote : {"upstream", "origin"}) {
    add(parse_repository(git.setting("remote \"" + remote + '"', "url"), "the remote " + remote));
  }
  const std::optional<RepositoryAddress> ci = repository_of_ci();
  const bool is_ci_workspace = ci && is_checkout_of_ci(run, own.top, *ci, addresses);
  add(is_ci_workspace ? ci : std::nullopt);
  if (named.empty()) {
    std::ranges::for_each(repositories_in_manifests(run, top, addresses), add);
  } else {
    addresses.clear();
    for (const std::string& url : named) {
      add(parse_repository(url, "--repository"));
    }
  }
  own.branches =
      branches_of(run, git, is_ci_workspace, addresses.empty() ? "" : addresses.front().name());
  return own;
}

} // namespace doclint
