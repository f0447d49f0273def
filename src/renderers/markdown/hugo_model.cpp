#include "hugo_model.h"

#include "doclint/base/lazy.h"
#include "doclint/base/paths.h"

#include <fmt/format.h>

namespace doclint::markdown {
namespace {

/// Hugo leaves a link for the browser, unless a render hook or a `ref` looks its page up.
class HugoModel : public SiteModel {
public:
  HugoModel(const Context& run, Place configuration, YamlValue settings,
            std::vector<HugoMount> mounts)
      : run_(run), configuration_(std::move(configuration)), settings_(std::move(settings)),
        mounts_(std::move(mounts)) {}

  bool publishes(const std::string& page) const override { return content().addresses.has(page); }

  Arrival follow(const SiteLink& link) const override {
    const bool is_ref = link.link.role == "ref";
    const bool is_hooked = content().hooks && !link.is_html();
    if (const Entry* page = is_ref || is_hooked ? page_named(link) : nullptr) {
      // An address in another language leads to the translation only if the hook is really used.
      const Entry* served = is_ref || !link.path.starts_with('/')
                                ? nullptr
                                : content().addresses.find(run_.tree(), link.path);
      if (served != nullptr && served != page && contains(link.link.target, '#')) {
        return unjudged({Reason::unknown_route, configuration_});
      }
      return page;
    }
    if (is_ref) {
      return missing_page(link);
    }
    if (is_hooked && contains(*content().hooks, '"' + link.path + '"')) {
      return unjudged({Reason::extension, configuration_});
    }
    const bool is_rebased = is_true(entry_ignoring_case(settings_, "canonifyURLs")) ||
                            is_true(entry_ignoring_case(settings_, "relativeURLs"));
    if (is_hooked || (is_rebased && link.path.starts_with('/'))) {
      // A hook for images looks beside the page's file, and among the site's own files.
      const Entry* file = run_.tree().find(join_path(parent_of(link.page), "./" + link.path));
      if (file == nullptr || !file->is_file() || is_hugo_page(file->name())) {
        const bool is_rooted = link.path.starts_with('/') || link.link.kind == LinkKind::resource;
        file = is_rooted ? content().addresses.find(run_.tree(), "/" + link.path) : nullptr;
      }
      if (file != nullptr) {
        return file;
      }
    }
    return content().addresses.follow(run_, link);
  }

  Arrival follow_address(const SiteLink& link) const override {
    return content().addresses.follow_to(run_, link, join_path("/", link.path), "");
  }

private:
  const HugoContent& content() const {
    return content_.get(
        [&] { return index_hugo_content(run_, settings_, configuration_, mounts_); });
  }

  /// The language of the link's page, and the logical paths that it may mean, likeliest first.
  std::pair<std::string, std::vector<std::string>> logical_paths(const SiteLink& link) const {
    const auto place = content().places.find(link.page);
    const auto [language, directory] =
        place != content().places.end()
            ? place->second
            : std::pair<std::string, std::string>{mounts_.front().language, "/"};
    std::string_view path = link.path;
    if (is_hugo_page(path)) {
      path = without_extension(path);
      path = extension_of(path) == "." + language ? without_extension(path) : path;
    }
    std::vector<std::string> paths;
    const bool is_in_bundle = file_name_of(link.page).starts_with("index.");
    for (const std::string_view from :
         {std::string_view(directory), is_in_bundle ? parent_of(directory) : std::string_view("/"),
          std::string_view("/")}) {
      const std::string logical = hugo_path(join_path(from, path));
      paths.emplace_back(is_one_of(file_name_of(logical), "_index index") ? parent_of(logical)
                                                                          : logical);
    }
    return {language, paths};
  }

  /// Hugo's `GetPage`: from the page's directory, from the top, and last by its name alone.
  const Entry* page_named(const SiteLink& link) const {
    auto [language, paths] = logical_paths(link);
    if (!contains(link.path, '/')) {
      paths.push_back(fmt::format(":{}", file_name_of(paths.front())));
    }
    for (const std::string& path : paths) {
      if (const auto page = content().pages.find(language + path); page != content().pages.end()) {
        return page->second;
      }
    }
    return nullptr;
  }

  Resolution missing_page(const SiteLink& link) const {
    const auto [language, paths] = logical_paths(link);
    for (const std::string& path : paths) {
      for (const auto& [directory, doubt] : content().open_directories) {
        if (is_within(path, directory)) {
          return unjudged(doubt);
        }
      }
    }
    if (paths.front() == "/") {
      return unjudged({Reason::build_output, configuration_});
    }
    const std::string source = link.path.starts_with('/')
                                   ? join_path(mounts_.front().source, "." + link.path)
                                   : join_path(parent_of(link.page), link.path);
    if (run_.tree().is_file(source) || run_.tree().is_file(source + ".md")) {
      return built_later(run_.tree(), source)
                 ? unjudged(*built_later(run_.tree(), source))
                 : unpublished(link, "is a draft, or no page of this language");
    }
    const Suggestion near = near_pages_.nearest(language + paths.front(), content().names);
    return absent_from_site(
        run_, link, source,
        near.starts_with(language + "/") ? near.spelled(near.substr(language.size())) : "");
  }

  const Context& run_;
  Place configuration_;
  YamlValue settings_;
  std::vector<HugoMount> mounts_;
  Lazy<HugoContent> content_;
  LazyNameIndex near_pages_;
};

} // namespace

std::shared_ptr<const SiteModel> hugo_model(const Context& run, const Site& site,
                                            YamlValue settings, std::vector<HugoMount> mounts) {
  return std::make_shared<HugoModel>(run, site.configuration, std::move(settings),
                                     std::move(mounts));
}

} // namespace doclint::markdown
