#pragma once

#include "doclint/base/mapped_text.h"
#include "doclint/syntax/rst/document.h"

#include <memory>
#include <optional>
#include <span>

namespace doclint::rst {

/// An `include` or `literalinclude` directive.
struct Include {
  enum class Content : std::uint8_t { rst, myst, literal };

  DocumentLink path;
  Content content = Content::rst;
  /// The options that name a piece of the file's text; `role` tells them apart.
  std::optional<DocumentLink> start{};
  std::optional<DocumentLink> end{};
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
  /// Whether the project adds a type of object that this directive describes.
  virtual bool adds_object_type(std::string_view /*directive*/) const { return false; }
};

struct Context;

/// Adds to a Document what the texts that make it up define and refer to.
class Reader {
public:
  Reader(Document& document, Surroundings& surroundings, std::string default_role = {});
  ~Reader();

  void read_rst(const MappedText& text, std::uint32_t file);
  /// Reads labels, roles and directives, and embeds the Markdown that remains.
  /// `text` is one stretch of its file. If it is a notebook's, no block reaches from one of its
  /// `cells` into the next.
  void read_myst(const MappedText& text, std::uint32_t file, std::span<const Span> cells = {});

  /// Whether text that is read now means what it would mean at the start of a document, but for
  /// its titles and the default role. It does not in a table, or directly after a label.
  bool is_between_blocks() const;
  /// The record whose content is being read.
  std::uint32_t enclosing_record() const;
  const std::string& default_role() const;
  void set_default_role(std::string role);

private:
  std::unique_ptr<Context> context_;
};

/// What a file might add to its project, found far faster than by parsing it. Code samples are
/// not told from markup, so this may hold too much, but never too little. Names are normalized.
struct Skim {
  std::vector<std::string> names; ///< of labels and citations
  std::vector<std::string> titles;
  std::vector<std::string> local_names; ///< of substitutions and the targets of URLs
  std::vector<std::string> includes;
  std::vector<std::string> object_types; ///< of its `Defines::object`, with repeats
  bool has_glossary = false;
  bool has_toctree = false; ///< or an `autosummary`, which can have one
  bool has_records = false;
  bool needs_parsing = false; ///< holds a name that only the parser can read
};
enum class SkimDepth : char { shared_names, all_names };
/// Only `all_names` fills in `titles` and `local_names`.
Skim skim_rst(std::string_view text, SkimDepth depth);

} // namespace doclint::rst
