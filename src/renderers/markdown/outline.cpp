#include "outline.h"

#include "includes.h"
#include "settings_file.h"
#include "site_model.h"

#include "doclint/base/paths.h"

#include <algorithm>

namespace doclint::markdown {
namespace {

/// Whether its front matter keeps it out of the navigation, or has a list of tags lead to it.
bool needs_no_link(const std::string& page, std::string_view text) {
  const YamlValue front = read_front_matter(page, text).root;
  return without_extension(file_name_of(page)) == "404" || is_true(front["orphan"]) ||
         is_true(front["unlisted"]) || is_true(front["draft"]) || !front["tags"].is_null() ||
         front["layout"].text == "home";
}

Outline empty_outline(const Context& run, const Site& site) {
  Outline outline{
      .format = Format::markdown, .extent = site.contents, .picture_directories = site.contents};
  const Generator generator = site.flavor.generator;
  // The last of their contents is the whole project, which may be a program's too.
  if (generator == Generator::docusaurus || generator == Generator::starlight ||
      generator == Generator::vitepress) {
    outline.picture_directories.pop_back();
  }
  for (const std::string& directory : site.static_directories) {
    outline.picture_directories.push_back(directory);
    outline.extent.push_back(directory);
  }
  if (generator == Generator::zola) { // `resize_image` writes there
    outline.other_directories.push_back(site.directory + "/static/processed_images");
  }
  outline.extent.push_back(site.configuration.path);
  std::erase_if(outline.extent, [&](const std::string& path) { return !run.tree().exists(path); });
  outline.roots = site.appended;
  outline.machinery = site.contents;
  outline.machinery.push_back(site.configuration.path);
  for (const std::string& directory : site.template_directories) {
    outline.machinery.push_back(join_path(site.directory, directory));
  }
  for (const SiteExtension& extension : site.extensions) {
    if (extension.name.ends_with(".py")) {
      outline.machinery.push_back(join_path(site.directory, extension.name));
    }
  }
  return outline;
}

void add_page(const Context& run, const Site& site, const std::string& page, std::string_view text,
              Outline& outline) {
  const Generator generator = site.flavor.generator;
  const std::string_view name = without_extension(file_name_of(page));
  // Their templates can list the pictures beside such a page.
  if ((generator == Generator::hugo || generator == Generator::zola) &&
      is_one_of(name.substr(0, name.find('.')), "_index index")) {
    for (const Entry& file : run.tree().find(parent_of(page))->children()) {
      if (file.is_file() || !name.starts_with('_')) {
        outline.other_directories.push_back(file.path());
      }
    }
  }
  switch (site.model->listing_of(page)) {
  case Listing::automatic:
    outline.roots.push_back(page);
    break;
  case Listing::by_hand:
    if (needs_no_link(page, text)) {
      outline.roots.push_back(page);
    } else if (run.shared<Includes>().includer_of(page, site) == nullptr) {
      outline.pages.push_back(page);
    }
    break;
  case Listing::no_page:
    break;
  }
}

} // namespace

void outline_sites(const Context& run, const Sites& sites, std::span<const Input> inputs,
                   std::vector<Outline>& outlines) {
  std::map<const Site*, std::size_t> numbers;
  for (const Input& input : inputs) {
    const std::string page = input.path();
    const std::optional<std::string> text =
        is_code(input.format) ? std::nullopt : run.files().try_read_text(page);
    const Site* site = text ? sites.site_of(page, *text) : nullptr;
    if (site == nullptr || !site->model) {
      continue;
    }
    const auto [number, is_new] = numbers.emplace(site, outlines.size());
    if (is_new) {
      outlines.push_back(empty_outline(run, *site));
    }
    add_page(run, *site, page, *text, outlines[number->second]);
  }
}

} // namespace doclint::markdown
