#include "host_redirects.h"

#include "doclint/base/paths.h"
#include "doclint/links/redirect_list.h"

namespace doclint::markdown {

std::vector<HostRedirect> host_redirects(const FileTree& tree, const std::string& directory,
                                         std::vector<std::string> static_directories) {
  std::vector<HostRedirect> redirects;
  const auto add_file = [&](const std::string& path) {
    const Entry* file = tree.find(path);
    for (const Redirect& rule : file != nullptr ? read_redirects(*file) : std::vector<Redirect>{}) {
      if (rule.names_a_page()) {
        redirects.push_back({rule.from, {path, 0, rule.line}});
      }
    }
  };
  static_directories.push_back(directory);
  for (const std::string& holder : static_directories) {
    add_file(holder + "/_redirects");
    // Some sites add rules to a `_redirects.base` as they are built.
    add_file(holder + "/_redirects.base");
  }
  for (const char* name : {"netlify.toml", "vercel.json"}) {
    if (const std::string top = tree.directory_holding(name, directory); !top.empty()) {
      add_file(join_path(top, name));
    }
  }
  return redirects;
}

} // namespace doclint::markdown
