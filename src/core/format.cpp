#include "doclint/core/format.h"

#include "doclint/base/paths.h"
#include "doclint/base/strings.h"

#include <array>

namespace doclint {

std::optional<Format> format_of(std::string_view path) {
  static constexpr std::array<std::pair<Format, std::string_view>, 7> extensions{{
      {Format::html, ".html .htm .xhtml"},
      {Format::doxygen_xml, ".xml"},
      {Format::rust, ".rs"},
      {Format::rst, ".rst"},
      {Format::markdown, ".md .markdown .mdx"},
      {Format::notebook, ".ipynb"},
      {Format::c_family, ".h .hh .hpp .hxx .c .cc .cpp .cxx .cu .cuh .inl .dox"},
  }};
  const std::string extension = ascii_lower(extension_of(path));
  for (const auto& [format, known] : extensions) {
    if (is_one_of(extension, known)) {
      return format;
    }
  }
  return std::nullopt;
}

} // namespace doclint
