#pragma once

#include "doclint/base/strings.h"
#include "doclint/core/link.h"
#include "doclint/syntax/markdown/flavor.h"

#include <optional>
#include <string>
#include <vector>

namespace doclint::markdown {

/// A document made ready for md4c 0.4.8, which knows no front matter or footnotes, finds fewer
/// tables than GitHub does, and gives no position for a destination with an escape in it.
/// One offset means the same place in `written` and in `masked`.
class Source {
public:
  /// `markdown` must outlive this object.
  Source(const MappedText& markdown, Dialect dialect, MarkdownFlavor flavor);

  Dialect dialect() const { return dialect_; }
  MarkdownFlavor flavor() const { return flavor_; }
  /// The document, with the few insertions that `repair_blocks` makes.
  const MappedText& mapped() const { return repaired_ ? *repaired_ : original_; }
  std::string_view written() const { return mapped().text(); }
  /// What md4c reads. It holds no entity and no escaped bracket, and ends with a newline.
  std::string_view masked() const { return masked_; }
  /// The labels of the footnotes that are defined, each with its `^`.
  const std::vector<Span>& footnotes() const { return footnotes_; }

  /// A link whose target stands at `span`, as yet with no fix.
  Link link(LinkKind kind, std::string target, Span span) const;
  /// Offers `whole` to a fix.
  void allow_edit(Link& link, Span whole) const;

private:
  const MappedText& original_;
  std::optional<MappedText> repaired_;
  std::string masked_;
  std::vector<Span> footnotes_;
  Dialect dialect_;
  MarkdownFlavor flavor_;
};

/// Inserts the dashes and blank lines that make md4c see GitHub's blocks. Empty if none is needed.
std::optional<MappedText> repair_blocks(const MappedText& markdown);

/// Overwrites what md4c would misread in `text`, which ends with a newline. Returns the labels of
/// the footnotes that it defines.
std::vector<Span> mask(std::string& text, Dialect dialect, Generator generator);

/// What a backslash can escape.
constexpr bool is_punctuation(char c) { return c > ' ' && c < '\x7f' && !is_alnum(c); }

/// How many bytes at the start of `line` are indentation, quote marks and list marks.
std::size_t container_prefix(std::string_view line);

/// Resolves backslash escapes and entities.
std::string unescape(std::string_view text);

} // namespace doclint::markdown
