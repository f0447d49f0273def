#include "site.h"

#include "doclint/base/paths.h"
#include "doclint/core/format.h"

#include <algorithm>

namespace doclint::markdown {

std::string_view Site::content_holding(std::string_view path) const {
  const auto content = std::ranges::find_if(
      contents, [&](const std::string& candidate) { return is_within(path, candidate); });
  return content != contents.end() ? std::string_view(*content) : std::string_view();
}

std::optional<Doubt> Site::added_pages(std::string_view path) const {
  const auto extension = std::ranges::find_if(extensions, &SiteExtension::may_add_pages);
  return extension != extensions.end() ? extension->doubt : hook_naming(path);
}

std::optional<Doubt> Site::added_names() const {
  const auto extension = std::ranges::find_if(extensions, &SiteExtension::may_edit_pages);
  return extension != extensions.end() ? std::optional(extension->doubt) : std::nullopt;
}

std::optional<Doubt> Site::converts_notebooks() const {
  const auto plugin = std::ranges::find_if(extensions, [](const SiteExtension& extension) {
    return is_one_of(extension.name, "ipynb mknotebooks");
  });
  return plugin != extensions.end() ? std::optional(plugin->doubt) : std::nullopt;
}

std::optional<Doubt> Site::hook_naming(std::string_view path) const {
  const auto hook = std::ranges::find_if(extensions, [&](const SiteExtension& extension) {
    return extension.named_files.contains(file_name_of(path));
  });
  return hook != extensions.end() ? std::optional(hook->doubt) : std::nullopt;
}

std::string route_of(std::string_view path) {
  if (format_of(path) == Format::markdown || format_of(path) == Format::html) {
    path = without_extension(path);
  }
  return join_path("/", file_name_of(path) == "index" ? parent_of(path) : path);
}

} // namespace doclint::markdown
