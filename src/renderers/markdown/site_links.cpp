#include "site_links.h"

#include "doclint/base/paths.h"
#include "doclint/base/slugs.h"
#include "doclint/base/unicode.h"
#include "doclint/base/url.h"
#include "doclint/links/github.h"
#include "doclint/links/markdown_page.h"
#include "generators.h"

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

Resolution SiteLinks::resolve(const Link& link, const LinkContext& context,
                              const Site& site) const {
  if (link.role == "include" || link.role == "snippet") {
    return included_file(link, context, site);
  }
  const UrlParts parts = split_url(link.target);
  if (!parts.is_local() || has_template_syntax(link.target)) {
    return links_of(run_).resolve(link.target, context);
  }
  const std::string path = percent_decode(parts.path);
  Resolution resolution = resolve_url(link, path, context, site);
  if (!resolution.is_dead()) {
    return resolution;
  }
  const bool needs_page = resolution.has(Fault::missing_file) && !may_be_name(path);
  return dead_unless_supplied(needs_page ? site.added_pages() : site.added_names(),
                              *resolution.problem(), link.target);
}

Resolution SiteLinks::resolve_url(const Link& link, const std::string& path,
                                  const LinkContext& context, const Site& site) const {
  Destination destination = links_of(run_).destination(link.target, context);
  if (path.empty()) {
    destination = {.file = run_.tree().find(context.document)};
  } else if (destination.file == nullptr || !destination.file->is_file() || path.front() == '/') {
    const Destination routed = routes_.follow(path, context.document, site);
    if (routed.file != nullptr || destination.is_missing()) {
      destination = routed;
    }
  }
  if (destination.file != nullptr) {
    return site_fragment(link.target, *destination.file, context, site);
  }
  return destination.doubt ? unjudged(*destination.doubt) : resolve_on_github(run_, link, context);
}

bool SiteLinks::is_route(const Link& link, const LinkContext& context) const {
  const std::string path = percent_decode(split_url(link.target).path);
  return split_url(link.target).is_local() && format_of(path) != Format::markdown &&
         routes_.follow(path, context.document, site_at(context.document, ".")).file != nullptr;
}

Resolution SiteLinks::included_file(const Link& include, const LinkContext& context,
                                    const Site& site) const {
  const bool is_snippet = include.role == "snippet";
  const std::string_view directory = is_snippet ? site.directory : parent_of(context.document);
  const std::string path = join_path(directory, include.target);
  if (run_.tree().exists(path)) {
    return holds({path});
  }
  if (const std::optional<Doubt> doubt =
          is_snippet && site.snippet_paths ? site.snippet_paths : routes_.built_later(path, site)) {
    return unjudged(*doubt);
  }
  return dead_unless(site.added_pages(),
                     links_of(run_).missing_file(include.target, path, directory));
}

Resolution SiteLinks::site_fragment(std::string_view url, const Entry& file,
                                    const LinkContext& context, const Site& site) const {
  const UrlParts parts = split_url(url);
  const std::string id = percent_decode(parts.fragment.value_or(""));
  const Entry* page = file.is_directory() ? page_of_directory(file) : &file;
  const std::string path = (page != nullptr ? *page : file).path();
  if (id.empty()) {
    return holds({path});
  }
  if (page == nullptr) {
    return unjudged({Reason::unknown_route, site.configuration});
  }
  if (format_of(path) != Format::markdown) {
    // The fragment of a PDF or an image is no id. A generator may add ids to HTML and MDX.
    const bool has_ids = format_of(path) == Format::html || extension_of(path) == ".mdx";
    return has_ids ? unjudged({Reason::unread_text, {path}}) : holds({path});
  }
  if (is_generated_id(id)) {
    return unjudged({Reason::generated_id, the_link_itself});
  }
  if (site.content_holding(path).empty() && !site.flavor.any_heading_ids) {
    return links_of(run_).resolve(url, context);
  }
  const PageAnchors& anchors =
      path == context.document ? *context.own_anchors : anchors_on_site(path, site);
  const Generator generator = site.flavor.generator;
  // VitePress makes a slug of a fragment as it does of a heading.
  if (generator == Generator::vitepress && anchors.ids.contains(vitepress_slug(id))) {
    return holds({path, vitepress_slug(id)});
  }
  // mdBook 0.4 lowers only the ASCII letters of a heading, and later versions all of them.
  if (generator == Generator::mdbook && id == ascii_lower(id) &&
      anchors.ids.contains(unicode_lower(id))) {
    return holds({path, unicode_lower(id)});
  }
  if (!site.redirects.empty() && site.redirects.contains(route_of(path) + "#" + id)) {
    return holds({path, id});
  }
  return resolve_fragment(url, anchors, parts.path.empty() ? "this page" : page->name());
}

const PageAnchors& SiteLinks::anchors_on_site(const std::string& path, const Site& site) const {
  // Pages of two sites may link to one file, and each site makes its own ids.
  const std::string key = path + '\0' + static_cast<char>(site.flavor.generator) +
                          static_cast<char>(site.flavor.any_heading_ids);
  return site_anchors_.get(key, [&] {
    const std::optional<std::string> text = run_.files().try_read_text(path);
    return text ? read_page(path, *text, site.flavor).anchors
                : PageAnchors{.file = path, .doubt = Doubt{Reason::unread_text, {path}}};
  });
}

} // namespace doclint::markdown
