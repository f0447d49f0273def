#include "site_map.h"

#include "doclint/base/glob.h"
#include "doclint/base/paths.h"
#include "doclint/base/url.h"

#include <re2/re2.h>

#include <algorithm>

namespace doclint::markdown {
namespace {

/// Past this many patterns, they are taken to cover every address.
constexpr std::size_t most_open_routes = 2000;

} // namespace

void SiteMap::add_route(const std::string& url, const std::string& file) {
  routes.emplace(route_key(url), file);
  // `a.md` and `a/index.md` may both exist.
  if (url.ends_with('/')) {
    routes.emplace(url, file);
  }
}

void SiteMap::add_page(const std::string& file, PageAddress address) {
  add_route(address.url, file);
  pages.emplace(file, std::move(address));
}

void SiteMap::add_redirect(std::string_view from, Place cause) {
  const Doubt doubt{Reason::redirect, std::move(cause)};
  if (from.find_first_of(":*[(") == npos) {
    redirects.emplace(route_key(percent_decode(from)), doubt);
  } else if (open_routes.size() < most_open_routes) {
    open_routes.push_back({std::string(from), doubt});
  } else {
    keep_first(unknown_routes, doubt);
  }
}

void SiteMap::add_plugin(const JsValue& plugin, const ConfigScripts& scripts) {
  const std::optional<Doubt> doubt = scripts.doubt_of_plugin(plugin);
  keep_first(added_pages, doubt);
  std::vector<const JsValue*> waiting{&plugin_options(plugin)};
  while (doubt && !waiting.empty()) {
    const JsValue& option = *waiting.back();
    waiting.pop_back();
    for (const JsValue& item : option.items) {
      waiting.push_back(&item);
    }
    if (!option.is_string() || route_key(option.text) == "/") {
      continue;
    }
    if (is_one_of(option.key, "base prefix route routeBasePath")) {
      open_routes.push_back({join_url(option.text, "*"), *doubt});
    } else if (is_one_of(option.key, "out outDir output outputDir")) {
      written_directories.emplace_back(join_path(directory, option.text), *doubt);
    }
  }
}

std::optional<Doubt> SiteMap::doubt_of_file(const Context& run, const std::string& path) const {
  if (std::optional<Doubt> ignored = built_later(run.tree(), path)) {
    return ignored;
  }
  for (const auto& [written, doubt] : written_directories) {
    if (is_within(path, written)) {
      return doubt;
    }
  }
  return std::nullopt;
}

void SiteMap::set_address(const JsValue& url, const JsValue& base_path,
                          const ConfigScripts& scripts) {
  // `preview || "https://…"` gives the address of the real site last.
  const bool has_fallback = url.is(JsValue::Kind::choice) && !url.items.empty() &&
                            std::ranges::count_if(url.items, &JsValue::is_string) == 1;
  const std::string written = (has_fallback ? url.items.back() : url).string_or("");
  origin = written.substr(0, written.size() - split_url(written).path.size());
  base = join_url("/", base_path.string_or("") + "/");
  unknown_base = scripts.doubt_of(base_path);
}

void SiteMap::add_setting_link(const JsValue& value, const ConfigScripts& scripts,
                               std::optional<Resolution> resolution) {
  if (value.is_string() && !value.text.empty()) {
    if (value.text.starts_with('#')) {
      resolution = unjudged({Reason::unknown_page, the_link_itself});
    }
    setting_links.push_back({scripts.path_of(value),
                             {.dialect = Dialect::markdown,
                              .target = value.text,
                              .span = value.span,
                              .whole = value.span,
                              .role = "setting"},
                             std::move(resolution)});
  }
}

const Section* SiteMap::section_holding(std::string_view file) const {
  if (const auto page = pages.find(file); page != pages.end()) {
    return &sections[page->second.section];
  }
  const auto section = std::ranges::find_if(sections, [&](const Section& candidate) {
    return is_within(file, candidate.directories.front());
  });
  return section != sections.end() ? &*section : nullptr;
}

std::string route_key(std::string_view url) {
  const std::string path = join_path("/", url);
  const std::string_view name = file_name_of(path);
  return name == "index" || name == "index.html" ? std::string(parent_of(path)) : path;
}

std::string join_url(std::string_view top, std::string_view path) {
  std::string url = join_path(join_path("/", top), "./" + std::string(path));
  const bool is_directory = path.empty() || path.ends_with('/') || path == "." || path == ".." ||
                            path.ends_with("/.") || path.ends_with("/..");
  return is_directory && url != "/" ? url + "/" : url;
}

bool matches_route(std::string_view pattern, std::string_view key) {
  const std::vector<std::string_view> segments = split(key, '/');
  const std::string whole = route_key(pattern);
  std::size_t index = 0;
  for (const std::string_view wanted : split(whole, '/')) {
    const std::string_view segment = index < segments.size() ? segments[index] : "";
    const std::size_t wild = wanted.find_first_of(":*[(");
    if (wild == npos ? segment != wanted : !segment.starts_with(wanted.substr(0, wild))) {
      return false;
    }
    const std::string_view ending = wanted.substr(wanted.find_last_of("*])") + 1);
    if (wanted.find_first_of("*+") != npos || contains(wanted, "[...")) {
      return key.ends_with(ending) || ending == wanted;
    }
    if (wild != npos && ending != wanted && !segment.ends_with(ending)) {
      return false;
    }
    ++index;
  }
  return index == segments.size();
}

std::vector<std::string> files_under(const Context& run, const std::string& directory,
                                     std::string_view extensions) {
  const FileTree& tree = run.tree();
  std::vector<std::string> files;
  if (!lies_in_checkout(run, directory)) {
    return files;
  }
  StringSet followed{tree.real_path(directory)};
  std::vector<const Entry*> waiting{tree.find(directory)};
  while (!waiting.empty() && waiting.back() != nullptr) {
    const Entry& folder = *waiting.back();
    waiting.pop_back();
    for (const Entry& entry : folder.children()) {
      if (entry.name().starts_with('.') || entry.name() == "node_modules") {
        continue;
      }
      if (entry.is_file() && is_one_of(extension_of(entry.name()), extensions)) {
        files.push_back(relative_path(entry.path(), directory));
      } else if (entry.is_directory() &&
                 (!entry.is_symlink() || (lies_in_checkout(run, entry.path()) &&
                                          !is_within(directory, tree.real_path(entry.path())) &&
                                          followed.insert(tree.real_path(entry.path())).second))) {
        waiting.push_back(&entry);
      }
    }
  }
  std::ranges::sort(files);
  return files;
}

bool is_for_repository(std::string_view file) {
  return std::ranges::none_of(without_extension(file_name_of(file)), is_lower);
}

void erase_matching(std::vector<std::string>& paths, const JsValue& list) {
  for (const JsValue* glob : elements_of(list)) {
    const std::string_view text = glob->text;
    const auto regex = regex_of_glob(text.substr(text.starts_with("./") ? 2 : 0), GlobSyntax::git);
    if (glob->is_string() && regex) {
      const RE2 pattern(*regex, RE2::Quiet);
      std::erase_if(paths, [&](const std::string& path) { return RE2::FullMatch(path, pattern); });
    }
  }
}

Resolution dead_unless_written(const Context& run, const std::optional<Doubt>& doubt,
                               Problem missing, std::string_view written) {
  Resolution resolution = dead_unless_supplied(doubt, std::move(missing), written);
  return resolution.is_unjudged() && doubt && doubt->reason == Reason::build_output &&
                 !run.settings().generated
             ? unjudged(*doubt)
             : resolution;
}

void keep_first(std::optional<Doubt>& doubt, std::optional<Doubt> other) {
  if (!doubt) {
    doubt = std::move(other);
  }
}

} // namespace doclint::markdown
