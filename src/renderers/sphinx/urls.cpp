// A relative URL is followed from the built page. The output mirrors the source root, so a place in
// it is written here as the same place under that root.

#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "doclint/links/draft_links.h"
#include "page.h"

#include <fmt/core.h>

namespace doclint::sphinx {
namespace {

/// Ids that docutils, Sphinx and themes make up: `id3`, `index-0`, `module-os`.
bool is_generated_id(std::string_view id) {
  const std::string_view kind = id.substr(0, id.find_last_not_of("0123456789") + 1);
  return (kind.size() < id.size() &&
          is_one_of(kind, "id index- section- toc-entry- footnote- footnote-reference- term-")) ||
         id.starts_with("equation-") || is_one_of(id, "main-content searchbox");
}

bool is_markup_file(std::string_view path) {
  return format_of(path) == Format::rst || format_of(path) == Format::markdown;
}

Draft on_github(const Page& page, std::string_view url) {
  const PageAnchors& own =
      page.source.anchors.get([&] { return page_anchors(page.source.document, Host::github); });
  Draft resolution = draft_links(page.run).resolve(url, {.host = Host::github,
                                                         .document = page.source.path(),
                                                         .root = page.root,
                                                         .own_anchors = &own});
  if (resolution.outcome == Outcome::missing_anchor &&
      is_generated_id(url.substr(url.find('#') + 1))) {
    return {};
  }
  // A lone document is often published through rst2html, beside the others.
  const std::string path = join_path(parent_of(page.source.path()), split_url(url).path);
  if (resolution.outcome == Outcome::missing_file && extension_of(path) == ".html" &&
      (page.source.document.uses_sphinx_markup ||
       page.run.tree().is_file(std::string(without_extension(path)) + ".rst"))) {
    resolution.doubtful = true;
  }
  return resolution;
}

class BuiltSite {
public:
  BuiltSite(const Page& page, const rst::Reference& reference)
      : page_(page), reference_(reference), project_(page.index->project()),
        config_(project_.config()), url_(clean_url(reference.link.target)),
        written_(percent_decode(split_url(url_).path)) {}

  Draft resolve() const {
    const std::string& document = page_.source.path();
    const std::string path = join_path(parent_of(document), written_);
    if (std::optional<Draft> served = serve(path)) {
      return *served;
    }
    // The `dirhtml` builder puts a page one level deeper.
    const bool is_deeper = file_name_of(project_.stem_of(document)) != "index";
    if (is_deeper && !written_.ends_with(".html") &&
        serve(join_path(project_.stem_of(document), written_))) {
      return {};
    }
    return missing(path);
  }

private:
  /// Whether one of `sources`, which are copied to `directory` of the output, has the file.
  bool is_copied(const Strings& sources, std::string_view directory,
                 const std::string& path) const {
    const std::string start = join_path(project_.root(), directory);
    return is_within(path, start) &&
           std::ranges::any_of(sources.items, [&](const std::string& item) {
             const std::string source = join_path(config_.directory, item);
             const std::string inner = relative_path(path, start);
             const Entry* entry = project_.tree().find(source);
             // A source that is missing is written by the build, as Doxygen's pages are.
             return entry == nullptr ||
                    (entry->is_directory() ? entry->find(inner) != nullptr ||
                                                 project_.is_generated(join_path(source, inner))
                                           : entry->name() == inner);
           });
  }

  bool is_made_by_sphinx(std::string_view relative) const {
    const std::string_view stem = without_extension(relative);
    return is_one_of(relative.substr(0, relative.find('/')),
                     "_downloads _images _modules _sources") ||
           is_one_of(stem, "genindex genindex-all objects search searchindex sitemap") ||
           stem.ends_with("-modindex") || stem.ends_with("-routingtable") ||
           config_.additional_pages.has(stem);
  }

  /// Nothing if the output has no such file.
  std::optional<Draft> serve(const std::string& path) const {
    if (!is_within(path, project_.root())) {
      return std::nullopt;
    }
    const std::string suffix =
        config_.page_suffix.empty() ? std::string(extension_of(path)) : config_.page_suffix;
    const bool is_page = path.ends_with(suffix) && !is_markup_file(path);
    const std::string stem =
        is_page ? path.substr(0, path.size() - suffix.size()) : path + "/index";
    if (const std::string document = project_.document_at(stem); !document.empty()) {
      return contains(url_, '#') ? resolve_page_fragment(page_, page_.index->source(document), url_)
                                 : found();
    }
    if (is_copied(config_.extra_paths, ".", path) ||
        is_copied(config_.static_paths, "_static", path) ||
        is_made_by_sphinx(relative_path(path, project_.root())) ||
        !project_.document_at(path).empty() || // a host may serve `page` from `page.html`
        (is_page &&
         (page_.index->is_generated(stem + ".rst") || may_become_document(page_, stem)))) {
      return Draft{};
    }
    return std::nullopt;
  }

  std::string role(std::string_view name, std::string_view target) const {
    return reference_.link.dialect == Dialect::myst ? fmt::format("{{{}}}`{}`", name, target)
                                                    : fmt::format(":{}:`{}`", name, target);
  }

  /// The document that a link to a source file means, be it by its old suffix.
  std::string meant_document(const std::string& path) const {
    const bool is_meant = is_markup_file(path) || !project_.stem_of(path).empty();
    return is_meant && !project_.document_at(without_extension(path)).empty()
               ? std::string(without_extension(written_))
               : "";
  }

  Draft missing(const std::string& path) const {
    Draft dead{.outcome = Outcome::missing_file,
               .problem = fmt::format("{} is not in the built site", written_),
               .doubtful = config_.extra_paths.is_partial() || config_.rewrites_links};
    const bool is_inside = is_within(path, project_.root());
    if (const std::string document = meant_document(path); !document.empty()) {
      dead.help = "write " + role("doc", document);
    } else if (project_.tree().is_file(path) && format_of(path) != Format::html) {
      dead.help = "Sphinx does not copy it; write " + role("download", written_);
    } else if (const std::string name = rst::normalize_name(written_);
               !page_.index->labels(name).empty()) {
      dead.help = "write " + role("ref", written_);
    } else if (looks_like_host(written_)) {
      dead.suggestion = "https://" + url_;
    } else if (!is_markup_file(path)) {
      // The site may have neighbours, and its build may add directories to it.
      if (!is_inside) {
        return {};
      }
      suggest_page(path, dead);
    }
    if (page_.source.document.files[reference_.file] != page_.source.path()) {
      dead.problem += fmt::format(", seen from {}", page_.run.shown(page_.source.path()));
    }
    return dead;
  }

  void suggest_page(const std::string& path, Draft& dead) const {
    if (extension_of(path) == config_.page_suffix) {
      const std::string near =
          project_.nearest_document(without_extension(path), page_.source.path(), false);
      const std::size_t rest = std::min(url_.find_first_of("?#"), url_.size());
      dead.suggestion = near.empty() ? "" : near + config_.page_suffix + url_.substr(rest);
    }
    const bool is_in_other_directory =
        !project_.tree().is_directory(written_.ends_with('/') ? path : parent_of(path));
    const bool may_be_added = is_in_other_directory || contains(path, "/_static/") ||
                              config_.additional_pages.is_partial() || config_.runs_apidoc ||
                              config_.redirects_pages || project_.is_generated(path);
    dead.doubtful |= may_be_added && !is_typo_of(url_, dead.suggestion);
  }

  const Page& page_;
  const rst::Reference& reference_;
  const Project& project_;
  const Config& config_;
  std::string url_;
  std::string written_; ///< the path of the URL
};

/// Sphinx builds a page of every README, but one that no toctree lists is written for GitHub.
bool is_for_github(const Page& page) {
  const std::string& path = page.source.path();
  return starts_ignoring_case(file_name_of(path), "readme.") &&
         !page.index->is_in_toctree(page.index->project().stem_of(path));
}

} // namespace

Draft resolve_page_fragment(const Page& page, const Source* target, std::string_view url) {
  if (target == nullptr || is_generated_id(url.substr(url.find('#') + 1))) {
    return {};
  }
  const PageAnchors& anchors =
      target->anchors.get([&] { return page_anchors(target->document, Host::web_server); });
  return draft_fragment(url, anchors,
                        target == &page.source ? "this page" : file_name_of(split_url(url).path));
}

Draft resolve_url(const Page& page, const rst::Reference& reference) {
  const std::string& url = reference.link.target;
  const UrlParts parts = split_url(trim(url));
  const LinkContext anywhere{.document = page.source.path(), .root = page.run.settings().root};
  if (!parts.is_local() || (parts.path.starts_with('/') && page.index != nullptr)) {
    return draft_links(page.run).resolve(url, anywhere);
  }
  if (page.is_fragment || url.find_first_of("|<>") != npos) {
    return {};
  }
  if (page.source.is_embedded) {
    if (page.index == nullptr || !is_markup_file(parts.path)) {
      return {};
    }
    return {.outcome = Outcome::missing_file,
            .problem = fmt::format("{} is not in the built site", parts.path),
            .help = "use the doc role",
            .doubtful = page.index->config().extra_paths.is_partial()};
  }
  if (page.index == nullptr) {
    return on_github(page, url);
  }
  if (parts.path.empty()) {
    return resolve_page_fragment(page, &page.source, url);
  }
  const std::string source_file =
      join_path(parent_of(page.source.path()), percent_decode(parts.path));
  // MyST can be told to treat `<img>` as one of its own images.
  const bool may_be_copied =
      reference.link.dialect == Dialect::myst && reference.link.role == "img";
  if (page.run.tree().exists(source_file) && (may_be_copied || is_for_github(page))) {
    return {};
  }
  return BuiltSite(page, reference).resolve();
}

} // namespace doclint::sphinx
