#include "generators.h"

namespace doclint::markdown {
namespace {

/// VitePress is configured by a script, which is searched and not parsed.
void read_vitepress_script(const Entry& file, Site& site) {
  const std::string script = file.files().try_read_text(file.path()).value_or("");
  if (const std::size_t at = std::min(script.find("rewrites"), script.find("srcDir")); at != npos) {
    site.unknown_routes =
        Doubt{Reason::unknown_route, {file.path(), static_cast<std::uint32_t>(at)}};
  }
  site.flavor.any_heading_ids = site.flavor.any_heading_ids || contains(script, "slugify");
  // `md.use(plugin)` extends markdown-it.
  site.has_known_syntax = site.has_known_syntax && !contains(script, ".use(");
}

} // namespace

std::optional<Site> vitepress_site(const Entry& mark) {
  if (!mark.is_directory()) {
    return std::nullopt;
  }
  Site site = site_at(mark.path(), ".", {Generator::vitepress});
  site.unknown_routes.reset();
  site.has_known_syntax = true;
  const Entry* folder = mark.child("config");
  for (const Entry& file : (folder != nullptr ? *folder : mark).children()) {
    if (file.is_file()) {
      read_vitepress_script(file, site);
    }
  }
  site.unknown_root = site.unknown_routes;
  return site;
}

} // namespace doclint::markdown
