#include "docusaurus_sidebars.h"

#include "../settings_file.h"
#include "docusaurus_names.h"

#include "doclint/base/paths.h"
#include "doclint/base/slugs.h"

#include <fmt/core.h>

#include <utility>

namespace doclint::markdown {
namespace {

void add_category_page(const DocsVersion& version, const std::string& slug, std::string_view label,
                       SiteMap& map) {
  std::string url = join_url(version.url, slug.empty() ? "category/" + github_slug(label) : slug);
  map.add_route(url, "");
  // Categories with the same label are numbered.
  if (slug.empty()) {
    map.open_routes.push_back({url + "-:number", {Reason::unknown_route, {map.configuration}}});
  }
}

struct SidebarReader {
  const Context& run;
  const DocsVersion& version;
  bool checks;
  ConfigScripts& scripts;
  SiteMap& map;
  std::optional<NameIndex> near_ids{};
  bool has_computed_part = false;

  void read(const JsValue& items) {
    note_computed(items);
    for (const JsValue* item : elements_of(items)) {
      note_computed(*item);
      if (item->is_string()) {
        check_id(*item);
      } else if (item->is(JsValue::Kind::array)) {
        read(*item);
      } else if (item->is(JsValue::Kind::object)) {
        read_object(*item);
      }
    }
  }

  void note_computed(const JsValue& value) {
    if ((value.is_computed() || value.is_open) && !std::exchange(has_computed_part, true)) {
      map.open_routes.push_back({join_url(version.url, "category/*"),
                                 {Reason::computed_setting, scripts.place_of(value)}});
    }
  }

  void read_object(const JsValue& item) {
    const std::string type = item["type"].string_or("");
    if (item["type"].is_absent() && !item.is_open) { // labels, each with its items
      for (const JsValue& category : item.items) {
        if (!category.is_string()) {
          read(category);
        }
      }
    } else if (type == "doc" || type == "ref") {
      check_id(item["id"]);
    } else if (type == "link" && checks) {
      map.add_setting_link(item["href"], scripts);
    } else if (type == "category") {
      const JsValue& link = item["link"];
      if (link["type"].text == "generated-index") {
        note_computed(item["label"]);
        add_category_page(version, link["slug"].string_or(""), item["label"].text, map);
      }
      check_id(link["id"]);
      read(item["items"]);
    }
  }

  void check_id(const JsValue& id) {
    if (!checks || !id.is_string()) {
      return;
    }
    // Older versions were cut with their name before each id.
    const std::string prefix = std::string(file_name_of(version.directory)) + "/";
    const std::string name = id.text.substr(id.text.starts_with(prefix) ? prefix.size() : 0);
    if (const auto doc = version.files_by_id.find(name); doc != version.files_by_id.end()) {
      map.add_setting_link(id, scripts, holds({doc->second}));
      return;
    }
    if (!near_ids) {
      std::vector<std::string> ids;
      ids.reserve(version.files_by_id.size());
      for (const auto& [known, file] : version.files_by_id) {
        ids.push_back(known);
      }
      near_ids.emplace(std::move(ids));
    }
    const std::string path = join_path(version.directory, "./" + name + ".md");
    std::optional<Doubt> doubt = map.doubt_of_file(run, path);
    keep_first(doubt, map.unknown_routes);
    map.add_setting_link(
        id, scripts,
        dead_unless_written(run, doubt,
                            {.fault = Fault::missing_file,
                             .message = fmt::format("no document has the id \"{}\"", id.text),
                             .suggestion = near_ids->nearest(name),
                             .path = path},
                            name));
  }
};

} // namespace

void read_docusaurus_sidebars(const Context& run, const Entry& file, const DocsVersion& version,
                              bool checks, ConfigScripts& scripts, SiteMap& map) {
  SidebarReader{run, version, checks, scripts, map}.read(scripts.value_of(file));
}

void read_docusaurus_categories(const Context& run, const DocsVersion& version, SiteMap& map) {
  for (const std::string& name : files_under(run, version.directory, ".json .yaml .yml")) {
    if (without_extension(file_name_of(name)) != "_category_") {
      continue;
    }
    const Entry& file = *run.tree().find(join_path(version.directory, name));
    const YamlValue category = read_settings(file).root;
    if (category["link"]["type"].text == "generated-index") {
      add_category_page(version, category["link"]["slug"].text,
                        category["label"].is_null() ? without_number_prefix(file.parent()->name())
                                                    : std::string_view(category["label"].text),
                        map);
    }
  }
}

} // namespace doclint::markdown
