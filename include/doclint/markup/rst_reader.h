#pragma once

#include "doclint/model/rst_document.h"
#include "doclint/text/mapped_text.h"

#include <memory>
#include <optional>

namespace doclint::rst {

/// An `include` or `literalinclude` directive.
struct Include {
  enum class Content : std::uint8_t { rst, myst, literal };

  Reference path;
  Content content = Content::rst;
  /// The options that name a piece of the file's text; `role` tells them apart.
  std::optional<Reference> start{};
  std::optional<Reference> end{};
  std::optional<long> start_line{};
  std::optional<long> end_line{};
};

/// Does for a Reader what needs another file or another parser.
class Surroundings {
public:
  Surroundings() = default;
  Surroundings(const Surroundings&) = delete;
  Surroundings& operator=(const Surroundings&) = delete;
  virtual ~Surroundings() = default;

  /// May call the reader again, which splices that text in.
  virtual void include(const Include& include) = 0;
  virtual void embed(const MappedText& text, Dialect dialect, std::uint32_t file) = 0;
  virtual void comment(Span /*span*/) {}
};

struct Context;

/// Adds to a Document what the texts that make it up define and refer to.
class Reader {
public:
  Reader(Document& document, Surroundings& surroundings, std::string default_role = {});
  ~Reader();

  void read_rst(const MappedText& text, std::uint32_t file);
  /// Reads labels, roles and directives, and embeds the Markdown that remains.
  /// `text` is one stretch of its file.
  void read_myst(const MappedText& text, std::uint32_t file);

private:
  std::unique_ptr<Context> context_;
};

/// What a file might add to its project, found far faster than by parsing it. Code samples are
/// not told from markup, so this may hold too much, but never too little.
struct Skim {
  std::vector<std::string> names; ///< of labels and citations, after `normalize_name`
  std::vector<std::string> titles;
  std::vector<std::string> includes;
  bool has_glossary = false;
  bool has_autosummary = false;
  bool has_doxygen = false;   ///< a Breathe directive
  bool needs_parsing = false; ///< holds a name that only the parser can read
};
Skim skim_rst(std::string_view text, bool with_titles);

} // namespace doclint::rst
