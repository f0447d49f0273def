#pragma once

#include "path_patterns.h"

namespace doclint::python {

/// Follows variables that hold the contents of files, as in `text = open("links.rst").read()`.
/// It must get the statements in order.
class FileTexts {
public:
  FileTexts(StringMap<std::vector<TextPiece>>& texts, const PathPatterns& paths)
      : texts_(texts), paths_(paths) {}

  void note(const Statement& statement);

private:
  std::optional<TextPiece> file_at(Tokens path) const;
  std::optional<TextPiece> file_opened_by(Tokens call) const;
  std::optional<TextPiece> piece_of(Tokens term) const;
  bool read_assignment(Tokens tokens);

  StringMap<std::vector<TextPiece>>& texts_;
  const PathPatterns& paths_;
  /// The statement before, if it is `with open(…) as name:` at the top level.
  Tokens opening_;
};

} // namespace doclint::python
