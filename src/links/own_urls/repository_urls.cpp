// URLs into the project's own repository: which there are, and where each leads.

#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "doclint/fs/git_ignores.h"
#include "doclint/links/github.h"
#include "prefixes.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace doclint {
namespace {

/// One way to show a repository's files: `site`, the repository's path, `route`, the branch.
struct ForgeView {
  /// The hosts that have it, separated by spaces. `other` is any forge that is hosted elsewhere.
  std::string_view forges;
  std::string_view site; ///< empty for the forge itself
  std::string_view route;
  Host host;
};

constexpr std::array<ForgeView, 19> forge_views{{
    {"github.com gitlab.com other", "", "/blob", Host::github},
    {"github.com gitlab.com other", "", "/tree", Host::github},
    {"codeberg.org github.com gitlab.com other", "", "/raw", Host::web_server},
    {"gitlab.com other", "", "/-/blob", Host::github},
    {"gitlab.com other", "", "/-/tree", Host::github},
    {"gitlab.com other", "", "/-/raw", Host::web_server},
    {"codeberg.org other", "", "/src", Host::github},
    {"codeberg.org other", "", "/src/branch", Host::github},
    {"codeberg.org other", "", "/raw/branch", Host::web_server},
    {"codeberg.org other", "", "/media/branch", Host::web_server},
    {"github.com", "raw.githubusercontent.com", "", Host::web_server},
    {"github.com", "raw.github.com", "", Host::web_server},
    {"github.com", "media.githubusercontent.com/media", "", Host::web_server},
    {"github.com", "colab.research.google.com/github", "/blob", Host::web_server},
    {"github.com", "colab.sandbox.google.com/github", "/blob", Host::web_server},
    {"github.com", "nbviewer.org/github", "/blob", Host::web_server},
    {"github.com", "nbviewer.org/github", "/tree", Host::web_server},
    {"github.com", "nbviewer.jupyter.org/github", "/blob", Host::web_server},
    {"github.com", "nbviewer.jupyter.org/github", "/tree", Host::web_server},
}};

/// A forge follows no symlink to a directory, and shows a submodule's files in their own
/// repository.
bool is_behind_link(const Entry& file, const std::string& top) {
  for (const Entry* above = file.parent(); above != nullptr && above->path().size() > top.size();
       above = above->parent()) {
    if (above->is_symlink() || above->child(".git") != nullptr) {
      return true;
    }
  }
  return false;
}

/// Without an index, git's rules cannot tell a product of the build from a file added by force.
bool is_kept_from_git(const FileTree& tree, const Entry& file, const std::string& top) {
  const Entry& start = *tree.find(top);
  const Entry* rules = start.child(".gitignore");
  return rules != nullptr && tree.ignores().ignores(file, start) &&
         tree.ignores().is_tracked(*rules);
}

/// Forges differ in the punctuation that they keep in a heading's id, and Codeberg in its case.
bool differs_only_in_punctuation(std::string_view fragment, const PageAnchors& page) {
  const auto words_of = [](std::string_view id) {
    std::string letters = ascii_lower(id);
    std::erase_if(letters, [](char c) { return c == '_' || !is_word(c); });
    return letters;
  };
  const std::string wanted = words_of(percent_decode(fragment));
  return std::ranges::any_of(page.ids,
                             [&](const std::string& id) { return words_of(id) == wanted; });
}

class RepositoryLink {
public:
  RepositoryLink(const Context& run, std::string_view url, const MappedUrl& mapped)
      : run_(run), target_(*mapped.target), prefix_(mapped.prefix),
        ending_(url.substr(mapped.prefix.size() + mapped.rest.size())),
        path_(join_path("/", percent_decode(mapped.rest)).substr(1)) {}

  Resolution resolve() const {
    const std::string path = join_path(target_.directory, path_);
    const Entry* file = run_.tree().find(path);
    if (file == nullptr) {
      const Entry* directory = run_.tree().find(parent_of(path));
      const bool is_broken_symlink =
          directory != nullptr && directory->listed(file_name_of(path)) != nullptr;
      return is_broken_symlink ? holds({path}) : missing(path);
    }
    if (is_behind_link(*file, target_.top) ||
        (file->is_directory() && target_.host != Host::github)) {
      return unjudged({Reason::forge_route, the_link_itself});
    }
    if (is_kept_from_git(run_.tree(), *file, target_.top)) {
      return dead({.fault = Fault::missing_file,
                   .message = fmt::format("the repository has no {}, since git ignores it", path_),
                   .group = path});
    }
    return fragment_in(*file);
  }

private:
  std::string url_of(std::string_view path, std::string_view ending) const {
    return fmt::format("{}/{}{}", prefix_, percent_encode(path, "/+@,="), ending);
  }

  Resolution missing(const std::string& path) const {
    if (has_placeholder(path_)) {
      return unjudged({Reason::placeholder, the_link_itself});
    }
    Problem problem = links_of(run_).missing_file(path_, path, target_.directory);
    problem.message = fmt::format("the repository has no {}", path_);
    const Entry* near = problem.suggestion.empty()
                            ? nullptr
                            : run_.tree().find(join_path(target_.directory, problem.suggestion));
    if (near == nullptr || !is_plainly_in_repository(run_, target_, *near)) {
      problem.suggestion.clear();
    } else {
      const bool keeps_fragment = !fragment_in(*near).is_dead();
      problem.suggestion = problem.suggestion.spelled(
          url_of(problem.suggestion, ending_.substr(0, keeps_fragment ? npos : ending_.find('#'))));
    }
    return softened_offline(run_, target_.other_files, dead(std::move(problem)));
  }

  Resolution fragment_in(const Entry& file) const {
    const std::size_t mark = ending_.find('#');
    const std::string_view query = ending_.substr(0, mark);
    const bool is_rendered = target_.host == Host::github && !contains(query, "plain=") &&
                             !contains(query, "raw=") && !contains(query, "display=source");
    // The tabs beside a README show other files.
    const bool is_other_tab = contains(query, "tab=") && !contains(query, "tab=readme");
    if (mark == npos || !is_rendered || is_other_tab) {
      return holds({file.path()});
    }
    const std::string_view fragment = ending_.substr(mark);
    const std::string relative = percent_encode(relative_path(file.path(), target_.directory));
    Resolution resolution =
        resolve_on_github(run_, {.target = fmt::format("./{}{}", relative, fragment)},
                          {Host::github, join_path(target_.directory, ".git"), target_.directory});
    if (!resolution.is_dead()) {
      return resolution;
    }
    const Entry* shown = file.is_directory() ? readme_of(file) : &file;
    const PageAnchors* page = run_.anchors_of(shown->path(), Host::github);
    const bool is_numbered_by_docutils =
        format_of(shown->name()) == Format::rst && without_digits(fragment) == "#id";
    if (is_numbered_by_docutils ||
        (target_.has_own_ids && page != nullptr && differs_only_in_punctuation(fragment, *page))) {
      return unjudged({Reason::generated_id, the_link_itself});
    }
    Problem problem = *resolution.problem();
    if (const std::size_t near = problem.suggestion.find('#'); near != npos) {
      const std::string ending = std::string(query) + problem.suggestion.substr(near);
      problem.suggestion = problem.suggestion.spelled(path_.empty() ? std::string(prefix_) + ending
                                                                    : url_of(path_, ending));
    }
    return dead(std::move(problem));
  }

  const Context& run_;
  const UrlTarget& target_;
  std::string_view prefix_;
  std::string_view ending_; ///< the query and the fragment
  std::string path_;        ///< decoded, from the top of the repository
};

} // namespace

void add_repository_prefixes(const Context& run, const OwnRepository& repository,
                             std::vector<OwnPrefix>& prefixes) {
  const Branches& branches = repository.branches;
  for (const RepositoryAddress& address : repository.addresses) {
    run.describe(
        fmt::format("own repository: https://{}/{} (from {}); default branch: {} (from {}){}",
                    address.host, address.path, address.source, branches.default_branch,
                    branches.source, branches.other_version ? "; a release is checked out" : ""));
    UrlTarget target{.kind = UrlTarget::Kind::repository_home,
                     .directory = repository.top,
                     .host = Host::github,
                     .top = repository.top,
                     .has_own_ids = address.host != "github.com",
                     .other_files = branches.other_files,
                     .other_version = branches.other_version};
    const bool is_known = is_one_of(address.host, "codeberg.org github.com gitlab.com");
    if (is_known) {
      prefixes.push_back({address.host + '/' + address.path, "", target});
    }
    target.kind = UrlTarget::Kind::repository;
    for (const ForgeView& view : forge_views) {
      if (!is_one_of(is_known ? address.host : "other", view.forges)) {
        continue;
      }
      target.host = view.host;
      for (const std::string& ref :
           {branches.default_branch, "refs/heads/" + branches.default_branch,
            std::string("HEAD")}) {
        prefixes.push_back(
            {fmt::format("{}/{}", view.site.empty() ? address.host : view.site, address.path),
             fmt::format("{}/{}", view.route, ref), target});
      }
    }
  }
}

bool is_plainly_in_repository(const Context& run, const UrlTarget& target, const Entry& file) {
  return (file.is_file() || target.host == Host::github) && is_within(file.path(), target.top) &&
         !is_behind_link(file, target.top) && !is_kept_from_git(run.tree(), file, target.top);
}

Resolution resolve_in_repository(const Context& run, std::string_view url,
                                 const MappedUrl& mapped) {
  return softened_offline(run, mapped.target->other_version,
                          RepositoryLink(run, url, mapped).resolve());
}

} // namespace doclint
