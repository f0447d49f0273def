#include "tracer.h"

#include "doclint/trace/page_sources.h"

#include "doclint/base/paths.h"
#include "doclint/fs/file_system.h"
#include "lost_references.h"

namespace doclint::sphinx {
namespace {

bool is_generated_link(std::string_view markup) {
  const std::string_view tag = markup.substr(0, markup.find('>'));
  if (markup.substr(tag.size()).starts_with("><span class=\"xref myst\">")) {
    return false;
  }
  const bool is_theme_file =
      (tag.starts_with("link") || tag.starts_with("script")) && contains(tag, "_static/");
  return is_theme_file || contains(tag, "reference internal") || contains(tag, "\"headerlink\"");
}

/// Sphinx marks the name in each signature with the class `descname`.
std::vector<std::pair<std::size_t, trace::Member>> sphinx_members(std::string_view page) {
  constexpr std::string_view marker = "sig-name descname\">";
  std::vector<std::pair<std::size_t, trace::Member>> members;
  for (std::size_t at = 0; (at = page.find(marker, at)) != npos;) {
    at += marker.size();
    const std::size_t end = page.find("</", at);
    const std::size_t begin = page.rfind('>', end) + 1;
    members.push_back({at, {page.substr(begin, end - begin)}});
  }
  return members;
}

/// Asks for `_static` as well, since MkDocs also writes an objects.inv, and mdBook a
/// searchindex.js.
std::string built_site_of(const FileTree& tree, const std::string& page) {
  for (const Entry* folder = tree.find(parent_of(page)); folder != nullptr;
       folder = folder->parent()) {
    if (folder->child("_static") != nullptr &&
        (folder->child("objects.inv") != nullptr || folder->child("searchindex.js") != nullptr)) {
      return folder->path();
    }
  }
  return "";
}

/// Compares a document with the copy that Sphinx keeps under `_sources`.
bool has_changed(const Context& run, const trace::SourceText& document, const std::string& site) {
  const std::string& root = run.shared<trace::PageSources>().root_of(site);
  const std::string copy = site + "/_sources/" + relative_path(document.path, root);
  for (const std::string& path : {copy + ".txt", copy}) {
    if (run.tree().is_file(path)) {
      return run.files().try_read_text(path) != document.text;
    }
  }
  return false;
}

} // namespace

std::vector<Origin> trace_built_page(const Context& run, const BuiltFile& file) {
  const std::string site = built_site_of(run.tree(), file.path);
  if (file.format != Format::html || site.empty()) {
    return {};
  }
  using enum trace::SourceKind;
  const auto& pages = run.shared<trace::PageSources>();
  trace::PageClues clues{.generator = "Sphinx",
                         .other_kinds = {page_template, python},
                         .is_generated = is_generated_link};
  if (const trace::SourceText* document = pages.document_of(file.path, site)) {
    if (has_changed(run, *document, site)) {
      const Origin stale{.help =
                             run.shown(document->path) + " has changed since this page was built"};
      return {file.findings.size(), stale};
    }
    pages.add_own_source(*document, pages.root_of(site), clues);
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
  std::vector<Origin> origins = trace::trace_page(run, file, trace::scan_built_page(file), clues);
  trace_lost_references(run, file, clues.own_sources, origins);
  return origins;
}

} // namespace doclint::sphinx
