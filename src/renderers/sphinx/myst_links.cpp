// MyST resolves `[text](x)` itself: as a document, a file to download, a label or an API object.

#include "api.h"
#include "doclint/base/paths.h"
#include "doclint/base/slugs.h"
#include "doclint/base/url.h"
#include "page.h"
#include "standard_objects.h"

#include <fmt/format.h>

namespace doclint::sphinx {
namespace {

/// Set if the project has API objects, or an extension or inventory may bring some.
std::optional<Doubt> has_api_objects(const ProjectIndex& index, std::string_view name) {
  // No domain has a hyphen or a slash inside a name, but labels and documents often do.
  if (const std::vector<const Source*>& sources = index.sources_with_records();
      !sources.empty() && name.find_first_of("-/") == npos) {
    const rst::Document& document = sources.front()->document;
    const rst::Record& first = document.records.front();
    return Doubt{Reason::api_name, document.place_of(first.file, first.span)};
  }
  const std::optional<Supplier> supplier = supplier_of(index, name);
  return supplier ? supplier->doubt : index.config().lacks_conf_py;
}

std::optional<Target> find_label_or_object(const Page& page, const std::string& name) {
  std::optional<Target> label = find_label(page, rst::normalize_name(name));
  return label ? label : find_standard_object(*page.index, name);
}

/// MyST asks every domain for a name, as `:any:` does.
std::optional<Target> find_api_object(const Page& page, rst::DocumentLink link, std::string name) {
  link.lookup = rst::Lookup::object;
  link.role = "any";
  link.target = std::move(name);
  const Resolution resolution = resolve_api_name(page, link);
  return resolution.holds() ? std::optional(*resolution.target()) : std::nullopt;
}

Resolution resolve_myst_fragment(const Page& page, const std::string& document,
                                 std::string_view url) {
  Resolution resolution = resolve_page_fragment(page, document, url);
  const std::string name = percent_decode(split_url(url).fragment.value_or(""));
  if (!resolution.has(Fault::missing_anchor)) {
    return resolution;
  }
  if (std::optional<Target> label = find_label_or_object(page, name)) {
    return holds(std::move(*label));
  }
  // The project's own function may keep a heading's capitals and punctuation, as Jupyter does.
  if (const std::optional<Doubt>& own_slugs = page.index->config().has_own_slugs;
      own_slugs && resolve_page_fragment(page, document, "#" + github_slug(name)).holds()) {
    return unjudged(*own_slugs);
  }
  // A fragment alone is also looked up among the API objects of all documents.
  const bool may_be_object = url.starts_with('#') && name.find_first_of("._") != npos;
  return dead_unless_supplied(
      either(page.index->config().has_own_slugs,
             may_be_object ? has_api_objects(*page.index, name) : std::nullopt),
      *resolution.problem(), url);
}

Resolution missing_myst_target(const Page& page, const std::string& written,
                               const std::string& path) {
  const Project& project = page.index->project();
  const std::string_view suffix = extension_of(written);
  if (contains(written, '/') || !project.stem_of(written).empty() ||
      is_one_of(suffix, ".html .ipynb .md .pdf .png .py .txt .zip")) {
    Problem missing = links_of(page.run).missing_file(
        written, path, written.starts_with('/') ? project.root() : parent_of(page.source.path()));
    return dead_unless(either(project.config().may_write(path), project.config().rewrites_links),
                       std::move(missing));
  }
  const std::string name = rst::normalize_name(written);
  Problem missing{Fault::missing_name, fmt::format("\"{}\" is no document, file or label", written),
                  page.index->nearest_label(name)};
  missing.path = path + ".md";
  const std::optional<Doubt> doubt = has_api_objects(*page.index, name);
  const Resolution resolution = dead_unless_supplied(doubt, missing, name);
  const bool may_be_object = resolution.is_unjudged() && doubt->reason == Reason::api_name;
  missing.help = may_be_object ? "it may be an API object" : "";
  return with_problem(resolution, std::move(missing));
}

/// recommonmark looks up a link without a fragment, less its `.md`, and keeps any other as a URL.
Resolution resolve_recommonmark_link(const Page& page, const rst::DocumentLink& link) {
  const Project& project = page.index->project();
  const std::string written = percent_decode(link.target);
  if (!contains(written, '#')) {
    const std::string name(format_of(written) == Format::markdown ? without_extension(written)
                                                                  : written);
    if (std::string document = project.document_at(project.path_from(page.source.path(), name));
        !document.empty()) {
      return holds({std::move(document)});
    }
    if (std::optional<Target> label = find_label_or_object(page, name)) {
      return holds(std::move(*label));
    }
  }
  const bool is_name = written.find_first_of("/#") == npos && !format_of(written);
  return softened(is_name ? has_api_objects(*page.index, written) : std::nullopt,
                  resolve_url(page, link));
}

} // namespace

Resolution resolve_myst_link(const Page& page, const rst::DocumentLink& link) {
  std::string_view url = link.target;
  if (is_one_of(split_url(url).scheme, "project path")) {
    url.remove_prefix(url.find(':') + 1);
  }
  const UrlParts parts = split_url(url);
  if (page.index == nullptr || !parts.is_local() || page.index->config().myst_links_are_urls) {
    return resolve_url(page, link);
  }
  if (page.index->config().uses_recommonmark) {
    return resolve_recommonmark_link(page, link);
  }
  if (parts.path.empty()) {
    return resolve_myst_fragment(page, page.source.path(), url);
  }
  const Project& project = page.index->project();
  const std::string written = percent_decode(parts.path);
  const std::string path = project.path_from(page.source.path(), written);
  const bool is_twin = page.run.tree().is_file(path) && is_twin_of_document(project, path);
  const std::string document = project.is_document(path)
                                   ? path
                                   : project.document_at(is_twin ? without_extension(path) : path);
  if (!document.empty()) {
    return parts.fragment ? resolve_myst_fragment(page, document, url) : holds({document});
  }
  const std::string& holder = page.source.document.files[link.file];
  for (const std::string& file : {path, join_path(parent_of(holder), written)}) {
    if (page.run.tree().exists(file)) {
      return holds({file});
    }
  }
  if (std::optional<Target> label = find_label_or_object(page, written)) {
    return holds(std::move(*label));
  }
  if (auto object = contains(written, '/') ? std::nullopt : find_api_object(page, link, written)) {
    return holds(std::move(*object));
  }
  if (const auto doubt = either(page.index->generates(path), may_become_document(page, path),
                                project.config().suppresses("myst.xref_missing"))) {
    return unjudged(*doubt);
  }
  // Versions of MyST differ in whether a link that they cannot resolve is kept as a URL.
  const bool works_as_url =
      extension_of(path) == ".html" && !resolve_url(page, link).has(Fault::missing_file);
  return softened(only_if(works_as_url, Doubt{Reason::unknown_route, the_link_itself}),
                  missing_myst_target(page, written, path));
}

} // namespace doclint::sphinx
