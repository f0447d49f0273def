#include "doclint/trace/page_sources.h"

#include "doclint/base/paths.h"
#include "doclint/fs/file_system.h"

namespace doclint::trace {
namespace {

bool is_made_by_sphinx(std::string_view markup) {
  const std::string_view tag = markup.substr(0, markup.find('>'));
  if (markup.substr(tag.size()).starts_with("><span class=\"xref myst\">")) {
    return false;
  }
  const bool is_theme_file =
      (tag.starts_with("link") || tag.starts_with("script")) && contains(tag, "_static/");
  return is_theme_file || contains(tag, "reference internal") || contains(tag, "\"headerlink\"");
}

/// Each signature ends with its name, before any parameters.
std::vector<std::pair<std::size_t, Member>> sphinx_members(std::string_view page) {
  constexpr std::string_view marker = "sig-name descname\">";
  std::vector<std::pair<std::size_t, Member>> members;
  for (std::size_t at = 0; (at = page.find(marker, at)) != npos;) {
    at += marker.size();
    const std::size_t end = page.find("</", at);
    const std::size_t begin = page.rfind('>', end) + 1;
    members.push_back({at, {page.substr(begin, end - begin)}});
  }
  return members;
}

class SphinxTracer : public Tracer {
public:
  SphinxTracer(Run& run, Sources& sources) : run_(run), sources_(sources), pages_(run, sources) {}

  bool trace(const BuiltFile& file) override {
    const std::string site = site_of(file.path);
    if (file.format != Format::html || site.empty()) {
      return false;
    }
    using enum SourceKind;
    PageClues clues{.generator = "Sphinx",
                    .other_kinds = {page_template, python},
                    .is_generated = is_made_by_sphinx};
    if (const SourceFile* document = pages_.document_of(file.path, site)) {
      if (has_changed(*document, site)) {
        for (Finding& finding : file.findings) {
          finding.add_help(run_.shown(document->path) + " has changed since this page was built");
        }
        return true;
      }
      pages_.add_own_source(*document, pages_.root_of(site), clues);
      if (contains(document->text, "{include}")) {
        clues.other_kinds.push_back(markdown);
      }
    } else {
      clues.other_kinds.insert(clues.other_kinds.end(), {rst, markdown});
    }
    if (contains(file.text, "sig-name descname") || contains(file.text, "breathe-") ||
        (!clues.own_sources.empty() && contains(clues.own_sources.front()->text, " doxygen"))) {
      clues.other_kinds.push_back(c_family);
      clues.members = sphinx_members(file.text);
    }
    trace_page(file, clues, sources_, run_);
    return true;
  }

private:
  /// MkDocs writes an objects.inv too, and mdBook a searchindex.js.
  std::string site_of(const std::string& page) const {
    for (const Entry* folder = run_.tree().find(parent_of(page)); folder != nullptr;
         folder = folder->parent()) {
      if (folder->child("_static") != nullptr &&
          (folder->child("objects.inv") != nullptr || folder->child("searchindex.js") != nullptr)) {
        return folder->path();
      }
    }
    return "";
  }

  bool has_changed(const SourceFile& document, const std::string& site) {
    const std::string copy =
        site + "/_sources/" + relative_path(document.path, pages_.root_of(site));
    for (const std::string& path : {copy + ".txt", copy}) {
      if (run_.tree().is_file(path)) {
        return try_read_text(path) != document.text;
      }
    }
    return false;
  }

  Run& run_;
  Sources& sources_;
  PageSources pages_;
};

} // namespace

std::unique_ptr<Tracer> make_sphinx_tracer(Run& run, Sources& sources) {
  return std::make_unique<SphinxTracer>(run, sources);
}

} // namespace doclint::trace
