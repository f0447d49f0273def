// MyST resolves `[text](x)` itself: as a document, a file to download, a label or an API object.

#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "doclint/links/draft_links.h"
#include "page.h"

#include <fmt/core.h>

namespace doclint::sphinx {
namespace {

Draft resolve_myst_fragment(const Page& page, const Source* target, std::string_view url) {
  Draft resolution = resolve_page_fragment(page, target, url);
  const std::string name = percent_decode(split_url(url).fragment.value_or(""));
  if (resolution.outcome != Outcome::missing_anchor) {
    return resolution;
  }
  if (has_label(page, rst::normalize_name(name))) {
    return found();
  }
  // A fragment alone is also looked up among the API objects of all documents.
  const bool may_be_object = url.starts_with('#') && name.find_first_of("._") != npos;
  resolution.doubtful = (may_be_object || page.index->config().has_own_slugs) &&
                        !is_typo_of(url, resolution.suggestion);
  return resolution;
}

Draft missing_myst_target(const Page& page, const std::string& written, const std::string& path) {
  const Project& project = page.index->project();
  const std::string_view suffix = extension_of(written);
  if (contains(written, '/') || !project.stem_of(written).empty() ||
      is_one_of(suffix, ".html .ipynb .md .pdf .png .py .txt .zip")) {
    Draft missing = draft_links(page.run).missing_file(
        written, path, written.starts_with('/') ? project.root() : parent_of(page.source.path()));
    missing.doubtful = project.config().writes_files || project.config().rewrites_links;
    return missing;
  }
  const std::string name = rst::normalize_name(written);
  Draft missing{.outcome = Outcome::missing_name,
                .problem = fmt::format("\"{}\" is no document, file or label", written),
                .suggestion = page.index->nearest_label(name)};
  if (!is_typo_of(name, missing.suggestion)) {
    missing.doubtful = true;
    missing.help = "it may be an API object";
  }
  return missing;
}

} // namespace

Draft resolve_myst_link(const Page& page, const rst::Reference& reference) {
  std::string_view url = reference.link.target;
  if (is_one_of(split_url(url).scheme, "project path")) {
    url.remove_prefix(url.find(':') + 1);
  }
  const UrlParts parts = split_url(url);
  if (page.index == nullptr || !parts.is_local() || page.index->config().myst_links_are_urls) {
    return resolve_url(page, reference);
  }
  if (parts.path.empty()) {
    return resolve_myst_fragment(page, &page.source, url);
  }
  const Project& project = page.index->project();
  const std::string written = percent_decode(parts.path);
  const std::string path = project.path_from(page.source.path(), written);
  const std::string document = project.is_document(path) ? path : project.document_at(path);
  if (!document.empty()) {
    return parts.fragment ? resolve_myst_fragment(page, page.index->source(document), url)
                          : found();
  }
  const std::string& holder = page.source.document.files[reference.file];
  if (page.run.tree().exists(path) ||
      page.run.tree().exists(join_path(parent_of(holder), written)) ||
      has_label(page, rst::normalize_name(written))) {
    return found();
  }
  if (page.index->is_generated(path) || may_become_document(page, path) ||
      project.config().suppresses("myst.xref_missing")) {
    return {};
  }
  Draft missing = missing_myst_target(page, written, path);
  if (extension_of(path) == ".html") {
    // Versions of MyST differ in whether a link that they cannot resolve is kept as a URL.
    missing.doubtful |= resolve_url(page, reference).outcome != Outcome::missing_file;
  }
  return missing;
}

} // namespace doclint::sphinx
