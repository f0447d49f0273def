#include "tracer.h"

#include "doclint/trace/page_sources.h"

#include "doclint/base/paths.h"

namespace doclint::markdown {
namespace {

/// The outermost directory with an index page, within the path that was named.
std::string built_site_of(const Context& run, const std::string& page) {
  const Settings& settings = run.settings();
  std::string site(parent_of(page));
  for (const std::string& named : settings.paths) {
    site = is_within(site, named) && named != settings.working_directory ? named : site;
  }
  for (std::string above = site; is_within(above, settings.working_directory) && above != "/";
       above = parent_of(above)) {
    site = run.tree().is_file(above + "/index.html") ? above : site;
  }
  return site;
}

} // namespace

// Takes any HTML page, as the generators of Markdown sites have no mark in common.
std::vector<Origin> trace_built_page(const Context& run, const BuiltFile& file) {
  if (file.format != Format::html) {
    return {};
  }
  using enum trace::SourceKind;
  const auto& pages = run.shared<trace::PageSources>();
  trace::PageClues clues{.other_kinds = {markdown, rst, page_template}};
  const std::string site = built_site_of(run, file.path);
  if (const trace::SourceText* document = pages.document_of(file.path, site)) {
    pages.add_own_source(*document, pages.root_of(site), clues);
  }
  return trace::trace_page(run, file, trace::scan_built_page(file), clues);
}

} // namespace doclint::markdown
