#pragma once

#include <cstdint>

namespace doclint {

/// What turns a Markdown file into a page.
enum class Generator : std::uint8_t {
  github,
  mdbook,
  mkdocs,
  vitepress,
  jekyll,
  hugo,
  zola,
  docusaurus,
  starlight,
  other
};

/// The `slugify` function that Python-Markdown's `toc` extension is given.
enum class Slugify : std::uint8_t { ascii, unicode, pymdownx, pymdownx_lower };

/// Who gives the headings in a notebook's cells their ids.
enum class CellIds : std::uint8_t { none, jupyter, mkdocs_jupyter };

struct MarkdownFlavor {
  Generator generator = Generator::github;
  /// How heading ids are made is not known, so a heading gets those of every generator.
  bool any_heading_ids = false;
  Slugify slugify = Slugify::ascii;
  /// What stands between the words of a heading's id in MkDocs.
  char id_separator = '-';
  /// MDX has no indented code and no HTML blocks.
  bool is_mdx = false;
  CellIds cell_ids = CellIds::none;

  bool is_site() const { return generator != Generator::github; }
};

} // namespace doclint
