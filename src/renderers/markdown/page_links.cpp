#include "page_links.h"

#include "doclint/links/markdown_page.h"

#include "doclint/base/paths.h"
#include "doclint/base/slugs.h"
#include "doclint/base/unicode.h"
#include "doclint/base/url.h"
#include "doclint/fs/file_system.h"

#include <algorithm>

namespace doclint::markdown {
namespace {

constexpr std::string_view github_routes =
    "actions activity archive blame blob branches commit commits community compare contributors "
    "deployments discussions edit fork forks graphs issues labels milestone milestones network "
    "new packages pkgs projects pull pulls pulse raw releases search security settings stargazers "
    "tags tree watchers wiki";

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

/// Footnotes, code lines and tabs get ids that differ between renderers and their versions.
bool is_generated_id(std::string_view id) {
  return id.starts_with("fn:") || id.starts_with("fnref") || id.starts_with("footnote-") ||
         id.starts_with("fn-") || id.starts_with("user-content-fn") ||
         id.starts_with("__codeline") || id.starts_with("__tabbed");
}

/// A plugin may turn `[text](glossary.term)` into a link, as it does `[text][glossary.term]`.
bool may_be_name(std::string_view path) {
  return !contains(path, '/') && !is_one_of(ascii_lower(extension_of(path)),
                                            ".gif .html .jpeg .jpg .md .pdf .png .svg .webp");
}

const Entry* page_of_directory(const Entry& directory) {
  for (const std::string_view name : {"index.md", "_index.md", "README.md"}) {
    if (const Entry* page = directory.child(name)) {
      return page;
    }
  }
  return nullptr;
}

} // namespace

bool is_slip(const Mention& mention, const Resolution& resolution) {
  return !resolution.suggestion.empty() &&
         edit_distance(mention.target, resolution.suggestion, 1) <= 1;
}

Resolution PageLinks::on_github(const Mention& link, const LinkContext& context) const {
  // Markdown encodes a backslash, so no browser gets to read it as a slash.
  const std::string url =
      link.form == LinkForm::other ? link.target : replace_all(link.target, "\\", "%5C");
  const UrlParts parts = split_url(url);
  Resolution resolution = run_.links().resolve(url, context);
  if (!parts.is_local()) {
    return resolution;
  }
  if (const std::string slashed = replace_all(link.target, "\\", "/");
      resolution.outcome == Outcome::missing_file && url != link.target &&
      run_.links().resolve(slashed, context).outcome == Outcome::found) {
    resolution.problem = "a backslash separates no directories in a link";
    resolution.suggestion = slashed;
  }
  if (resolution.outcome == Outcome::missing_file && run_.settings().root.empty() &&
      leaves_checkout(parts.path, context)) {
    if (is_github_route(parts.path, context)) {
      return {};
    }
    resolution.doubtful = false;
    resolution.help.clear();
  }
  if (resolution.outcome == Outcome::missing_file && is_from_comment(parts.path, context)) {
    return {};
  }
  if (parts.fragment && parts.fragment->starts_with("user-content-fn")) {
    return resolution.outcome == Outcome::missing_anchor ? Resolution{} : resolution;
  }
  if (resolution.outcome == Outcome::found && parts.fragment && !parts.query &&
      format_of(parts.path) != Format::markdown) {
    return directory_fragment(url, context);
  }
  return resolution;
}

Resolution PageLinks::directory_fragment(std::string_view url, const LinkContext& context) const {
  const Entry* directory = run_.links().destination(url, context).file;
  const bool is_shown = directory != nullptr && directory->is_directory() &&
                        directory->find(".github/README.md") == nullptr;
  const Entry* readme = is_shown ? directory->child("README.md") : nullptr;
  const PageAnchors* anchors =
      readme != nullptr ? run_.anchors().anchors_of(readme->path(), Host::github) : nullptr;
  // The tabs above a README have fragments such as `#MIT-1-ov-file`.
  if (anchors == nullptr || url.ends_with("-ov-file")) {
    return found();
  }
  return resolve_fragment(url, *anchors, directory->name() + "/README.md", Host::github);
}

Resolution PageLinks::on_site(const Mention& link, const LinkContext& context,
                              const MarkdownSite& site) {
  if (link.role == "include" || link.role == "snippet") {
    return included_file(link, context, site);
  }
  const UrlParts parts = split_url(link.target);
  if (!parts.is_local() || has_template_syntax(link.target)) {
    return run_.links().resolve(link.target, context);
  }
  const std::string path = percent_decode(parts.path);
  Destination destination = run_.links().destination(link.target, context);
  if (path.empty()) {
    destination = {.outcome = Outcome::found, .file = run_.tree().find(context.document)};
  } else if (destination.file == nullptr || !destination.file->is_file() || path.front() == '/') {
    const Destination routed = sites_.follow(path, context.document, site);
    if (routed.file != nullptr || destination.outcome == Outcome::missing_file) {
      destination = routed;
    }
  }
  Resolution resolution{.outcome = destination.outcome};
  if (destination.file != nullptr) {
    resolution = site_fragment(link.target, *destination.file, context, site);
  } else if (destination.outcome == Outcome::missing_file) {
    resolution = on_github(link, context);
  }
  const bool plugin_may_add = resolution.outcome == Outcome::missing_file && !may_be_name(path)
                                  ? site.may_add_pages
                                  : site.may_add_names;
  resolution.doubtful = resolution.doubtful || (plugin_may_add && !is_slip(link, resolution));
  return resolution;
}

bool PageLinks::is_route(const Mention& link, const LinkContext& context) {
  const std::string path = percent_decode(split_url(link.target).path);
  return split_url(link.target).is_local() && format_of(path) != Format::markdown &&
         sites_.follow(path, context.document, sites_.implied_site_of(context.document)).file !=
             nullptr;
}

Resolution PageLinks::included_file(const Mention& include, const LinkContext& context,
                                    const MarkdownSite& site) {
  const bool is_snippet = include.role == "snippet";
  const std::string_view directory = is_snippet ? site.directory : parent_of(context.document);
  const std::string path = join_path(directory, include.target);
  if (run_.tree().exists(path)) {
    return found();
  }
  if (sites_.is_build_product(path) || (is_snippet && site.has_snippet_paths)) {
    return {};
  }
  Resolution missing = run_.links().missing_file(include.target, path, directory);
  missing.doubtful = site.may_add_pages;
  return missing;
}

Resolution PageLinks::site_fragment(std::string_view url, const Entry& file,
                                    const LinkContext& context, const MarkdownSite& site) {
  const UrlParts parts = split_url(url);
  const std::string id = percent_decode(parts.fragment.value_or(""));
  const Entry* page = file.is_directory() ? page_of_directory(file) : &file;
  if (id.empty() || page == nullptr || format_of(page->name()) != Format::markdown ||
      is_generated_id(id)) {
    return found();
  }
  const std::string path = page->path();
  if (site.content_holding(path).empty() && !site.flavor.any_heading_ids) {
    return run_.links().resolve(url, context);
  }
  // Pages of two sites may link to one file, so the flavor is a part of the key.
  const std::string key = path + '\0' + site.directory;
  const PageAnchors& anchors =
      path == context.document ? *context.own_anchors : site_anchors_.get(key, [&] {
        const std::optional<std::string> text = try_read_text(path);
        return text ? read_page(*text, site.flavor).anchors : PageAnchors{.complete = false};
      });
  const Generator generator = site.flavor.generator;
  // VitePress passes a fragment through the same rule as a heading; mdBook 0.4 lowers ASCII only.
  if ((generator == Generator::vitepress && anchors.ids.contains(vitepress_slug(id))) ||
      (generator == Generator::mdbook && id == ascii_lower(id) &&
       anchors.ids.contains(unicode_lower(id))) ||
      site.redirects_from(path, id)) {
    return found();
  }
  return resolve_fragment(url, anchors, parts.path.empty() ? "this page" : page->name());
}

} // namespace doclint::markdown
