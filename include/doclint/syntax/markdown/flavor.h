#pragma once

#include <cstdint>

namespace doclint {

/// What turns a Markdown file into a page.
enum class Generator : std::uint8_t { github, mdbook, mkdocs, vitepress, jekyll, other };

struct MarkdownFlavor {
  Generator generator = Generator::github;
  /// How heading ids are made is not known, so a heading gets those of every generator.
  bool any_heading_ids = false;

  bool is_site() const { return generator != Generator::github; }
};

} // namespace doclint
