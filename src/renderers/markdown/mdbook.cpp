#include "generators.h"
#include "site_model.h"

#include "doclint/base/lazy.h"
#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "doclint/links/markdown_page.h"

namespace doclint::markdown {
namespace {

/// These add no page, and no anchor or definition other than through a tag in the page.
constexpr std::string_view passive_mdbook_preprocessors = "alerts index katex links mermaid toc";

/// mdBook makes a page of each chapter in SUMMARY.md, and copies the files that are not Markdown.
class MdBookModel : public SiteModel {
public:
  MdBookModel(const Context& run, std::string source, bool renames_readme)
      : run_(run), source_(std::move(source)), renames_readme_(renames_readme) {}

  bool publishes(const std::string& page) const override {
    return page == summary_ || chapters().sources.contains(page);
  }

  Listing listing_of(const std::string& file) const override {
    if (publishes(file)) {
      return Listing::automatic;
    }
    return file_name_of(file) == "README.md" ? Listing::no_page : Listing::by_hand;
  }

  Arrival follow(const SiteLink& link) const override {
    if (link.path.starts_with('/')) {
      return unjudged({Reason::unknown_root, link.site.configuration});
    }
    const std::string path = join_path(parent_of(link.page), link.path);
    const Entry* file = run_.tree().find(path);
    const bool is_file = file != nullptr && file->is_file();
    if (link.page == summary_) {
      return is_file ? Arrival(file) : absent_from_site(run_, link, path);
    }
    const bool is_source = extension_of(path) == ".md";
    const std::string built = is_source ? built_name(path) : path;
    for (const std::string& address : {built, path + "/index.html", path + ".html"}) {
      if (const auto page = chapters().pages.find(address); page != chapters().pages.end()) {
        return page->second;
      }
    }
    // A book is often published beside others, and its links to them end in `.md` too.
    if (!is_within(path, source_)) {
      return is_file && extension_of(path) != ".html"
                 ? unpublished(link, "lies outside the book's sources, so it is not published")
                 : unjudged({Reason::outside_site, the_link_itself});
    }
    if (const Entry* copied =
            run_.tree().find(file != nullptr && !is_file ? path + "/index.html" : built)) {
      return copied;
    }
    return not_in_book(link, path, is_file);
  }

  Arrival follow_address(const SiteLink& link) const override {
    if (extension_of(link.path) == ".md") {
      return unpublished(link, "is not published");
    }
    const std::string front_page = source_ + "/index.html";
    return follow({link.site, front_page, link.link, "." + link.path});
  }

private:
  struct Chapters {
    StringSet sources;
    StringMap<const Entry*> pages; ///< by their path, were they written among the sources
    std::vector<std::string> addresses;
  };

  static std::string built_name(std::string_view path) {
    return std::string(without_extension(path)) + ".html";
  }

  Resolution not_in_book(const SiteLink& link, const std::string& path, bool is_file) const {
    const std::string route = route_of(path);
    if (const auto old = link.site.redirects.find(route); old != link.site.redirects.end()) {
      return unjudged({Reason::redirect, old->second});
    }
    if (is_one_of(relative_path(route, source_), link.site.generated_routes)) {
      return unjudged({Reason::build_output, link.site.configuration});
    }
    const std::string source = std::string(without_extension(path)) + ".md";
    if (chapters().sources.contains(source) && is_readme(source)) {
      const std::string directory = link.path.substr(0, link.path.rfind('/') + 1);
      return unpublished(link, "is published as index.html", sole(directory + "index.md"));
    }
    if (is_file || (extension_of(path) == ".html" && run_.tree().is_file(source))) {
      return unpublished(link, "is no chapter of SUMMARY.md, so it gets no page");
    }
    if (run_.tree().is_directory(path)) {
      return unpublished(link, "is a directory with no index page");
    }
    const Suggestion near = near_pages_.nearest(built_name(path), chapters().addresses);
    const Suggestion better =
        near.spelled(near.empty() || !is_one_of(extension_of(path), ".html .md")
                         ? ""
                         : relative_path(without_extension(near), parent_of(link.page))
                               .append(extension_of(path)));
    return absent_from_site(run_, link, path, better);
  }

  bool is_readme(std::string_view path) const {
    return renames_readme_ && equals_ignoring_case(without_extension(file_name_of(path)), "readme");
  }

  const Chapters& chapters() const {
    return chapters_.get([&] {
      Chapters listed;
      const std::string text = run_.files().try_read_text(summary_).value_or("");
      for (const Link& link : read_page(summary_, text, {Generator::mdbook}).links) {
        const std::string path = join_path(source_, percent_decode(link.target));
        const Entry* file = link.kind == LinkKind::link ? run_.tree().find(path) : nullptr;
        if (file == nullptr || !file->is_file()) {
          continue;
        }
        // The first chapter is the front page too.
        listed.pages.emplace(source_ + "/index.html", file);
        const std::string address =
            is_readme(path) ? join_path(parent_of(path), "index.html") : built_name(path);
        listed.pages.insert_or_assign(address, file);
        listed.addresses.push_back(address);
        listed.sources.insert(path);
      }
      return listed;
    });
  }

  const Context& run_;
  std::string source_;
  std::string summary_ = source_ + "/SUMMARY.md";
  bool renames_readme_;
  Lazy<Chapters> chapters_;
  LazyNameIndex near_pages_;
};

} // namespace

std::optional<Site> mdbook_site(const Context& run, const Entry& mark) {
  const SettingsFile settings = read_settings(mark);
  const YamlValue& root = settings.root;
  const std::string& source = root["book"]["src"].text;
  Site site = site_at(settings.path, source.empty() ? "src" : source, {Generator::mdbook});
  const YamlValue& html = root["output"]["html"];
  const bool has_domain = !html["cname"].text.empty() && !is_web_url(html["site-url"].text);
  site.url = has_domain ? "https://" + html["cname"].text + join_path("/", html["site-url"].text)
                        : html["site-url"].text;
  for (const YamlValue& script : html["additional-js"].items) {
    site.scripts.push_back(join_path(site.directory, script.text));
  }
  site.generated_routes = ". 404 print toc";
  site.unknown_routes.reset();
  site.template_directories = {"theme"};
  site.has_term_ids = true;
  add_redirects(settings, html["redirect"], site);
  for (const YamlValue& preprocessor : root["preprocessor"].items) {
    if (!is_one_of(preprocessor.key, passive_mdbook_preprocessors)) {
      site.extensions.push_back(
          {preprocessor.key,
           {Reason::extension, settings.place_of(preprocessor), preprocessor.key}});
    }
  }
  site.has_known_syntax = site.extensions.empty();
  site.has_bracket_math = find_nested(root["preprocessor"], "block-delimiter") != nullptr;
  if (run.tree().is_file(site.contents.front() + "/SUMMARY.md")) {
    const bool renames_readme = !is_false(root["build"]["use-default-preprocessors"]) ||
                                !root["preprocessor"]["index"].is_null();
    site.model = std::make_shared<MdBookModel>(run, site.contents.front(), renames_readme);
  }
  doubt_if_unparsed(settings, site);
  return site;
}

} // namespace doclint::markdown
