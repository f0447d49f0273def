#pragma once

#include "project_index.h"

namespace doclint::sphinx {

/// The words of a project's notebooks. They are not parsed, so one may define any name that it
/// spells, other than in a reference.
class NotebookWords {
public:
  explicit NotebookWords(const ProjectIndex& index);

  /// The notebook that holds `(name)=`; else null.
  const std::string* label(std::string_view name) const;
  /// Set if some notebook holds each word of the name.
  std::optional<Doubt> may_define(std::string_view name) const;

private:
  void add_line(std::string_view line, const std::string& path);

  StringMap<std::string> labels_;
  StringMap<std::string> words_; ///< in lower case, each with the first notebook that holds it
};

} // namespace doclint::sphinx
