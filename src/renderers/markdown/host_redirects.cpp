#include "host_redirects.h"

#include "settings_file.h"

#include "doclint/base/paths.h"

namespace doclint::markdown {

std::vector<HostRedirect> host_redirects(const FileTree& tree, const std::string& directory,
                                         std::vector<std::string> static_directories) {
  std::vector<HostRedirect> redirects;
  const auto add = [&](std::string_view from, Place place) {
    // A rule for every address is the page for those that are not found.
    if (from.starts_with('/') && from.find_first_of("*:(") != 1) {
      redirects.push_back({std::string(from), std::move(place)});
    }
  };
  static_directories.push_back(directory);
  for (const std::string& holder : static_directories) {
    // Some sites add rules to a `_redirects.base` as they are built.
    for (const char* name : {"/_redirects", "/_redirects.base"}) {
      const std::string path = holder + name;
      const std::string text =
          tree.is_file(path) ? tree.files().try_read_text(path).value_or("") : "";
      for (const std::string_view line : split(text, '\n')) {
        if (!trim(line).ends_with(" 404")) {
          add(line.substr(0, line.find_first_of(" \t")), {path, span_within(text, line).begin});
        }
      }
    }
  }
  for (const auto& [name, key] : {std::pair{"netlify.toml", "from"}, {"vercel.json", "source"}}) {
    if (const std::string top = tree.directory_holding(name, directory); !top.empty()) {
      const SettingsFile settings = read_settings(*tree.find(join_path(top, name)));
      for (const YamlValue& rule : settings.root["redirects"].items) {
        add(rule[key].text, settings.place_of(rule));
      }
    }
  }
  return redirects;
}

} // namespace doclint::markdown
