#include "site_model.h"

#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "doclint/fs/git_ignores.h"
#include "doclint/links/links.h"

#include <fmt/format.h>

namespace doclint::markdown {
namespace {

std::string_view written_path(const Link& link) { return split_url(link.target).path; }

Suggestion target_with_path(const Link& link, const Suggestion& path) {
  return path.empty() ? ""
                      : path.spelled(replace_all(path, " ", "%20") +
                                     link.target.substr(written_path(link).size()));
}

} // namespace

Resolution absent_from_site(const Context& run, const SiteLink& link, const std::string& path,
                            const Suggestion& better) {
  Problem missing = links_of(run).missing_file(written_path(link.link), path, parent_of(link.page));
  missing.suggestion = target_with_path(link.link, better.empty() ? missing.suggestion : better);
  if (!link.path.starts_with('/') && looks_like_host(link.path)) {
    missing.suggestion = sole("https://" + link.link.target);
  }
  for (const std::string& source : {path, route_of(path) + ".md"}) {
    if (const std::optional<Doubt> doubt = built_later(run.tree(), source)) {
      missing.path = source;
      return run.settings().generated ? dead(std::move(missing)) : unjudged(*doubt);
    }
  }
  return dead_unless_added(link, path, std::move(missing));
}

Resolution dead_unless_added(const SiteLink& link, std::string_view path, Problem missing) {
  // An extension may turn `[text](glossary.term)` into a link, as it does `[text][glossary.term]`.
  const bool may_be_name =
      !contains(link.path, '/') && !is_one_of(ascii_lower(extension_of(link.path)),
                                              ".gif .html .jpeg .jpg .md .pdf .png .svg .webp");
  if (const std::optional<Doubt> doubt = may_be_name ? link.site.added_names() : std::nullopt) {
    return unjudged(*doubt, std::move(missing));
  }
  return dead_unless_supplied(link.site.added_pages(path), std::move(missing), link.link.target);
}

Resolution unpublished(const SiteLink& link, std::string_view why, const Suggestion& better) {
  const std::optional<Doubt> rewritten = link.site.added_names();
  return dead_unless(rewritten ? rewritten : link.site.added_pages(),
                     {.fault = Fault::missing_file,
                      .message = fmt::format("{} {}", written_path(link.link), why),
                      .suggestion = target_with_path(link.link, better)});
}

std::optional<Doubt> built_later(const FileTree& tree, const std::string& path) {
  const std::string top = tree.git_root(parent_of(path));
  const auto line = tree.ignores().line_covering(path, *tree.find(top.empty() ? "/" : top));
  if (!line) {
    return std::nullopt;
  }
  return Doubt{Reason::build_output, {line->path, line->offset}};
}

std::optional<std::string> base_path_of(std::string_view url) {
  if (!is_web_url(url) && !url.starts_with('/')) {
    return std::nullopt;
  }
  const std::string path = join_path("/", split_url(url).path);
  return path == "/" ? "" : path;
}

} // namespace doclint::markdown
