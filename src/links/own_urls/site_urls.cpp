// Where a full URL into one of the project's own sites leads.

#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "doclint/links/links.h"
#include "doclint/links/redirect_list.h"
#include "prefixes.h"

#include <fmt/format.h>

#include <algorithm>

namespace doclint {
namespace {

/// Where a renderer says that the build may write one of these, it does so unless told otherwise.
constexpr std::string_view standard_pages =
    "404.html genindex.html objects.inv print.html py-modindex.html search.html sitemap.xml";

/// `/a/b/#c` for `a/./b/?q#c`.
std::string site_address(std::string_view url) {
  const std::size_t end = std::min(url.find_first_of("?#"), url.size());
  const std::string path = join_path("/", url.substr(0, end));
  const bool has_slash = url.substr(0, end).ends_with('/') && path != "/";
  return fmt::format("{}{}{}", path, has_slash ? "/" : "",
                     url.substr(std::min(url.find('#'), url.size())));
}

class OwnSiteLink {
public:
  OwnSiteLink(const Context& run, std::string_view url, const MappedUrl& mapped)
      : run_(run), target_(*mapped.target), prefix_(mapped.prefix),
        address_(site_address(url.substr(mapped.prefix.size()))),
        path_(percent_decode(address_.substr(0, address_.find('#')))) {}

  Resolution resolve() const {
    Resolution resolution = served_at(address_);
    if (resolution.problem() == nullptr) {
      const Doubt* doubt = resolution.doubt();
      const bool is_written =
          doubt != nullptr &&
          (doubt->reason == Reason::redirect ||
           (doubt->reason == Reason::build_output && is_one_of(path_.substr(1), standard_pages)));
      return is_written && !contains(address_, '#') ? holds({doubt->cause.path}) : resolution;
    }
    Problem problem = *resolution.problem();
    problem.suggestion = problem.suggestion.spelled(checked_suggestion(problem.suggestion));
    if (problem.fault != Fault::missing_file) {
      return with_problem(resolution, std::move(problem));
    }
    if (const std::optional<Place> rule = host_redirect()) {
      return contains(address_, '#') ? unjudged({Reason::redirect, *rule}) : holds({rule->path});
    }
    if (has_placeholder(path_)) {
      return unjudged({Reason::placeholder, the_link_itself});
    }
    if (is_other_version()) {
      return unjudged({Reason::external, the_link_itself});
    }
    problem.message = fmt::format("the site has nothing at {}", path_);
    problem.help.clear();
    problem.group = target_.directory + path_;
    if (target_.other_files) {
      return softened_offline(run_, target_.other_files, dead(std::move(problem)));
    }
    const std::optional<Doubt> neighbour =
        problem.suggestion.empty() ? other_project() : std::nullopt;
    return softened_offline(run_, neighbour, with_problem(resolution, std::move(problem)));
  }

private:
  Resolution served_at(const std::string& address) const {
    if (target_.sites.empty()) {
      return in_built_site(address);
    }
    // Several configurations may publish into one site, so the best answer counts.
    std::vector<Resolution> answers;
    answers.reserve(target_.sites.size());
    for (const PublishedSite& site : target_.sites) {
      answers.push_back(site.resolve(address));
    }
    return *std::ranges::min_element(answers, {}, [](const Resolution& answer) {
      return std::tuple{!answer.holds(), answer.problem() != nullptr,
                        answer.has(Fault::missing_file), answer.is_dead()};
    });
  }

  Resolution in_built_site(const std::string& address) const {
    const std::size_t end = std::min(address.find('#'), address.size());
    const std::string path = target_.directory + percent_decode(address.substr(0, end));
    const LinkContext top{.document = target_.directory + "/.site", .root = target_.directory};
    // Most hosts serve `a` from `a.html`, and GitHub Pages makes a page of Markdown.
    const bool is_clean = !path.ends_with('/') && run_.tree().is_file(path + ".html");
    Resolution resolution =
        links_of(run_).resolve(fmt::format(".{}{}{}", address.substr(0, end),
                                           is_clean ? ".html" : "", address.substr(end)),
                               top);
    const std::string source = std::string(without_extension(path)) + ".md";
    return resolution.has(Fault::missing_file) && run_.tree().is_file(source)
               ? unjudged({Reason::unknown_route, {source}})
               : resolution;
  }

  /// The full URL of a suggested address, if a link to it would not be dead.
  std::string checked_suggestion(std::string_view suggestion) const {
    if (suggestion.empty() || !split_url(suggestion).is_local()) {
      return {};
    }
    const std::string address = site_address(suggestion);
    for (const std::string& tried : {address, address.substr(0, address.find('#'))}) {
      if (served_at(tried).problem() == nullptr) {
        return std::string(prefix_) + tried;
      }
    }
    return {};
  }

  std::optional<Place> host_redirect() const {
    std::vector<std::string> holders{target_.directory, target_.top};
    for (const PublishedSite& site : target_.sites) {
      holders.insert(holders.end(), site.contents.begin(), site.contents.end());
      holders.push_back(site.directory);
    }
    // A rule names the whole path on the host.
    const std::string whole = join_path("/", std::string(split_url(prefix_).path) + path_);
    for (const std::string& holder : holders) {
      for (const char* name : {"_redirects", "netlify.toml", "vercel.json"}) {
        const std::string file = join_path(holder, name);
        const RedirectList* list = redirects_in(run_, file);
        for (const std::string& path : {whole, join_path("/", path_)}) {
          const std::optional<Redirect> rule = list != nullptr ? list->follow(path) : std::nullopt;
          if (rule && rule->names_a_page()) {
            return Place{file, 0, rule->line};
          }
        }
      }
    }
    return std::nullopt;
  }

  bool has_folder(std::string_view name) const {
    const auto holds_it = [&](const std::string& top) {
      return run_.tree().is_directory(join_path(top, name));
    };
    return holds_it(target_.directory) ||
           std::ranges::any_of(target_.sites, [&](const PublishedSite& site) {
             return site.folders.contains(name) || std::ranges::any_of(site.contents, holds_it) ||
                    site.resolve(fmt::format("/{}/", name)).holds();
           });
  }

  /// `/1.2/…`, `/stable/…` and `/fr/latest/…`, and what Read the Docs serves beside the versions.
  bool is_other_version() const {
    const std::vector<std::string_view> folders = split(std::string_view(path_).substr(1), '/');
    const bool has_language = folders.size() > 1 && is_language_folder(folders[0]);
    const std::string_view version = folders[has_language ? 1 : 0];
    const bool is_hosts = target_.other_files && target_.other_files->reason == Reason::site_host &&
                          (has_language || is_one_of(folders[0], "_ page projects"));
    return (is_hosts || is_version_number(version) || is_one_of(version, development_folders) ||
            is_one_of(version, "next stable")) &&
           !has_folder(folders[0]);
  }

  /// Another build may fill a folder that the site does not have. At the top of an account's Pages,
  /// each of its other repositories has one.
  std::optional<Doubt> other_project() const {
    const std::string host = ascii_lower(without_scheme(prefix_));
    const bool is_account = host.ends_with(".github.io") || host.ends_with(".gitlab.io");
    const std::size_t slash = path_.find('/', 1);
    const std::string folder = path_.substr(1, slash - 1);
    const bool is_below = slash != npos && slash + 1 < path_.size();
    if ((is_below || (is_account && extension_of(folder) != ".html")) && !has_folder(folder)) {
      return Doubt{Reason::site_host, the_link_itself};
    }
    return std::nullopt;
  }

  const Context& run_;
  const UrlTarget& target_;
  std::string_view prefix_;
  std::string address_;
  std::string path_; ///< decoded
};

} // namespace

Resolution resolve_on_own_site(const Context& run, std::string_view url, const MappedUrl& mapped) {
  return softened_offline(run, mapped.target->other_version,
                          OwnSiteLink(run, url, mapped).resolve());
}

} // namespace doclint
