#pragma once

#include "doclint/base/mapped_text.h"
#include "doclint/base/strings.h"
#include "doclint/core/finding.h"

#include <optional>

namespace doclint {

/// Stands between the cells in `Notebook::text`. No cell holds a form feed.
inline constexpr std::string_view cell_separator = "\n\n\f\n\n";

/// A cell of a Jupyter notebook that holds markup.
struct Cell {
  enum class Kind : std::uint8_t {
    markdown,
    raw_markdown, ///< a raw cell, which only nbsphinx reads
    raw_rst,      ///< the same
  };
  Kind kind = Kind::markdown;
  std::uint32_t number = 0; ///< among all of the notebook's cells, from 1
  Span span{};              ///< in `Notebook::text`
  bool is_removed = false;  ///< it has MyST-NB's tag `remove-cell`
  bool is_hidden = false;   ///< its metadata hides it from nbsphinx
  bool is_toctree = false;  ///< nbsphinx makes a toctree or a gallery of its links
  StringSet attachments{};
};

/// Why a file is not the JSON that was expected.
struct JsonFault {
  std::string cause;
  std::size_t offset = 0;
};

/// What bears on links in an `.ipynb` file. It refers to none of that file's bytes.
struct Notebook {
  /// The cells that hold markup. The spans of links index this text, as if it were the file.
  MappedText text{};
  std::vector<Cell> cells{};
  /// The words of the code cells that look like the names of files.
  StringSet files_in_code{};
  /// If it is set, the other members are empty.
  std::optional<JsonFault> fault{};

  /// The last cell that starts at or before an offset in `text`; null if there is none.
  const Cell* cell_at(std::size_t offset) const;
};

constexpr bool has_cells(Format format) { return format == Format::notebook; }
inline bool is_notebook(std::string_view path) { return format_of(path) == Format::notebook; }

/// Reads formats 3 and 4. Outputs are passed over without being decoded.
Notebook read_notebook(std::string_view json);

/// An edit of `notebook.text` as one of the JSON that it was read from. Nothing if it would join
/// two of that file's strings.
std::optional<Edit> edit_of_json(const Notebook& notebook, std::string_view json, const Edit& edit);

/// An `.nblink` file, which makes a Sphinx document of a notebook that lies elsewhere.
struct NotebookLink {
  std::string path; ///< empty if the file is ill-formed
  /// Files and directories that are copied to where the notebook's links expect them.
  std::vector<std::string> extra_media;
};
NotebookLink read_nblink(std::string_view json);

} // namespace doclint
