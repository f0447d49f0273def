#include "templates.h"

#include "doclint/base/paths.h"
#include "doclint/base/strings.h"
#include "doclint/base/url.h"
#include "doclint/fs/projects.h"

namespace doclint::markdown {
namespace {

constexpr std::string_view template_and_partial_directories =
    "_includes _layouts _partials _shortcodes _snippets _templates archetypes issue_template "
    "pull_request_template";

bool is_template_name(std::string_view stem) {
  return stem == "template" || is_one_of(extension_of(stem), ".in .template .tmpl .tpl") ||
         stem.ends_with("-template") || stem.ends_with("_template");
}

} // namespace

bool is_template(std::string_view path) {
  const std::string lower = ascii_lower(path);
  bool is_in_manual = false;
  for (const std::string_view part : split(lower, '/')) {
    // A manual may have a chapter about templates.
    if (is_one_of(part, template_and_partial_directories) ||
        (!is_in_manual && is_one_of(part, "template templates"))) {
      return true;
    }
    is_in_manual = is_in_manual || part == "content" || is_docs_directory(part);
  }
  return has_template_syntax(path) || is_template_name(without_extension(file_name_of(lower)));
}

} // namespace doclint::markdown
