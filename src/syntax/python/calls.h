#pragma once

#include "file_texts.h"

namespace doclint::python {

/// Adds calls, definitions and texts to the settings. It must get the statements in order.
class CallReader {
public:
  explicit CallReader(PythonSettings& settings)
      : settings_(settings), evaluator_(settings.values), patterns_(settings.values),
        texts_(settings.texts, patterns_) {}

  void read(const Statement& statement);

private:
  PythonCall::Argument read_argument(Tokens tokens);
  std::string path_end_of(Tokens expression) const;
  void note_paths(Tokens statement);

  PythonSettings& settings_;
  Evaluator evaluator_; ///< has a budget of its own
  PathPatterns patterns_;
  FileTexts texts_;
  std::string within_;
  /// The literal that each variable's path ends in; empty if it has had another value too.
  StringMap<std::string> path_ends_;
};

} // namespace doclint::python
