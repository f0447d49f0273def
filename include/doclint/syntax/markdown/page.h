#pragma once

#include "doclint/core/sink.h"
#include "doclint/syntax/markdown/flavor.h"

#include <optional>
#include <string>
#include <vector>

namespace doclint {

/// Markup outside code that a generator, or an extension of it, replaces by other text.
struct Insertion {
  enum class Kind : std::uint8_t {
    tag,     ///< a template tag or directive that starts a line
    heading, ///< a heading whose id depends on a tag in it, or on a transliteration
    element, ///< the start tag of a component, or an HTML comment
  };
  Kind kind;
  Span span; ///< for a tag, up to the end of its line
};

/// What is known of a page once all of it is read.
struct MarkdownOutline {
  /// The labels of its link definitions.
  std::vector<std::string> labels;
  /// In the order of the text. A page that could not be parsed has a tag at its start.
  std::vector<Insertion> insertions{};
  /// It holds template tags or other syntax that was not written for GitHub.
  bool has_generator_syntax = false;

  /// Where the first insertion other than an element stands.
  std::optional<std::uint32_t> first_insertion() const;
};

/// `parse_markdown` for a whole file. It also reports a footnote that is not defined, as a `name`
/// with the role "footnote", and what a generator's tags name, in code too:
///
/// | Role | Kind | Tag |
/// |---|---|---|
/// | "include" | resource | mdBook's `{{#include}}`, Jekyll's `{% include_relative %}` |
/// | "snippet" | resource | MkDocs' `--8<--` |
/// | "ref" | link | Hugo's `ref` and `relref` |
/// | "link_tag", "post_url" | link | Jekyll's `{% link %}` and `{% post_url %}` |
/// | "site_url" | link | Jekyll's `relative_url`, `absolute_url` and `{{ site.baseurl }}/…` |
///
/// An include's target keeps the `:name` of a section. A link's target and span take in a
/// `#fragment` that follows the tag.
MarkdownOutline parse_markdown_page(std::string_view text, MarkdownFlavor flavor, Sink& sink);
/// The same for a part of a file that is rendered by itself, as a notebook's cell is.
MarkdownOutline parse_markdown_page(const MappedText& page, MarkdownFlavor flavor, Sink& sink);

} // namespace doclint
