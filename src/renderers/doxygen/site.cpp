#include "site.h"

#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "doclint/fs/file_system.h"
#include "names.h"

#include <algorithm>

namespace doclint::doxygen {
namespace {

/// Lists and indexes, which no comment declares.
bool is_generated_page(std::string_view stem) {
  const std::string_view family = stem.substr(0, stem.find('_'));
  return is_one_of(stem,
                   "index annotated classes hierarchy inherits files namespaces pages modules "
                   "topics examples concepts dirs main todo test bug deprecated citelist "
                   "graph_legend doxygen_crawl interfaces structs exceptions") ||
         is_one_of(family, "functions globals namespacemembers modulemembers dir") ||
         stem.starts_with("search/");
}

/// The page of the file or class whose source or members this page lists; else empty.
std::string_view listed_by(std::string_view stem) {
  const bool is_listing = stem.ends_with("_source") || stem.ends_with("-members");
  return is_listing ? stem.substr(0, stem.find_last_of("_-")) : "";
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

Problem not_in_output(const std::string& url, const std::string& path) {
  return {.fault = Fault::missing_file,
          .message = url.substr(0, url.find_first_of("?#")) + " is not in the built documentation",
          .group = path};
}

} // namespace

bool is_member_anchor(std::string_view anchor) {
  constexpr std::size_t digest_size = 32;
  return anchor.size() > digest_size &&
         std::ranges::all_of(anchor, [](char c) { return c == 'g' || hex_value(c) >= 0; });
}

Site::Site(const Context& run, const Setup& setup, std::string html_directory)
    : setup_(setup), links_(links_of(run)), shared_(run.shared<SharedFiles>()),
      html_directory_(std::move(html_directory)),
      extension_(setup.config().value("HTML_FILE_EXTENSION", ".html")) {}

const FileSet& Site::search_path(std::string_view key) const {
  return *search_paths_.get(key, [&] {
    const bool recursive = setup_.may_be_on("RECURSIVE") ||
                           (key == "EXAMPLE_PATH" && setup_.may_be_on("EXAMPLE_RECURSIVE"));
    return &shared_.search_path(setup_.paths(key).paths, recursive);
  });
}

bool Site::has_build() const {
  return !shared_.build_words(setup_.directory()).empty() ||
         !shared_.build_words(setup_.top()).empty();
}

bool Site::is_published_elsewhere() const {
  return !setup_.has_doxyfile() || (setup_.config().is_off("GENERATE_HTML") &&
                                    (project_files().find("conf.py") != nullptr ||
                                     project_files().find("mkdocs.yml") != nullptr));
}

Doubt Site::unknown_publisher() const {
  return setup_.no_doxyfile().value_or(
      Doubt{Reason::unknown_page, setup_.config().place_of("GENERATE_HTML")});
}

Resolution Site::resolve(const std::string& url, std::string_view own_page) const {
  const std::string cleaned = clean_url(url);
  const UrlParts parts = split_url(cleaned);
  if (!parts.is_local() || parts.path.starts_with('/')) {
    return links_.resolve(url, {.document = "/"}); // only the `UrlMap` can decide it
  }
  // `$relpath^`, an alias that we do not know, or a URL that is already reported as corrupt.
  if (has_template_syntax(cleaned) || url.find_first_of("$\\@<>") != npos) {
    return unjudged({Reason::placeholder, the_link_itself});
  }
  if (parts.path.empty()) {
    return resolve_on_own_page(cleaned, own_page);
  }
  if (looks_like_host(parts.path)) {
    Problem missing = not_in_output(cleaned, std::string(parts.path));
    missing.suggestion = sole("https://" + cleaned);
    return dead(std::move(missing));
  }
  const std::string absolute = join_path("/output", percent_decode(parts.path));
  if (!is_within(absolute, "/output") || absolute == "/output") {
    return resolve_outside(cleaned, percent_decode(parts.path));
  }
  const std::string path = relative_path(absolute, "/output");
  const Page target = extension_of(path) == extension_ ? page(without_extension(path)) : Page{};
  if (is_published_elsewhere()) {
    // The link is dead only if neither the other generator nor Doxygen makes its target.
    Resolution elsewhere = resolve_elsewhere(cleaned, path);
    if (target.is_missing() || elsewhere.problem() == nullptr) {
      return elsewhere;
    }
    const Resolution here = resolve_anchor(cleaned, target, file_name_of(path));
    return here.holds() ? unjudged(unknown_publisher()) : here;
  }
  return target.is_missing() ? resolve_file(cleaned, path)
                             : resolve_anchor(cleaned, target, file_name_of(path));
}

Resolution Site::resolve_on_own_page(const std::string& url, std::string_view own_page) const {
  if (setup_.has_doxyfile() && is_published_elsewhere()) {
    return unjudged(unknown_publisher());
  }
  return softened(setup_.no_doxyfile(), resolve_anchor(url, page(own_page), "this page"));
}

Resolution Site::resolve_anchor(const std::string& url, const Page& page, std::string_view name) {
  if (page.anchors == nullptr) {
    return unjudged(page.doubt.value_or(Doubt{Reason::unknown_page, the_link_itself}));
  }
  Resolution result = resolve_fragment(url, *page.anchors, name);
  if (const Target* target = result.target()) {
    const bool is_sure = !page.doubt || (target->key.empty() && !page.file.empty());
    return is_sure ? holds({page.file, target->key}) : unjudged(*page.doubt);
  }
  const std::string_view anchor = split_url(url).fragment.value_or("");
  if (result.is_dead() && is_generated_anchor(anchor) &&
      !(page.lists_members && is_member_anchor(anchor))) {
    return unjudged({Reason::generated_id, the_link_itself});
  }
  return result;
}

Resolution Site::resolve_file(const std::string& url, const std::string& path) const {
  const Config& config = setup_.config();
  const bool is_page = extension_of(path) == extension_;
  if (is_page && without_extension(path) == "index") {
    return holds({.file = "", .key = "index"});
  }
  const std::string_view listed = is_page ? listed_by(without_extension(path)) : "";
  if ((is_page && is_generated_page(without_extension(path))) || is_generated_file(path) ||
      (!listed.empty() && !page(listed).is_missing())) {
    return unjudged({Reason::build_output, {config.path}});
  }
  if (std::string image = image_at(path); !image.empty()) {
    return holds({std::move(image)});
  }
  std::optional<Doubt> unknown_setting = setup_.doubt_about("HTML_FILE_EXTENSION");
  for (const char* key : {"HTML_EXTRA_FILES", "HTML_EXTRA_STYLESHEET", "PROJECT_LOGO"}) {
    const auto copied = config.list(key);
    for (std::size_t index = 0; index < copied.size(); ++index) {
      const std::string_view name = file_name_of(copied[index]);
      if (name == path) {
        const std::optional<std::string> source = setup_.path_of(copied[index]);
        return source && setup_.tree().is_file(*source)
                   ? holds({*source})
                   : unjudged({source ? Reason::build_output : Reason::computed_setting,
                               config.place_of(key, index)});
      }
      if (!unknown_setting && name.find_first_of("@$") != npos) {
        unknown_setting.emplace(Reason::computed_setting, config.place_of(key, index));
      }
    }
  }
  // Another tool may have put a file into the output. A page at its top may be left from an old
  // run.
  if (!html_directory_.empty() && (!is_page || contains(path, '/')) &&
      setup_.tree().exists(join_path(html_directory_, path))) {
    return unjudged({Reason::build_output, config.place_of("HTML_OUTPUT")});
  }
  if (const Place* step = copying_step(path)) {
    return unjudged({Reason::build_output, *step});
  }
  Problem missing = not_in_output(url, path);
  const std::string rest = url.substr(std::min(url.find_first_of("?#"), url.size()));
  if (const Suggestion near = is_page ? near_page(without_extension(path)) : ""; !near.empty()) {
    missing.suggestion = near.spelled(near + extension_ + rest);
  } else if (format_of(path) == Format::markdown) {
    missing.help = "Doxygen does not convert this link; give the heading an {#id} and link to #id";
  } else if (format_of(path) == Format::c_family) {
    missing.help = "to link to a source file, write \\ref " + std::string(file_name_of(path));
  } else if (!is_page && !project_files().named(file_name_of(path)).empty()) {
    missing.help = "Doxygen copies only the files in HTML_EXTRA_FILES, without their directories";
  }
  // Few projects copy pages in, so settings that were not read excuse only other files. Built
  // output shows what was copied.
  const bool is_settled = (config.doubt && is_page) || setup_.tree().is_directory(html_directory_);
  return dead_unless(is_settled ? std::nullopt : unknown_setting, std::move(missing));
}

const Place* Site::copying_step(std::string_view path) const {
  // Build files name sources to compile them, not to copy them.
  if (format_of(path) == Format::c_family || format_of(path) == Format::markdown) {
    return nullptr;
  }
  for (const std::string* directory : {&setup_.directory(), &setup_.top()}) {
    const StringMap<Place>& words = shared_.build_words(*directory);
    if (const auto word = words.find(path.substr(0, path.find('/'))); word != words.end()) {
      return &word->second;
    }
  }
  return nullptr;
}

/// For a path that leaves the output directory. What is published there is not known, but a path
/// that fits a source file, and nothing beside the output, was written relative to the sources.
Resolution Site::resolve_outside(const std::string& url, const std::string& path) const {
  if (is_published_elsewhere() || html_directory_.empty() ||
      setup_.tree().exists(join_path(html_directory_, path)) || format_of(path) == Format::html ||
      project_files().find(path) == nullptr) {
    return unjudged({Reason::outside_site, the_link_itself});
  }
  Problem missing = not_in_output(url, path);
  missing.help = "the path starts from Doxygen's output, not from this file";
  return dead(std::move(missing));
}

/// For comments that another generator publishes. The page's address is not known, so a link is
/// dead only if no file of the project could become its target.
Resolution Site::resolve_elsewhere(const std::string& url, const std::string& path) const {
  const std::string_view name = file_name_of(path);
  const std::string stem(without_extension(name));
  const bool is_page = extension_of(name) == extension_;
  if (!project_files().named(name).empty() || extension_of(name).empty() ||
      (is_page && !documents_lack_anchor(stem, split_url(url).fragment.value_or("")))) {
    return unjudged(unknown_publisher());
  }
  const bool has_document = is_page && !document_letters_.get(stem, [] { return ""; })->empty();
  if (has_document) {
    const Resolution anchor = resolve_fragment(url, {}, name);
    return anchor.holds() ? unjudged(unknown_publisher()) : anchor;
  }
  if (is_page && (is_generated_page(stem) || !listed_by(stem).empty() ||
                  is_one_of(stem, "genindex search py-modindex"))) {
    return unjudged(unknown_publisher());
  }
  // An extension of that generator may write a directory of pages.
  return softened(is_page && contains(path, '/') ? std::optional(unknown_publisher())
                                                 : std::nullopt,
                  dead(not_in_output(url, path)));
}

/// Whether no RST or Markdown file with this stem could have the anchor. Generators spell a
/// heading's id in many ways, so only letters and digits are compared.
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
