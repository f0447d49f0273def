#include "lexer.h"

#include "doclint/syntax/rust/comments.h"
#include "doclint/syntax/rust/outline.h"

namespace doclint {

std::vector<Span> rust_comment_spans(std::string_view source) {
  std::vector<Span> spans;
  rust::Lexer lexer(source);
  for (auto token = lexer.next(); token.kind != rust::TokenKind::end; token = lexer.next()) {
    if (token.kind == rust::TokenKind::comment || token.is_doc()) {
      spans.push_back(span_within(source, token.text));
    }
  }
  return spans;
}

std::vector<MappedText> rust_doc_texts(std::string_view source) {
  const rust::Outline outline = rust::parse_outline(source);
  std::vector<MappedText> texts;
  for (const rust::Item& item : outline.items) {
    std::vector<rust::DocPiece> pieces;
    for (const rust::Attribute& doc : outline.attributes_of(item)) {
      if (doc.kind == rust::AttributeKind::doc && doc.syntax != rust::DocSyntax::include &&
          doc.syntax != rust::DocSyntax::opaque) {
        pieces.push_back(
            {doc.text, span_within(source, doc.text).begin, doc.syntax, doc.continues});
      }
    }
    if (!pieces.empty()) {
      texts.push_back(rust::join_docs(pieces));
    }
  }
  return texts;
}

} // namespace doclint
