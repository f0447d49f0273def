#include "rustdoc_heading.h"

#include "doclint/base/strings.h"
#include "doclint/base/unicode.h"

namespace doclint::markdown {

std::string rustdoc_heading_id(const Source& source, Pieces pieces) {
  std::string text;
  for (const Piece& piece : pieces) {
    const std::string_view written = piece.span.in(source.written());
    if (piece.kind == PieceKind::text) {
      // Rustdoc makes dashes of these, which an id drops.
      text += replace_all(replace_all(unescape(written), "---", ""), "--", "");
    } else if (piece.kind == PieceKind::code) {
      text += replace_all(written, "]", ""); // code holds no label
    }
  }
  std::string id;
  bool in_label = false; // of `[text][Item]`, which becomes a link
  for (std::size_t at = 0; at < text.size();) {
    const Character character = character_at(text, at);
    in_label = text[at] != ']' && (in_label || (text[at] == '[' && char_at(text, at - 1) == ']'));
    if (!in_label && is_blank(text[at])) {
      id += '-';
    } else if (!in_label && (is_alphanumeric(character.code) || contains("-_", text[at]))) {
      id += ascii_lower(std::string_view(text).substr(at, character.size));
    }
    at += character.size;
  }
  return id;
}

} // namespace doclint::markdown
