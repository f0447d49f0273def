#include "doclint/trace/page_sources.h"

#include "doclint/base/paths.h"

namespace doclint::trace {
namespace {

/// Takes any HTML page, as a generator of Markdown sites leaves no mark that all others share.
class MarkdownTracer : public Tracer {
public:
  MarkdownTracer(Run& run, Sources& sources) : run_(run), sources_(sources), pages_(run, sources) {}

  bool trace(const BuiltFile& file) override {
    if (file.format != Format::html) {
      return false;
    }
    PageClues clues{
        .other_kinds = {SourceKind::markdown, SourceKind::rst, SourceKind::page_template}};
    const std::string site = site_of(file.path);
    if (const SourceFile* document = pages_.document_of(file.path, site)) {
      pages_.add_own_source(*document, pages_.root_of(site), clues);
    }
    trace_page(file, clues, sources_, run_);
    return true;
  }

private:
  /// The outermost directory with an index page, within the path that was named.
  std::string site_of(const std::string& page) const {
    const Settings& settings = run_.settings();
    std::string site(parent_of(page));
    for (const std::string& named : settings.paths) {
      site = is_within(site, named) && named != settings.working_directory ? named : site;
    }
    for (std::string above = site; is_within(above, settings.working_directory) && above != "/";
         above = parent_of(above)) {
      site = run_.tree().is_file(above + "/index.html") ? above : site;
    }
    return site;
  }

  Run& run_;
  Sources& sources_;
  PageSources pages_;
};

} // namespace

std::unique_ptr<Tracer> make_markdown_tracer(Run& run, Sources& sources) {
  return std::make_unique<MarkdownTracer>(run, sources);
}

} // namespace doclint::trace
