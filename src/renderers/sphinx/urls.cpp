// A relative URL is followed from the built page. The output mirrors the source root, so a place in
// it is written here as the same place under that root.

#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "nbsphinx_links.h"

#include <fmt/format.h>

namespace doclint::sphinx {
namespace {

bool is_markup_file(std::string_view path) {
  return format_of(path) == Format::rst || format_of(path) == Format::markdown || is_notebook(path);
}

Resolution on_github(const Page& page, std::string_view url) {
  const PageAnchors& own =
      page.source.anchors.get([&] { return page_anchors(page.source.document, Host::github); });
  Resolution resolution = links_of(page.run).resolve(url, {.host = Host::github,
                                                           .document = page.source.path(),
                                                           .root = page.root,
                                                           .own_anchors = &own});
  if (resolution.has(Fault::missing_anchor) && is_generated_id(url.substr(url.find('#') + 1))) {
    return unjudged({Reason::generated_id, the_link_itself});
  }
  // A lone document is often published through rst2html, beside the others.
  const std::string path = join_path(parent_of(page.source.path()), split_url(url).path);
  if (resolution.has(Fault::missing_file) && extension_of(path) == ".html" &&
      (page.source.document.uses_sphinx_markup ||
       page.run.tree().is_file(std::string(without_extension(path)) + ".rst"))) {
    return softened(page.no_project(), resolution);
  }
  return resolution;
}

class BuiltSite {
public:
  BuiltSite(const Page& page, const rst::DocumentLink& link)
      : page_(page), link_(link), project_(page.index->project()), config_(project_.config()),
        url_(clean_url(link.target)), written_(percent_decode(split_url(url_).path)) {}

  Resolution resolve() const {
    const std::string& document = page_.source.path();
    const std::string path = join_path(parent_of(document), written_);
    if (std::optional<Resolution> served = serve(path)) {
      return *served;
    }
    // The `dirhtml` builder puts a page one level deeper.
    const bool is_deeper = file_name_of(project_.stem_of(document)) != "index";
    if (is_deeper && !written_.ends_with(".html") &&
        serve(join_path(project_.stem_of(document), written_))) {
      return unjudged({Reason::unknown_route, the_link_itself});
    }
    return missing(path);
  }

private:
  /// Nothing unless one of `sources`, which are copied to `directory` of the output, has the file.
  std::optional<Resolution> copied(const Strings& sources, std::string_view directory,
                                   const std::string& path) const {
    const std::string start = join_path(project_.root(), directory);
    if (!is_within(path, start)) {
      return std::nullopt;
    }
    const std::string inner = relative_path(path, start);
    for (const std::string& item : sources.items) {
      const std::string source = join_path(config_.directory, item);
      const Entry* entry = project_.tree().find(source);
      if (entry == nullptr) {
        if (!may_be_in_missing_source(source, inner, path)) {
          continue;
        }
        // A source that is missing is written by the build, as Doxygen's pages are.
        return unjudged(config_.lacks_conf_py.value_or(Doubt{Reason::build_output, sources.place}));
      }
      const std::string file = entry->is_directory() ? join_path(source, inner) : source;
      if (entry->is_directory() ? entry->find(inner) != nullptr : entry->name() == inner) {
        return contains(url_, '#') ? unjudged({Reason::unread_text, {file}}) : holds({file});
      }
      if (const auto generator = entry->is_directory() ? project_.generates(file) : std::nullopt) {
        return unjudged(*generator);
      }
    }
    return std::nullopt;
  }

  /// A missing file supplies only itself. A missing directory supplies no source file, and no page
  /// that is a typo of a document.
  bool may_be_in_missing_source(std::string_view source, std::string_view inner,
                                const std::string& path) const {
    const std::string_view suffix = extension_of(source);
    if (suffix.size() > 1 && is_alpha(suffix[1])) {
      return file_name_of(source) == inner;
    }
    return !is_markup_file(path) && !is_typo_of(url_, nearest_page(path));
  }

  bool is_made_by_sphinx(std::string_view relative) const {
    const std::string_view stem = without_extension(relative);
    return is_one_of(relative.substr(0, relative.find('/')),
                     "_downloads _images _modules _sources") ||
           is_one_of(stem, "genindex genindex-all objects search searchindex sitemap") ||
           stem.ends_with("-modindex") || stem.ends_with("-routingtable");
  }

  bool is_redirected(std::string_view name) const {
    return std::ranges::any_of(config_.redirected_pages.items, [&](const std::string& page) {
      return page == name || without_extension(page) == name;
    });
  }

  /// Nothing if the output has no such file.
  std::optional<Resolution> serve(const std::string& path) const {
    if (!is_within(path, project_.root())) {
      return std::nullopt;
    }
    const std::string suffix =
        config_.page_suffix.empty() ? std::string(extension_of(path)) : config_.page_suffix;
    const bool is_page = path.ends_with(suffix) && !is_markup_file(path);
    const std::string stem =
        is_page ? path.substr(0, path.size() - suffix.size()) : path + "/index";
    if (const std::string document = project_.document_at(stem); !document.empty()) {
      return contains(url_, '#') ? resolve_page_fragment(page_, document, url_) : holds({document});
    }
    if (auto extra = copied(config_.extra_paths, ".", path)) {
      return extra;
    }
    if (auto asset = copied(config_.static_paths, "_static", path)) {
      return asset;
    }
    const std::string relative = relative_path(path, project_.root());
    const Strings& additional = config_.additional_pages;
    const std::optional<Doubt> doubt = either(
        only_if(is_made_by_sphinx(relative), Doubt{Reason::build_output, the_link_itself}),
        only_if(additional.has(without_extension(relative)),
                Doubt{Reason::build_output, additional.place}),
        only_if(is_redirected(without_extension(relative)),
                Doubt{Reason::redirect, config_.redirected_pages.place}),
        // A host may serve `page` from `page.html`.
        only_if(!project_.document_at(path).empty(), Doubt{Reason::unknown_route, the_link_itself}),
        is_page ? either(page_.index->generates(stem + ".rst"), may_become_document(page_, stem))
                : std::nullopt);
    return doubt ? std::optional(unjudged(*doubt)) : std::nullopt;
  }

  std::string role(std::string_view name, std::string_view target) const {
    return link_.dialect == Dialect::myst ? fmt::format("{{{}}}`{}`", name, target)
                                          : fmt::format(":{}:`{}`", name, target);
  }

  /// The document that a link to a source file means, even if its suffix has changed since.
  std::string meant_document(const std::string& path) const {
    const bool is_meant = is_markup_file(path) || !project_.stem_of(path).empty();
    return is_meant && !project_.document_at(without_extension(path)).empty()
               ? std::string(without_extension(written_))
               : "";
  }

  Resolution missing(const std::string& path) const {
    Problem problem{Fault::missing_file, fmt::format("{} is not in the built site", written_)};
    std::optional<Doubt> writer;
    const bool is_inside = is_within(path, project_.root());
    if (const std::string document = meant_document(path); !document.empty()) {
      problem.help = "write " + role("doc", document);
    } else if (project_.tree().is_file(path) && format_of(path) != Format::html) {
      problem.help = "Sphinx does not copy it; write " + role("download", written_);
    } else if (const std::string name = rst::normalize_name(written_);
               !page_.index->labels(name).empty()) {
      problem.help = "write " + role("ref", written_);
    } else if (looks_like_host(written_)) {
      problem.suggestion = sole("https://" + url_);
    } else if (!is_markup_file(path)) {
      if (!is_inside) {
        return unjudged({Reason::outside_site, the_link_itself});
      }
      problem.suggestion = nearest_page(path);
      problem.path = path;
      writer = may_be_added(path);
    }
    if (page_.source.document.files[link_.file] != page_.source.path()) {
      problem.message += fmt::format(", seen from {}", page_.run.shown(page_.source.path()));
    }
    return softened(either(config_.extra_paths.partial(), config_.rewrites_links),
                    dead_unless_supplied(writer, std::move(problem), url_));
  }

  Suggestion nearest_page(const std::string& path) const {
    if (extension_of(path) != config_.page_suffix) {
      return {};
    }
    const Suggestion near =
        project_.nearest_document(without_extension(path), page_.source.path(), false);
    const std::size_t rest = std::min(url_.find_first_of("?#"), url_.size());
    return near.empty() ? "" : near.spelled(near + config_.page_suffix + url_.substr(rest));
  }

  /// A build may add whole directories to the site, but not one that a document has moved out of.
  /// A theme adds its styles, scripts, fonts and icons to `_static`.
  std::optional<Doubt> may_be_added(const std::string& path) const {
    const std::string_view name = without_extension(file_name_of(path));
    const bool has_moved = extension_of(path) == config_.page_suffix && name != "index" &&
                           project_.has_document_called(name);
    const bool is_in_other_directory =
        !has_moved &&
        !project_.tree().is_directory(written_.ends_with('/') ? path : parent_of(path));
    const bool may_be_of_theme =
        contains(path, "/_static/") &&
        is_one_of(extension_of(path), ".css .gif .ico .js .png .svg .ttf .woff .woff2");
    return either(project_.generates(path), config_.additional_pages.partial(), config_.runs_apidoc,
                  config_.redirected_pages.partial(), config_.may_write(path), config_.adds_to_site,
                  only_if(is_in_other_directory || may_be_of_theme,
                          Doubt{Reason::build_output, the_link_itself}));
  }

  const Page& page_;
  const rst::DocumentLink& link_;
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

Resolution resolve_url(const Page& page, const rst::DocumentLink& link) {
  const std::string& url = link.target;
  const UrlParts parts = split_url(trim(url));
  const LinkContext anywhere{.document = page.source.path(), .root = page.run.settings().root};
  if (!parts.is_local() || (parts.path.starts_with('/') && page.index != nullptr)) {
    return links_of(page.run).resolve(url, anywhere);
  }
  if (const auto doubt =
          either(page.fragment, only_if(url.find_first_of("|<>") != npos,
                                        Doubt{Reason::placeholder, the_link_itself}))) {
    return unjudged(*doubt);
  }
  if (page.source.is_embedded) {
    if (page.index == nullptr || !is_markup_file(parts.path)) {
      return unjudged(page.unknown_page());
    }
    return dead_unless(page.index->config().extra_paths.partial(),
                       {.fault = Fault::missing_file,
                        .message = fmt::format("{} is not in the built site", parts.path),
                        .help = "use the doc role"});
  }
  if (page.index == nullptr) {
    return on_github(page, url);
  }
  if (parts.path.empty()) {
    return resolve_page_fragment(page, page.source.path(), url);
  }
  const bool is_in_html =
      link.dialect == Dialect::html || (!link.role.empty() && link.role != "target");
  if (auto document = is_in_html ? std::nullopt : resolve_link_to_source(page, url)) {
    return std::move(*document);
  }
  const std::string source_file =
      join_path(parent_of(page.source.path()), percent_decode(parts.path));
  // MyST can be told to treat `<img>` as one of its own images.
  const bool may_be_copied = link.dialect == Dialect::myst && link.role == "img";
  if (page.run.tree().exists(source_file) && (may_be_copied || is_for_github(page))) {
    return parts.fragment ? unjudged(page.unknown_page()) : holds({source_file});
  }
  // nbsphinx copies the files that a notebook's raw cells link to.
  if (!is_in_html && page.source.markup == Markup::nbsphinx &&
      page.run.tree().is_file(source_file) &&
      is_within(source_file, page.index->project().root())) {
    return holds({source_file});
  }
  return BuiltSite(page, link).resolve();
}

} // namespace doclint::sphinx
