#include "doclint/links/github.h"

#include "doclint/base/paths.h"
#include "doclint/base/url.h"

#include <algorithm>

namespace doclint {
namespace {

constexpr std::string_view github_routes =
    "actions activity archive blame blob branches commit commits community compare contributors "
    "deployments discussions edit fork forks graphs issues labels milestone milestones network "
    "new packages pkgs projects pull pulls pulse raw releases search security settings stargazers "
    "tags tree watchers wiki";

struct FootnotePages {
  explicit FootnotePages(const Context& /*run*/) {}

  mutable OnceMap<bool> by_path;
};

std::string target_of(std::string_view path, const LinkContext& context) {
  return path.starts_with('/') ? join_path(context.root, "." + std::string(path))
                               : join_path(parent_of(context.document), path);
}

bool leaves_checkout(std::string_view path, const LinkContext& context) {
  return !context.root.empty() && !is_within(target_of(path, context), context.root);
}

/// A page is served under `/owner/repository/blob/branch/`, so a link that climbs out of the
/// checkout can reach other branches, the repository's own pages and other repositories.
bool is_github_route(std::string_view path, const LinkContext& context) {
  std::vector<std::string_view> parts = split(path, '/');
  std::erase_if(parts, [](std::string_view part) { return part.empty() || part.starts_with('.'); });
  const auto is_route = [](std::string_view part) { return is_one_of(part, github_routes); };
  const auto owner_and_name = std::min<std::ptrdiff_t>(std::ssize(parts), 3);
  return parts.empty() || std::any_of(parts.begin(), parts.begin() + owner_and_name, is_route) ||
         is_one_of(parts.front(), "dev develop gh-pages main master trunk") ||
         (parts.size() <= 2 && extension_of(path).empty() &&
          relative_path(target_of(path, context), context.root).starts_with("../../../"));
}

/// Bots post files under `.github` as comments, where `..` is the repository's own address.
bool is_from_comment(std::string_view path, const LinkContext& context) {
  return contains(context.document, "/.github/") &&
         (path.starts_with("../blob/") || path.starts_with("../tree/"));
}

/// GitHub ends the id of a footnote with a hash of its own.
bool may_be_footnote(const Context& run, std::string_view url, const LinkContext& context) {
  const Entry* page = links_of(run).destination(url, context).file;
  const auto has_footnotes = [&] {
    return contains(run.files().try_read_text(page->path()).value_or(""), "[^");
  };
  return page == nullptr || run.shared<FootnotePages>().by_path.get(page->path(), has_footnotes);
}

/// GitHub shows a directory's README below its files.
std::optional<Resolution> directory_fragment(const Context& run, std::string_view url,
                                             const LinkContext& context) {
  const Entry* directory = links_of(run).destination(url, context).file;
  const bool is_shown = directory != nullptr && directory->is_directory() &&
                        directory->find(".github/README.md") == nullptr;
  const Entry* readme = is_shown ? readme_of(*directory) : nullptr;
  const PageAnchors* anchors =
      readme != nullptr ? run.anchors_of(readme->path(), Host::github) : nullptr;
  // The tabs above a README have fragments such as `#MIT-1-ov-file`.
  if (anchors == nullptr || url.ends_with("-ov-file")) {
    return std::nullopt;
  }
  return resolve_fragment(url, *anchors, directory->name() + "/" + readme->name(), Host::github);
}

Resolution missing_on_github(const Context& run, const Link& link, std::string_view path,
                             const LinkContext& context, Problem missing) {
  if (const std::string slashed = replace_all(link.target, "\\", "/");
      link.form != LinkForm::other && slashed != link.target &&
      links_of(run).resolve(slashed, context).holds()) {
    missing.message = "a backslash separates no directories in a link";
    missing.suggestion = sole(slashed);
  }
  const bool climbs_out = run.settings().root.empty() && leaves_checkout(path, context);
  if ((climbs_out && is_github_route(path, context)) || is_from_comment(path, context)) {
    return unjudged({Reason::forge_route, the_link_itself});
  }
  // No site stands beside a checkout, so the advice on --root does not apply.
  missing.help.clear();
  return dead(std::move(missing));
}

} // namespace

const Entry* readme_of(const Entry& directory) {
  const std::span<const Entry> files = directory.children();
  const auto readme = std::ranges::find_if(files, [](const Entry& file) {
    return is_one_of(ascii_lower(file.name()), "readme.markdown readme.md readme.rst");
  });
  return readme != files.end() ? &*readme : nullptr;
}

Resolution resolve_on_github(const Context& run, const Link& link, const LinkContext& context) {
  // Markdown encodes a backslash, so no browser gets to read it as a slash.
  const std::string url =
      link.form == LinkForm::other ? link.target : replace_all(link.target, "\\", "%5C");
  const UrlParts parts = split_url(url);
  Resolution resolution = links_of(run).resolve(url, context);
  if (!parts.is_local()) {
    return resolution;
  }
  if (resolution.has(Fault::missing_file)) {
    return missing_on_github(run, link, parts.path, context, *resolution.problem());
  }
  if (parts.fragment && parts.fragment->starts_with("user-content-fn")) {
    return resolution.is_dead() && may_be_footnote(run, url, context)
               ? unjudged({Reason::generated_id, the_link_itself})
               : resolution;
  }
  if (resolution.holds() && parts.fragment && !parts.query &&
      format_of(parts.path) != Format::markdown) {
    return directory_fragment(run, url, context).value_or(resolution);
  }
  return resolution;
}

} // namespace doclint
