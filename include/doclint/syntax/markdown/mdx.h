#pragma once

#include "doclint/base/strings.h"
#include "doclint/syntax/javascript/value.h"
#include "doclint/syntax/markdown/page.h"

namespace doclint {

inline bool is_mdx_file(std::string_view path) { return ends_ignoring_case(path, ".mdx"); }

struct JsxAttribute {
  enum class Kind : std::uint8_t {
    literal,  ///< `a="x"`, `a={'x'}`
    required, ///< `a={require('x').default}`
    computed,
  };

  std::string_view name;
  std::string_view value; ///< without quotes or braces
  Kind kind = Kind::literal;
};

/// An opening tag.
struct JsxElement {
  std::string_view name;
  std::vector<JsxAttribute> attributes{};

  bool is_component() const { return name.front() < 'a' || name.find('.') != std::string::npos; }
};

/// An MDX file taken apart. Views point into the file.
struct MdxParts {
  /// The file with all that is not Markdown overwritten, so that offsets stay.
  std::string markdown;
  std::vector<JsxElement> elements{};
  std::vector<JsImport> imports{};
  /// `{/* */}` and `<!-- -->`, with their delimiters.
  std::vector<Span> comments{};
  std::vector<Span> code_blocks{};
  /// The first expression in a heading, whose id then depends on its value.
  std::optional<std::uint32_t> computed_heading{};
};

/// What is not well formed stays Markdown.
MdxParts split_mdx(std::string_view text);

/// `parse_markdown_page` for MDX. Each `href`, `to` and `src` is a link with its element's name as
/// `role`, and a document or picture that is imported by its path is a `resource` with the role
/// "import". An imported document is an insertion where the page shows it.
MarkdownOutline parse_mdx_page(std::string_view text, MarkdownFlavor flavor, Sink& sink);

} // namespace doclint
