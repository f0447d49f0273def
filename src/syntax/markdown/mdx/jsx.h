#pragma once

#include "doclint/syntax/markdown/mdx.h"

namespace doclint::markdown {

struct JsxTag {
  JsxElement element; ///< with an empty name for `<>`
  bool closes = false;
  std::size_t end = 0;
};

/// Finds where the JavaScript in one MDX file ends. Text that turns out to be something else is
/// read again as Markdown, so the reader gives up once it has wasted a few times the file's size.
class JsxReader {
public:
  explicit JsxReader(std::string_view text) : text_(text), patience_(8 * text.size()) {}

  /// The tag whose `<` stands at `begin`.
  std::optional<JsxTag> tag(std::size_t begin);
  /// The offset after the expression whose `{` stands at `begin`.
  std::optional<std::size_t> expression_end(std::size_t begin);
  /// The end of the `import` and `export` statements that start at `begin`.
  std::optional<std::size_t> module_end(std::size_t begin);
  /// The offset after the next `mark`.
  std::optional<std::size_t> after(std::string_view mark, std::size_t from);
  /// Counts text that was read in vain.
  std::nullopt_t waste(std::size_t begin, std::size_t end);
  bool has_given_up() const { return patience_ == 0; }

private:
  std::optional<std::size_t> read_attribute(std::size_t at, JsxElement& element);
  std::size_t skip_spaces(std::size_t at) const;

  std::string_view text_;
  std::size_t patience_;
};

} // namespace doclint::markdown
