#pragma once

#include "doclint/core/finding.h"
#include "protocol.h"

namespace doclint::lsp {

/// Empty for a URI that names no file of this machine.
std::string path_of_uri(const Json& uri);
std::string uri_of_path(std::string_view path);

/// What the columns of the protocol count.
enum class Encoding : std::uint8_t { utf8, utf16, utf32 };

/// Applies one change of `textDocument/didChange`.
void apply_change(std::string& bytes, const Json& change, Encoding encoding);

/// A file's text as parsers get it, which turns offsets into the editor's positions and back.
class EditorText {
public:
  /// `bytes` are as the editor has them, so a byte order mark takes up a column.
  EditorText(std::string bytes, Encoding encoding);
  EditorText(const EditorText&) = delete;
  EditorText& operator=(const EditorText&) = delete;

  const std::string& text() const { return text_; }
  const LineIndex& lines() const { return lines_; }
  /// A position past the end of its line or of the text stands at that end.
  std::size_t offset_of(const Json& position) const;
  Json range_of(Span span) const;
  /// For what the engine located, whose spans may index a text with other line ends.
  Json range_of(Position begin, Position end) const;
  /// As `TextEdit`s, with the file's own line ends.
  Json edits_of(const std::vector<Edit>& edits) const;

private:
  Json position_of(Position position) const;

  Encoding encoding_;
  std::size_t mark_units_; ///< of a byte order mark
  std::string line_end_;
  std::string text_;
  LineIndex lines_;
  // Counting on from the last answer keeps many positions on one long line linear.
  mutable Position last_;
  mutable std::size_t last_offset_ = 0;
  mutable std::size_t last_units_ = 0;
};

} // namespace doclint::lsp
