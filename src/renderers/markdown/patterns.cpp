#include "patterns.h"

#include "doclint/base/paths.h"
#include "doclint/base/strings.h"
#include "doclint/base/url.h"

namespace doclint::markdown {
namespace {

constexpr std::string_view pattern_directories =
    "_includes _layouts _partials _snippets _templates archetypes includes issue_template partials "
    "pull_request_template snippets";

bool is_pattern_name(std::string_view stem) {
  return stem == "template" || is_one_of(extension_of(stem), ".in .template .tmpl .tpl") ||
         stem.ends_with("-template") || stem.ends_with("_template");
}

} // namespace

bool is_pattern(std::string_view path) {
  const std::string lower = ascii_lower(path);
  bool is_in_manual = false;
  for (const std::string_view part : split(lower, '/')) {
    // A manual may have a chapter about templates.
    if (is_one_of(part, pattern_directories) ||
        (!is_in_manual && is_one_of(part, "template templates"))) {
      return true;
    }
    is_in_manual = is_in_manual || is_one_of(part, "content doc docs");
  }
  return has_template_syntax(path) || is_pattern_name(without_extension(file_name_of(lower)));
}

} // namespace doclint::markdown
