#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace doclint {

/// A kind of input file.
enum class Format : std::uint8_t {
  html,
  doxygen_xml,
  rust,
  rst,
  markdown,
  c_family,
  python,
  notebook, ///< spans index the text of its cells, and not the JSON around them
};

/// Whose rules a piece of text is rendered by. One file can hold several.
enum class Dialect : std::uint8_t { html, markdown, rustdoc, myst, rst, doxygen, doxygen_xml };

/// By extension, in any letter case. Every `.xml` file is `doxygen_xml` until it is opened.
std::optional<Format> format_of(std::string_view path);

/// Made by a generator: never edited, and traced to a source where possible.
constexpr bool is_built(Format format) {
  return format == Format::html || format == Format::doxygen_xml;
}

/// Its documentation stands in comments.
constexpr bool is_code(Format format) {
  return format == Format::rust || format == Format::c_family || format == Format::python;
}

} // namespace doclint
