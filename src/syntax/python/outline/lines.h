#pragma once

#include "doclint/base/span.h"

#include <optional>
#include <span>
#include <vector>

namespace doclint::python {

/// A token, as a view of the source.
struct Piece {
  enum class Kind : std::uint8_t { name, number, string, symbol };

  Kind kind;
  std::uint32_t depth; ///< of the brackets around it; a bracket stands outside its own pair
  std::string_view text;

  bool is_name() const { return kind == Kind::name; }
  bool is_string() const { return kind == Kind::string; }
};
using Pieces = std::span<const Piece>;

struct LogicalLine {
  std::vector<Piece> pieces;
  std::size_t indent = 0;
  std::vector<Span> comments; ///< from the end of the line before to the end of this one
};

/// Goes through the logical lines of Python source. Unlike the tokenizer of settings it keeps
/// indentation and comments, copies nothing, and follows the fields of format strings.
class LineReader {
public:
  explicit LineReader(std::string_view source, std::size_t start = 0)
      : source_(source), at_(start) {}

  /// False at the end or at an error, where `line` holds only comments.
  bool next(LogicalLine& line);
  const std::optional<std::uint32_t>& error_at() const { return error_at_; }

private:
  std::optional<Piece::Kind> skip_piece();
  bool skip_string(bool has_fields, std::size_t nesting);
  bool skip_field(std::size_t nesting);

  std::string_view source_;
  std::size_t at_;
  std::optional<std::uint32_t> error_at_;
};

/// The text between the quotes of a string literal.
std::string_view string_body(std::string_view literal);
/// The text of a piece, or "" past the end.
inline std::string_view text_at(Pieces pieces, std::size_t at) {
  return at < pieces.size() ? pieces[at].text : std::string_view();
}
/// Whether the pieces are string literals and nothing else, and so may be a docstring.
bool is_plain_string(Pieces pieces);

} // namespace doclint::python
