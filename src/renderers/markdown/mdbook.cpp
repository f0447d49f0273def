#include "generators.h"

namespace doclint::markdown {
namespace {

/// These add no page, and no anchor or definition other than through a tag in the page.
constexpr std::string_view passive_mdbook_preprocessors = "alerts index katex links mermaid toc";

} // namespace

std::optional<Site> mdbook_site(const Entry& mark) {
  const SettingsFile settings = read_settings(mark);
  const YamlValue& root = settings.root;
  const std::string& source = root["book"]["src"].text;
  Site site = site_at(settings.path, source.empty() ? "src" : source, {Generator::mdbook});
  site.generated_routes = ". 404 print toc";
  site.unknown_routes.reset();
  add_redirects(settings, root["output"]["html"]["redirect"], site);
  for (const YamlValue& preprocessor : root["preprocessor"].items) {
    if (!is_one_of(preprocessor.key, passive_mdbook_preprocessors)) {
      site.extensions.push_back(
          {preprocessor.key, {Reason::extension, settings.place_of(preprocessor)}});
    }
  }
  site.has_known_syntax = site.extensions.empty();
  site.has_bracket_math = find_nested(root["preprocessor"], "block-delimiter") != nullptr;
  doubt_if_unparsed(settings, site);
  return site;
}

} // namespace doclint::markdown
