#include "page_links.h"
#include "doclint/links/draft_links.h"

#include "doclint/links/markdown_page.h"

#include "doclint/base/paths.h"
#include "doclint/base/slugs.h"
#include "doclint/base/unicode.h"
#include "doclint/base/url.h"
#include "doclint/fs/file_system.h"

#include <algorithm>

namespace doclint::markdown {
namespace {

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

bool is_slip(const Link& link, const Draft& resolution) {
  return !resolution.suggestion.empty() &&
         edit_distance(link.target, resolution.suggestion, 1) <= 1;
}

Draft PageLinks::on_site(const Link& link, const LinkContext& context, const MarkdownSite& site) {
  if (link.role == "include" || link.role == "snippet") {
    return included_file(link, context, site);
  }
  const UrlParts parts = split_url(link.target);
  if (!parts.is_local() || has_template_syntax(link.target)) {
    return draft_links(run_).resolve(link.target, context);
  }
  const std::string path = percent_decode(parts.path);
  Destination destination = draft_links(run_).destination(link.target, context);
  if (path.empty()) {
    destination = {.file = run_.tree().find(context.document)};
  } else if (destination.file == nullptr || !destination.file->is_file() || path.front() == '/') {
    const Destination routed = sites_.follow(path, context.document, site);
    if (routed.file != nullptr || destination.is_missing()) {
      destination = routed;
    }
  }
  Draft resolution;
  if (destination.file != nullptr) {
    resolution = site_fragment(link.target, *destination.file, context, site);
  } else if (destination.is_missing()) {
    resolution = draft(resolve_on_github(run_, link, context));
  }
  const bool plugin_may_add = resolution.outcome == Outcome::missing_file && !may_be_name(path)
                                  ? site.may_add_pages
                                  : site.may_add_names;
  resolution.doubtful = resolution.doubtful || (plugin_may_add && !is_slip(link, resolution));
  return resolution;
}

bool PageLinks::is_route(const Link& link, const LinkContext& context) {
  const std::string path = percent_decode(split_url(link.target).path);
  return split_url(link.target).is_local() && format_of(path) != Format::markdown &&
         sites_.follow(path, context.document, sites_.implied_site_of(context.document)).file !=
             nullptr;
}

Draft PageLinks::included_file(const Link& include, const LinkContext& context,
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
  Draft missing = draft_links(run_).missing_file(include.target, path, directory);
  missing.doubtful = site.may_add_pages;
  return missing;
}

Draft PageLinks::site_fragment(std::string_view url, const Entry& file, const LinkContext& context,
                               const MarkdownSite& site) {
  const UrlParts parts = split_url(url);
  const std::string id = percent_decode(parts.fragment.value_or(""));
  const Entry* page = file.is_directory() ? page_of_directory(file) : &file;
  if (id.empty() || page == nullptr || format_of(page->name()) != Format::markdown ||
      is_generated_id(id)) {
    return found();
  }
  const std::string path = page->path();
  if (site.content_holding(path).empty() && !site.flavor.any_heading_ids) {
    return draft_links(run_).resolve(url, context);
  }
  // Pages of two sites may link to one file, so the flavor is a part of the key.
  const std::string key = path + '\0' + site.directory;
  const PageAnchors& anchors =
      path == context.document ? *context.own_anchors : site_anchors_.get(key, [&] {
        const std::optional<std::string> text = run_.files().try_read_text(path);
        return text ? read_page(path, *text, site.flavor).anchors
                    : PageAnchors{.doubt = draft_doubt(false)};
      });
  const Generator generator = site.flavor.generator;
  // VitePress passes a fragment through the same rule as a heading; mdBook 0.4 lowers ASCII only.
  if ((generator == Generator::vitepress && anchors.ids.contains(vitepress_slug(id))) ||
      (generator == Generator::mdbook && id == ascii_lower(id) &&
       anchors.ids.contains(unicode_lower(id))) ||
      site.redirects_from(path, id)) {
    return found();
  }
  return draft_fragment(url, anchors, parts.path.empty() ? "this page" : page->name());
}

} // namespace doclint::markdown
