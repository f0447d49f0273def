#include "file_texts.h"

namespace doclint::python {

std::optional<TextPiece> FileTexts::file_at(Tokens path) const {
  const std::vector<std::string> patterns = paths_.of(path);
  return patterns.size() == 1 && !contains(patterns.front(), '*')
             ? std::optional(TextPiece{patterns.front(), true})
             : std::nullopt;
}

std::optional<TextPiece> FileTexts::file_opened_by(Tokens call) const {
  Tokens callee;
  const std::vector<Tokens> arguments = last_arguments(call, callee);
  return callee.size() == 1 && callee[0].is("open") && !arguments.empty() ? file_at(arguments[0])
                                                                          : std::nullopt;
}

std::optional<TextPiece> FileTexts::piece_of(Tokens term) const {
  if (term.size() == 1 && term[0].kind == Token::Kind::string) {
    return TextPiece{term[0].text};
  }
  Tokens callee;
  const std::vector<Tokens> arguments = last_arguments(term, callee);
  if (callee.size() < 3 || callee.size() == term.size() || split_at(callee, "if").size() > 1) {
    return std::nullopt;
  }
  const Tokens object = callee.first(callee.size() - 2);
  if (callee.back().is("read_text")) {
    return file_at(object);
  }
  if (!callee.back().is("read") || !arguments.empty()) {
    return std::nullopt;
  }
  const bool is_opened =
      object.size() == 1 && !opening_.empty() && opening_.last(2)[0].is(object[0].text);
  return file_opened_by(is_opened ? split_at(opening_.subspan(1), "as").front() : object);
}

bool FileTexts::read_assignment(Tokens tokens) {
  if (tokens.size() < 3 ||
      !(tokens[1].is("=") || (tokens[1].is("+=") && texts_.contains(tokens[0].text)))) {
    return false;
  }
  std::vector<TextPiece> pieces;
  for (const Tokens term : split_at(tokens.subspan(2), "+")) {
    std::optional<TextPiece> piece = piece_of(term);
    if (!piece) {
      return false;
    }
    pieces.push_back(std::move(*piece));
  }
  std::vector<TextPiece>& text = texts_[tokens[0].text];
  if (tokens[1].is("=")) {
    text.clear();
  }
  text.insert(text.end(), pieces.begin(), pieces.end());
  return true;
}

void FileTexts::note(const Statement& statement) {
  const Tokens tokens = statement.tokens;
  const bool always_runs = !statement.is_nested || !opening_.empty();
  // Any other mention of a variable may change it.
  if (!always_runs || !read_assignment(tokens)) {
    for (const Token& token : tokens) {
      texts_.erase(token.text);
    }
  }
  const bool opens = !statement.is_nested && tokens[0].is("with") && tokens.back().is(":") &&
                     split_at(tokens, "as").size() == 2;
  opening_ = opens ? tokens : Tokens();
}

} // namespace doclint::python
