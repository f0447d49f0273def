#include "site.h"
#include "doclint/links/draft_links.h"

#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "doclint/fs/file_system.h"
#include "doclint/fs/walk.h"
#include "source_site.h"

#include <algorithm>

namespace doclint::doxygen {
namespace {

/// Lists, indexes and source listings, which no comment declares.
bool is_generated_page(std::string_view stem) {
  const std::string_view family = stem.substr(0, stem.find('_'));
  return is_one_of(stem,
                   "index annotated classes hierarchy inherits files namespaces pages modules "
                   "topics examples concepts dirs main todo test bug deprecated citelist "
                   "graph_legend doxygen_crawl interfaces structs exceptions") ||
         is_one_of(family, "functions globals namespacemembers modulemembers dir") ||
         stem.ends_with("_source") || stem.ends_with("-members") || stem.starts_with("search/");
}

bool is_generated_anchor(std::string_view anchor) {
  const std::string_view family = anchor.substr(0, anchor.find_first_of("-_"));
  return is_member_anchor(anchor) || anchor.ends_with("-members") ||
         (anchor.starts_with("l0") && all_digits(anchor.substr(1))) ||
         (family != anchor && is_one_of(family, "pub pro pri pac nested autotoc header CITEREF")) ||
         is_one_of(anchor, "details friends related signals properties events namespaces files "
                           "groups concepts subdirs inherited member-group doc-content nav-path");
}

bool is_generated_file(std::string_view path) {
  return is_one_of(path, "doxygen.css doxygen.png doxygen.svg tabs.css") ||
         contains(path, "__graph.") || contains(path, "_incl.") ||
         ((path.starts_with("class") || path.starts_with("struct")) && path.ends_with(".png"));
}

bool lacks_scheme(std::string_view path) {
  const std::string_view first = path.substr(0, path.find('/'));
  return first.starts_with("www.") || is_one_of(extension_of(first), ".com .org .net .io .edu");
}

} // namespace

bool is_member_anchor(std::string_view anchor) {
  constexpr std::size_t digest_size = 32;
  return anchor.size() > digest_size &&
         std::ranges::all_of(anchor, [](char c) { return c == 'g' || hex_value(c) >= 0; });
}

Site::Site(const Setup& setup, DraftLinks links, std::string html_directory)
    : setup_(setup), links_(links), html_directory_(std::move(html_directory)),
      extension_(setup.config().value("HTML_FILE_EXTENSION", ".html")) {}

const FileSet& Site::search_path(std::string_view key) const {
  return file_sets_.get(key, [&] {
    const bool recursive = setup_.may_be_on("RECURSIVE") ||
                           (key == "EXAMPLE_PATH" && setup_.may_be_on("EXAMPLE_RECURSIVE"));
    return FileSet(setup_.tree(), setup_.paths(key).paths, recursive);
  });
}

const FileSet& Site::project_files() const {
  return file_sets_.get("", [&] {
    FileSet files;
    if (const Entry* top = setup_.tree().find(setup_.top())) {
      walk(setup_.tree(), *top, IgnoredFiles::skip,
           [&](const Entry& file) { files.add(file.path()); });
    }
    return files;
  });
}

bool Site::is_published_elsewhere() const {
  return !setup_.has_doxyfile() || (setup_.config().is_off("GENERATE_HTML") &&
                                    (project_files().find("conf.py") != nullptr ||
                                     project_files().find("mkdocs.yml") != nullptr));
}

Draft Site::resolve(const std::string& url, std::string_view own_page) const {
  const std::string cleaned = clean_url(url);
  const UrlParts parts = split_url(cleaned);
  if (!parts.is_local() || parts.path.starts_with('/')) {
    return links_.resolve(url, {.document = "/"}); // only `--map-url` can decide it
  }
  // `$relpath^`, an alias that we do not know, or a URL that has its own finding.
  if (has_template_syntax(cleaned) || url.find_first_of("$\\@<>") != npos) {
    return {};
  }
  if (parts.path.empty()) {
    const bool is_known = !is_published_elsewhere() || !setup_.has_doxyfile();
    Draft result = resolve_anchor(cleaned, is_known ? page(own_page) : Page{}, "this page");
    result.doubtful = !setup_.has_doxyfile();
    return result;
  }
  const std::string absolute = join_path("/output", percent_decode(parts.path));
  if (lacks_scheme(parts.path)) {
    Draft dead = missing(cleaned, std::string(parts.path));
    dead.suggestion = "https://" + cleaned;
    return dead;
  }
  if (!is_within(absolute, "/output") || absolute == "/output") {
    return resolve_outside(cleaned, percent_decode(parts.path));
  }
  const std::string path = relative_path(absolute, "/output");
  const std::string_view stem = without_extension(path);
  const Page target = extension_of(path) == extension_ ? page(stem) : Page{Outcome::missing_file};
  if (is_published_elsewhere()) {
    const Draft elsewhere = resolve_elsewhere(cleaned, path);
    const Draft here = target.outcome == Outcome::missing_file
                           ? elsewhere
                           : resolve_anchor(cleaned, target, file_name_of(path));
    return here.outcome == Outcome::found || here.outcome == Outcome::unknown ||
                   elsewhere.outcome == Outcome::unknown
               ? Draft{}
               : here;
  }
  if (target.outcome != Outcome::missing_file) {
    return resolve_anchor(cleaned, target, file_name_of(path));
  }
  return resolve_file(cleaned, path);
}

Draft Site::resolve_anchor(const std::string& url, const Page& page, std::string_view name) const {
  if (page.anchors == nullptr) {
    return {};
  }
  Draft result = draft_fragment(url, *page.anchors, name);
  const std::string_view anchor = split_url(url).fragment.value_or("");
  const bool lists_members = page.outcome == Outcome::found && is_member_anchor(anchor);
  if (result.outcome == Outcome::missing_anchor && !lists_members && is_generated_anchor(anchor)) {
    return {};
  }
  return result;
}

Draft Site::resolve_file(const std::string& url, const std::string& path) const {
  const Config& config = setup_.config();
  const bool is_page = extension_of(path) == extension_;
  if ((is_page && is_generated_page(without_extension(path))) || is_generated_file(path) ||
      has_image(path)) {
    return found();
  }
  bool is_known = config.complete && !setup_.is_unknown("HTML_FILE_EXTENSION");
  for (const char* key : {"HTML_EXTRA_FILES", "HTML_EXTRA_STYLESHEET", "PROJECT_LOGO"}) {
    for (const std::string& copied : config.list(key)) {
      if (file_name_of(copied) == path) {
        return found();
      }
      is_known = is_known && file_name_of(copied).find_first_of("@$") == npos;
    }
  }
  // Something other than Doxygen may have put it there. A page there may be a leftover.
  if (!html_directory_.empty() && (!is_page || contains(path, '/')) &&
      setup_.tree().exists(join_path(html_directory_, path))) {
    return {};
  }
  if (may_be_copied(path)) {
    return {};
  }
  Draft dead = missing(url, path);
  // Few projects copy pages in, so unknown settings excuse only other files.
  dead.doubtful =
      !is_known && (config.complete || !is_page) && !setup_.tree().is_directory(html_directory_);
  const std::string rest = url.substr(std::min(url.find_first_of("?#"), url.size()));
  if (const std::string near = is_page ? near_page(without_extension(path)) : ""; !near.empty()) {
    dead.suggestion = near + extension_ + rest;
  } else if (format_of(path) == Format::markdown) {
    dead.help = "Doxygen does not convert this link; give the heading an {#id} and link to #id";
  } else if (format_of(path) == Format::c_family) {
    dead.help = "to link to a source file, write \\ref " + std::string(file_name_of(path));
  } else if (!is_page && !project_files().named(file_name_of(path)).empty()) {
    dead.help = "Doxygen copies only the files in HTML_EXTRA_FILES, without their directories";
  }
  return dead;
}

const StringSet& Site::build_words() const {
  return build_words_.get([&] {
    std::string text = setup_.build_scripts();
    std::ranges::replace_if(text, [](char c) { return !is_word(c) && !contains(".-+", c); }, ' ');
    StringSet all;
    for (const std::string_view word : split(text, ' ')) {
      all.emplace(word);
    }
    all.erase("");
    return all;
  });
}

bool Site::may_be_copied(std::string_view path) const {
  // Build files name the sources, and the directories that hold them, for other reasons.
  const std::optional<Format> format = format_of(path);
  return format != Format::c_family && format != Format::markdown &&
         build_words().contains(path.substr(0, path.find('/')));
}

/// What is published beside the output is not known. But a path that fits a file of the sources,
/// and nothing beside the output, was written as if the page stood among the sources.
Draft Site::resolve_outside(const std::string& url, const std::string& path) const {
  if (is_published_elsewhere() || html_directory_.empty() ||
      setup_.tree().exists(join_path(html_directory_, path)) || format_of(path) == Format::html ||
      project_files().find(path) == nullptr) {
    return {};
  }
  Draft dead = missing(url, path);
  dead.help = "the path starts from Doxygen's output, not from this file";
  return dead;
}

Draft Site::missing(const std::string& url, const std::string& path) const {
  return {.outcome = Outcome::missing_file,
          .problem = url.substr(0, url.find_first_of("?#")) + " is not in the built documentation",
          .cause = path};
}

/// The page's address is not known, so only what no document of the project offers is dead.
Draft Site::resolve_elsewhere(const std::string& url, const std::string& path) const {
  const std::string_view name = file_name_of(path);
  const std::string stem(without_extension(name));
  const bool is_page = extension_of(name) == extension_;
  if (!project_files().named(name).empty() || extension_of(name).empty() ||
      (is_page && !documents_lack_anchor(stem, split_url(url).fragment.value_or("")))) {
    return {};
  }
  const bool has_document = is_page && !document_letters_.get(stem, [] { return ""; })->empty();
  if (has_document) {
    return draft_fragment(url, {}, name);
  }
  if (is_page && (is_generated_page(stem) || is_one_of(stem, "genindex search py-modindex"))) {
    return {};
  }
  Draft dead = missing(url, path);
  dead.doubtful = is_page && contains(path, '/'); // an extension may generate the directory
  return dead;
}

/// Generators spell a heading's id in many ways, but none invents letters.
bool Site::documents_lack_anchor(std::string_view stem, std::string_view anchor) const {
  const auto& letters = document_letters_.get(stem, [&]() -> std::optional<std::string> {
    std::string text;
    for (const char* extension : {".rst", ".md"}) {
      for (const std::string& path : project_files().named(std::string(stem) + extension)) {
        text += "x" + setup_.tree().files().try_read_text(path).value_or("include::");
      }
    }
    const bool generates = contains(text, "include::") || contains(text, ".. auto") ||
                           contains(text, "doxygen") || contains(text, "cpp:") ||
                           contains(text, "{include}");
    return generates ? std::nullopt : std::optional(letters_of(text));
  });
  const bool is_numbered = anchor.starts_with("id") && all_digits(anchor.substr(2));
  return letters && (letters->empty() || (!is_numbered && !contains(*letters, letters_of(anchor))));
}

} // namespace doclint::doxygen
