#include "doclint/links/template_directories.h"

#include "doclint/base/strings.h"

#include <algorithm>

namespace doclint {

bool is_in_template_directory(std::string_view path) {
  return std::ranges::any_of(split(path, '/'), [](std::string_view part) {
    return is_one_of(part, "templates _templates template layouts _layouts _includes partials "
                           "theme themes _theme _themes overrides views");
  });
}

} // namespace doclint
