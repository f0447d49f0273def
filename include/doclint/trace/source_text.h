#pragma once

#include "doclint/core/finding.h"
#include "doclint/core/link.h"

#include <mutex>

namespace doclint::trace {

class SourceText;

/// How many links of the output one written target may stand for.
enum class Uses : std::uint8_t {
  one,        ///< `[text](url)`: this link alone
  named,      ///< RST's `text <url>`_: this link, and any later `text`_
  anonymous,  ///< RST's `__ url`: one link, which stands elsewhere
  definition, ///< `[label]: url`: any link of its passage that names the label
  everywhere, ///< a template's, or one in `rst_epilog`: links of any page
};

/// A link in a source. The span is that of its target.
struct SourceLink {
  const SourceText* file;
  std::string target;
  Span span;
  Span passage; ///< the doc comment that holds it, else the whole file
  Uses uses = Uses::one;
  bool is_include = false;
  std::string_view member{}; ///< the name that its comment documents
  LinkKind kind = LinkKind::link;
  /// The links of a file that have the same number describe the same thing.
  std::size_t description = 0;
};

using SourceLinks = std::vector<const SourceLink*>;

/// A file that output may have been built from. Once it is filled, any thread may use it.
class SourceText {
public:
  SourceText(std::string file_path, std::string file_text)
      : path(std::move(file_path)), text(std::move(file_text)) {}

  Location locate(Span span) const;
  std::uint32_t line_of(std::size_t offset) const;
  /// The `visible_words` of all of it.
  std::string_view words() const;

  const std::string path;
  const std::string text;
  std::vector<SourceLink> links; ///< in the order of the text

private:
  const LineIndex& lines() const;

  mutable std::mutex mutex_;
  mutable std::optional<LineIndex> lines_;
  mutable std::optional<std::string> words_;
};

} // namespace doclint::trace
