#include "mkdocs_model.h"

#include "doclint/base/line_index.h"
#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "doclint/fs/ignore_rules.h"
#include "doclint/links/links.h"
#include "doclint/links/notebooks.h"

#include <algorithm>
#include <array>

namespace doclint::markdown {
namespace {

/// Where the built-in themes, Material and the search plugin put their own files.
constexpr std::array mkdocs_theme_paths{
    "assets/images/favicon.png", "assets/javascripts", "assets/stylesheets",
    "img/favicon.ico",           "search.html",        "search/search_index.json"};

bool is_mkdocs_page(std::string_view path) { return format_of(path) == Format::markdown; }

/// MkDocs rewrites a Markdown link that names one of its files. It leaves any other link, and all
/// of raw HTML, for the browser to follow from the page's address.
/// An address is held as the path that it would have if the site were built into `docs`.
class MkDocsModel : public SiteModel {
public:
  MkDocsModel(const Context& run, MkDocsLayout layout)
      : run_(run), layout_(std::move(layout)), excluded_(".*\n/templates/\n" + layout_.excluded),
        notebooks_(layout_.notebooks) {}

  bool publishes(const std::string& page) const override { return published(page) != nullptr; }

  bool renders_as_notebook(const std::string& file) const override {
    const auto decide = [&] {
      return is_one_of(extension_of(file), ".ipynb .md .py") && publishes(file) &&
             notebooks_.verdict(file.substr(1), false).value_or(false) &&
             (!is_mkdocs_page(file) || is_jupytext(run_.files().try_read_text(file).value_or("")));
    };
    return !layout_.notebooks.empty() && are_notebooks_.get(file, decide);
  }

  Arrival follow(const SiteLink& link) const override {
    if (link.path.starts_with('/')) {
      return follow_absolute(link);
    }
    const std::string path = join_path(parent_of(link.page), link.path);
    if (const Entry* file = link.is_html() ? nullptr : translated(path, link.page)) {
      return file;
    }
    if (!link.is_html() && is_mkdocs_page(path)) {
      return not_on_site(link, path, path);
    }
    const std::string address = join_path(directory_of(link.page), link.path);
    if (const Entry* file = served_at(address)) {
      return file;
    }
    if (is_in_blog(link.page) && !publishes(path) && link.link.kind == LinkKind::link) {
      return unjudged(layout_.blog->second);
    }
    // The blog plugin rewrites the paths of raw HTML in its posts.
    if (const Entry* file = is_in_blog(link.page) ? published(path) : nullptr) {
      return file;
    }
    if (!is_within(address, layout_.docs) && !run_.tree().is_file(path) &&
        (link.link.kind == LinkKind::link || is_served_from_root(address))) {
      return unjudged({Reason::outside_site, the_link_itself});
    }
    return not_on_site(link, path, address);
  }

  Arrival follow_address(const SiteLink& link) const override {
    const std::string address = join_path(layout_.docs, "." + link.path);
    if (const Entry* file = served_at(address)) {
      return file;
    }
    return not_on_site(link, address, address);
  }

  Listing listing_of(const std::string& file) const override {
    if (!publishes(file)) {
      return Listing::no_page;
    }
    const bool is_listed = layout_.settings.root["nav"].items.empty() ||
                           layout_.has_navigation_plugin || is_in_blog(file) ||
                           served_at(layout_.docs) == published(file) ||
                           unlisted_.covers(relative_path(file, layout_.docs));
    return is_listed ? Listing::automatic : Listing::by_hand;
  }

  void check_settings(const Site& site) const override {
    const std::string& path = layout_.settings.path;
    const YamlValue& nav = layout_.settings.root["nav"];
    if (nav.items.empty() || !run_.may_quote(path)) {
      return;
    }
    const std::string text = run_.files().try_read_text(path).value_or("");
    CheckedFile file{path, text, Format::markdown};
    std::size_t from = 0;
    check_nav(nav, site, LineIndex(text), from, file);
    run_.report(file);
  }

private:
  /// The file of the site that stands at `path` among the sources; else null.
  const Entry* published(const std::string& path) const {
    if (!is_within(path, layout_.docs)) {
      return nullptr;
    }
    const std::string relative = relative_path(path, layout_.docs);
    const Entry* file = run_.tree().find(path);
    if (file == nullptr && !layout_.theme.empty()) {
      file = run_.tree().find(join_path(layout_.theme, relative));
    }
    if (file == nullptr || !file->is_file() || excluded_.covers(relative)) {
      return nullptr;
    }
    const bool is_shadowed =
        file->name() == "README.md" && file->parent()->child("index.md") != nullptr;
    return is_shadowed ? nullptr : file;
  }

  const Entry* translated(const std::string& path, std::string_view page) const {
    const Entry* file = nullptr;
    if (layout_.has_language_suffixes) {
      file = published(std::string(without_extension(path))
                           .append(extension_of(without_extension(page)))
                           .append(extension_of(path)));
    }
    return file != nullptr ? file : published(path);
  }

  /// What a relative URL on the page starts from.
  std::string directory_of(std::string_view page) const {
    std::string_view stem = without_extension(page);
    stem = layout_.has_language_suffixes ? without_extension(stem) : stem;
    const bool is_index = is_one_of(file_name_of(stem), "README index");
    return std::string(layout_.has_directory_urls && !is_index ? stem : parent_of(page));
  }

  bool becomes_page(const std::string& path) const {
    return is_mkdocs_page(path) || renders_as_notebook(path);
  }

  const Entry* served_at(const std::string& address) const {
    const Entry* file = markdown_or_file_at(address);
    return file != nullptr || layout_.notebooks.empty() ? file : notebook_at(address);
  }

  const Entry* notebook_at(const std::string& address) const {
    const std::string route = route_of(address);
    const bool has_own_page = !layout_.has_directory_urls || extension_of(address) != ".html" ||
                              file_name_of(address) == "index.html";
    for (const char* suffix : {".ipynb", ".py"}) {
      for (const std::string& path : {route + "/index" + suffix, route + suffix}) {
        if (has_own_page && renders_as_notebook(path)) {
          return published(path);
        }
      }
    }
    // The copy of `a.ipynb` lies beside its page, which may be `a/index.html`.
    for (const std::string& path :
         {address, join_path(parent_of(parent_of(address)), file_name_of(address))}) {
      if (layout_.publishes_notebook_files && renders_as_notebook(path) &&
          directory_of(path) == parent_of(address)) {
        return published(path);
      }
    }
    return nullptr;
  }

  const Entry* markdown_or_file_at(const std::string& address) const {
    if (const Entry* file = becomes_page(address) ? nullptr : published(address)) {
      return file;
    }
    const std::string directory(file_name_of(address) == "index.html" ? parent_of(address)
                                                                      : address);
    for (const char* name : {"/index.md", "/README.md", "/index.html"}) {
      if (const Entry* file = published(directory + name)) {
        return file;
      }
    }
    if (layout_.has_directory_urls) {
      return file_name_of(directory) == "index" ? nullptr : published(directory + ".md");
    }
    // Many hosts serve `a` from `a.html`.
    return published((extension_of(address) == ".html" ? route_of(address) : address) + ".md");
  }

  /// A browser drops a `..` that would climb above the host's root.
  bool is_served_from_root(const std::string& address) const {
    const std::string clamped = join_path("/", relative_path(address, layout_.docs));
    return served_at(join_path(layout_.docs, "." + clamped)) != nullptr;
  }

  bool is_in_blog(std::string_view path) const {
    return layout_.blog && is_within(path, layout_.blog->first);
  }

  Arrival follow_absolute(const SiteLink& link) const {
    const std::string path = join_path(layout_.docs, "." + link.path);
    if (layout_.rewrites_absolute_links && !link.is_html()) {
      if (const Entry* file = published(path)) {
        return file;
      }
      if (is_mkdocs_page(path)) {
        return not_on_site(link, path, path);
      }
    }
    const std::string base = layout_.base_path.value_or("");
    const bool is_under_base = base.empty() || is_within(link.path, base);
    const std::string address =
        is_under_base ? join_path(layout_.docs, "./" + link.path.substr(base.size())) : path;
    if (const Entry* file = is_under_base ? served_at(address) : nullptr) {
      return file;
    }
    if (is_mkdocs_page(path) && publishes(path)) {
      return unpublished(link, "is absolute, so MkDocs does not turn it into the page's address",
                         sole(relative_path(path, parent_of(link.page))));
    }
    if (!layout_.base_path || !is_under_base) {
      return unjudged(
          {is_under_base ? Reason::unknown_root : Reason::outside_site, link.site.configuration});
    }
    return not_on_site(link, address, address);
  }

  /// `path` is what the link names among the sources, and `address` where a browser goes.
  Resolution not_on_site(const SiteLink& link, const std::string& path,
                         const std::string& address) const {
    const std::string route = route_of(address);
    if (const auto old = link.site.redirects.find(route); old != link.site.redirects.end()) {
      return unjudged({Reason::redirect, old->second});
    }
    const auto is_themes = [&](const char* own) {
      return is_within(address, join_path(layout_.docs, own)) ||
             (!link.is_html() && is_within(path, join_path(layout_.docs, own)));
    };
    const std::string relative = relative_path(route, layout_.docs);
    if (!is_mkdocs_page(path) && (is_one_of(relative, link.site.generated_routes) ||
                                  std::ranges::any_of(mkdocs_theme_paths, is_themes))) {
      return unjudged({Reason::build_output, link.site.configuration});
    }
    if (is_in_blog(address) && !is_mkdocs_page(path) && link.link.kind == LinkKind::link) {
      return unjudged(layout_.blog->second);
    }
    const Entry* meant = publishes(path) ? published(path) : served_at(path);
    meant = meant != nullptr ? meant : published(route_of(path) + ".md");
    if (meant != nullptr) {
      return unpublished(link, "is left as it is, and leads nowhere from this page's address",
                         sole(spelling_for(link, meant->path())));
    }
    if (!run_.tree().exists(path)) {
      return absent_from_site(run_, link, path);
    }
    if (!is_within(path, layout_.docs)) {
      return unpublished(link, "lies outside docs_dir, so it is not published");
    }
    return unpublished(link, run_.tree().is_file(path) ? "is left out of the site"
                                                       : "is a directory with no index page");
  }

  /// How the link would reach the file at `path`.
  std::string spelling_for(const SiteLink& link, const std::string& path) const {
    if (!link.is_html()) {
      return relative_path(path, parent_of(link.page));
    }
    const std::string from = directory_of(link.page);
    if (!becomes_page(path)) {
      return relative_path(path, from);
    }
    return layout_.has_directory_urls ? relative_path(directory_of(path), from) + "/"
                                      : relative_path(without_extension(path), from) + ".html";
  }

  /// `from` is the end of the last entry in the text.
  void check_nav(const YamlValue& entry, const Site& site, const LineIndex& lines,
                 std::size_t& from, CheckedFile& file) const {
    for (const YamlValue& item : entry.items) {
      check_nav(item, site, lines, from, file);
    }
    if (entry.text.empty()) {
      return;
    }
    // YAML gives only the line, and the entry's title may hold the same words.
    const Span line = lines.line_span(entry.line);
    from = from < line.begin || from > line.end ? line.begin : from;
    const std::string_view rest = file.text.substr(0, line.end);
    const std::size_t title = entry.key.empty() ? npos : rest.find(entry.key, from);
    const std::size_t at = rest.find(entry.text, title == npos ? from : title + entry.key.size());
    from = at == npos ? line.end : at + entry.text.size();
    const Link link{.dialect = Dialect::markdown,
                    .target = entry.text,
                    .span = at == npos ? line : Span(at, from),
                    .form = LinkForm::inline_link};
    file.add(link, resolve_nav(link, site));
  }

  Resolution resolve_nav(const Link& link, const Site& site) const {
    if (!split_url(link.target).is_local()) {
      return links_of(run_).resolve(link.target, {.document = layout_.settings.path});
    }
    const std::string path = join_path(layout_.docs, link.target);
    if (publishes(path)) {
      return holds({path});
    }
    // MkDocs takes any other entry for a URL, and plugins have patterns of their own.
    if ((!is_mkdocs_page(path) && !is_notebook(path)) ||
        link.target.find_first_of("*|!{") != npos || link.target.starts_with('/')) {
      return unjudged({Reason::unknown_route, the_link_itself});
    }
    const std::string front_page = layout_.docs + "/index.md";
    return not_on_site({site, front_page, link, link.target}, path, path);
  }

  const Context& run_;
  MkDocsLayout layout_;
  IgnoreRules excluded_;
  IgnoreRules notebooks_;
  mutable OnceMap<bool> are_notebooks_;
  IgnoreRules unlisted_{layout_.unlisted};
};

} // namespace

std::shared_ptr<const SiteModel> mkdocs_model(const Context& run, MkDocsLayout layout) {
  return std::make_shared<MkDocsModel>(run, std::move(layout));
}

} // namespace doclint::markdown
