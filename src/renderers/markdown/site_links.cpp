#include "site_links.h"

#include "doclint/base/nearest.h"
#include "doclint/base/paths.h"
#include "doclint/base/slugs.h"
#include "doclint/base/unicode.h"
#include "doclint/base/url.h"
#include "doclint/links/github.h"
#include "doclint/links/markdown_page.h"
#include "generators.h"
#include "page_names.h"
#include "site_model.h"

#include <utility>

namespace doclint::markdown {
namespace {

/// Footnotes, code lines, tabs, tags and tables of contents get ids that differ between renderers
/// and their versions.
bool is_generated_id(std::string_view id, const PageNames& page, const MarkdownFlavor& flavor) {
  const auto may_be = [&](Generator generator) {
    return flavor.generator == generator || flavor.any_heading_ids;
  };
  const bool is_footnote = id.starts_with("fn:") || id.starts_with("fnref") ||
                           id.starts_with("footnote-") || id.starts_with("fn-") ||
                           id.starts_with("user-content-fn");
  // Material and PyMdown start their ids with `__`. Python's special methods also end so.
  const bool is_materials = (id.starts_with("__") && !id.ends_with("__")) || id.starts_with("tag:");
  return (is_footnote && page.has_footnotes) || (is_materials && may_be(Generator::mkdocs)) ||
         (id.starts_with("markdown-toc") && may_be(Generator::jekyll)) ||
         (id == "TableOfContents" && may_be(Generator::hugo));
}

/// `option` and `options` may both be headings, so they are no slip for one another.
bool is_mistyped_id(std::string_view id, std::string_view suggested_url) {
  const std::string_view near = split_url(suggested_url).fragment.value_or("");
  return is_typo_of(id, near) && !id.starts_with(near) && !near.starts_with(id);
}

const Entry* page_of_directory(const Entry& directory) {
  for (const std::string_view name : {"index.md", "_index.md", "README.md"}) {
    if (const Entry* page = directory.child(name)) {
      return page;
    }
  }
  return nullptr;
}

/// The generators' own components put their address on the page as it is. Any other may do
/// anything with its attributes.
Resolution through_component(const Context& run, const Link& link, const LinkContext& context,
                             Resolution resolution) {
  if (!resolution.is_dead() || !is_upper(char_at(link.role, 0)) ||
      is_one_of(link.role, "Link LinkButton LinkCard") ||
      run.settings().adds_no_names.contains(link.role)) {
    return resolution;
  }
  const Doubt doubt{Reason::extension, {context.document, link.span.begin}, link.role};
  return contains("/#.", char_at(link.target, 0))
             ? dead_unless_supplied(doubt, *resolution.problem(), link.target)
             : unjudged(doubt);
}

} // namespace

Resolution SiteLinks::resolve(const Link& link, const LinkContext& context,
                              const Site& site) const {
  Resolution resolution =
      through_component(run_, link, context, resolve_as_written(link, context, site));
  if (resolution.problem() == nullptr || resolution.problem()->suggestion.empty()) {
    return resolution;
  }
  Problem problem = *resolution.problem();
  Link mended = link;
  mended.target = problem.suggestion;
  const Resolution once_mended = resolve_as_written(mended, context, site);
  if (once_mended.has(Fault::missing_file)) {
    problem.suggestion.clear();
  } else if (once_mended.is_dead() ||
             (is_from_tag(link) && link.span.size() != link.target.size())) {
    // It is no replacement if its anchor is dead too, or if the end of a tag stands in the span.
    problem.help = "did you mean \"" + std::exchange(problem.suggestion, "") + "\"?";
  }
  return with_problem(resolution, std::move(problem));
}

Resolution SiteLinks::resolve_as_written(const Link& link, const LinkContext& context,
                                         const Site& site) const {
  if (is_include(link)) {
    return run_.shared<Includes>().resolve(link, context.document, site);
  }
  const UrlParts parts = split_url(link.target);
  if (!parts.is_local() || has_template_syntax(link.target)) {
    return links_of(run_).resolve(link.target, context);
  }
  const SiteLink on_site{site, context.document, link, percent_decode(parts.path)};
  const bool is_modelled = site.model && !on_site.path.empty() &&
                           (on_site.path.starts_with('/') || on_site.path.starts_with("@/") ||
                            is_from_tag(link) || site.model->follows_links_of(context.document));
  if (is_from_tag(link) && !site.model && !on_site.path.empty()) {
    return unjudged({Reason::unknown_route, site.configuration});
  }
  // --root and --map-url are the user's word on what an absolute path means.
  const bool is_mapped =
      on_site.path.starts_with('/') && !is_from_tag(link) &&
      (!run_.settings().root.empty() || mapping_for(parts.path, run_.settings()) != nullptr);
  if (is_mapped && links_of(run_).destination(link.target, context).is_routed) {
    return links_of(run_).resolve(link.target, context);
  }
  if (is_modelled && !is_mapped) {
    const Arrival arrival = site.model->follow(on_site);
    const Entry* const* file = std::get_if<const Entry*>(&arrival);
    return file != nullptr ? site_fragment(link.target, **file, context, site)
                           : std::get<Resolution>(arrival);
  }
  Resolution resolution = resolve_url(link, on_site.path, context, site);
  if (resolution.is_dead() && resolution.has(Fault::missing_file)) {
    return dead_unless_added(on_site, on_site.path, *resolution.problem());
  }
  return resolution;
}

Resolution SiteLinks::served_at(const std::string& address, const Site& site) const {
  const Link link{.target = address};
  const std::string path = percent_decode(split_url(address).path);
  const LinkContext top{Host::github, site.contents.front() + "/index.md", site.contents.front()};
  if (!site.model) {
    const Entry* file = routes_.follow(path, top.document, site).file;
    return file != nullptr ? site_fragment(address, *file, top, site)
                           : unjudged({Reason::unknown_route, site.configuration});
  }
  const Arrival arrival = site.model->follow_address({site, top.document, link, path});
  const Entry* const* file = std::get_if<const Entry*>(&arrival);
  if (file == nullptr) {
    return std::get<Resolution>(arrival);
  }
  // A page that is mounted from elsewhere has no place among the site's own.
  return contains(address, '#') && site.content_holding((*file)->path()).empty()
             ? unjudged({Reason::unread_text, {(*file)->path()}})
             : site_fragment(address, **file, top, site);
}

Resolution SiteLinks::resolve_address(const std::string& address, const Site& site) const {
  Resolution resolution = served_at(address, site);
  if (!resolution.has(Fault::missing_file)) {
    return resolution;
  }
  // A near or moved source file gives a suggestion where the model has no address to offer.
  const std::string_view path = split_url(address).path;
  const std::string& content = site.contents.front();
  const std::string source = join_path(content, "." + route_of(percent_decode(path)) + ".md");
  Problem problem = *resolution.problem();
  for (const Suggestion& near : {std::exchange(problem.suggestion, ""),
                                 links_of(run_).missing_file("", source, content).suggestion}) {
    std::string better(split_url(near).path);
    if (format_of(better) == Format::markdown) {
      better = percent_encode(route_of(better)) + (path.ends_with(".html") ? ".html" : "/");
    }
    better = replace_all("/" + better, "//", "/");
    if (!near.empty() && !contains(better, "..") && served_at(better, site).holds()) {
      problem.suggestion = near.spelled(better + address.substr(path.size()));
      break;
    }
  }
  resolution = with_problem(resolution, problem);
  return resolution.is_unjudged() && resolution.doubt()->reason == Reason::extension
             ? dead_unless_supplied(*resolution.doubt(), std::move(problem), address)
             : resolution;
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
  if (format_of(path) != Format::markdown && site.model && site.model->renders_as_notebook(path)) {
    const PageAnchors* anchors = run_.anchors_of(path, Host::web_server);
    return anchors != nullptr
               ? resolve_fragment(url, *anchors, parts.path.empty() ? "this page" : page->name())
               : unjudged({Reason::unread_text, {path}});
  }
  if (const auto plugin = is_notebook(path) ? site.converts_notebooks() : std::nullopt) {
    return unjudged(*plugin);
  }
  if (is_notebook(path) && !site.model) {
    return softened(site.unknown_routes, links_of(run_).resolve(url, context));
  }
  if (format_of(path) != Format::markdown) {
    // The fragment of a PDF or an image is no id. A generator may add ids to HTML.
    return format_of(path) == Format::html ? unjudged({Reason::unread_text, {path}})
                                           : holds({path});
  }
  if (site.content_holding(path).empty() && !site.flavor.any_heading_ids) {
    return links_of(run_).resolve(url, context);
  }
  const PageNames& names = run_.shared<SitePages>().names_of(path, site);
  const PageAnchors& anchors = names.anchors;
  if (is_generated_id(id, names, site.flavor) && !anchors.ids.contains(id)) {
    return unjudged({Reason::generated_id, the_link_itself});
  }
  const Generator generator = site.flavor.generator;
  if (site.slugs_fragments && anchors.ids.contains(vitepress_slug(id))) {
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
  Resolution resolution =
      resolve_fragment(url, anchors, parts.path.empty() ? "this page" : page->name());
  if (!resolution.is_dead()) {
    return resolution;
  }
  if (const std::optional<Doubt> supplier = names.supplier_of(id)) {
    return unjudged(*supplier);
  }
  if (const Place* script = run_.shared<SitePages>().script_with(id, site)) {
    return unjudged({Reason::page_script, *script});
  }
  if (const Place* layout = run_.shared<SitePages>().template_with(id, site)) {
    return unjudged({Reason::unread_text, *layout});
  }
  if (names.unread_ids && !is_mistyped_id(id, resolution.problem()->suggestion)) {
    return unjudged(*names.unread_ids);
  }
  return softened(site.unknown_ids, std::move(resolution));
}

} // namespace doclint::markdown
