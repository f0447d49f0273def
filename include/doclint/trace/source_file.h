#pragma once

#include "doclint/core/finding.h"

#include <mutex>

namespace doclint::trace {

class SourceFile;

/// How many links of the output one written target may stand for.
enum class Uses : std::uint8_t {
  one,        ///< it is written inside the link
  named,      ///< the same, and its text names it for further links
  anonymous,  ///< one link, which stands elsewhere
  definition, ///< any link of its passage that names it
  everywhere, ///< links of any page: a template's, or those of `rst_epilog`
};

/// A link's target as its author wrote it.
struct WrittenLink {
  const SourceFile* file;
  std::string target;
  Span span;
  Span passage; ///< the doc comment that holds it, else the whole file
  Uses uses = Uses::one;
  bool is_include = false;
  std::string_view member{}; ///< the name that its comment documents
};

/// A file that output may have been built from. Once it is filled, any thread may use it.
class SourceFile {
public:
  SourceFile(std::string file_path, std::string file_text)
      : path(std::move(file_path)), text(std::move(file_text)) {}

  Location locate(Span span) const;
  std::uint32_t line_of(std::size_t offset) const;
  /// The `visible_words` of all of it.
  std::string_view words() const;

  const std::string path;
  const std::string text;
  std::vector<WrittenLink> links; ///< in the order of the text

private:
  const LineIndex& lines() const;

  mutable std::mutex mutex_;
  mutable std::optional<LineIndex> lines_;
  mutable std::optional<std::string> words_;
};

} // namespace doclint::trace
