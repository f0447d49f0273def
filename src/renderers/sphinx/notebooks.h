#pragma once

#include "doclint/syntax/notebook/notebook.h"
#include "doclint/syntax/rst/reader.h"
#include "project.h"

namespace doclint::sphinx {

/// The language of a document's own text.
enum class Markup : std::uint8_t {
  rst,
  myst,
  nbsphinx, ///< the Markdown of a notebook, which pandoc converts
};
/// `project` is null for a file that is rendered alone.
Markup markup_of(const Project* project, std::string_view path);

/// Jupytext keeps a notebook in a Markdown file too, and Sphinx builds one of the two.
/// Whether the file is one of such a pair, of which the other is a document.
bool is_twin_of_document(const Project& project, std::string_view path);

/// A Jupytext file as a notebook of one cell.
Notebook notebook_of_markdown(std::string_view text);

/// Adds the cells that MyST-NB shows to the reader's document, whose `file` the notebook is.
void read_myst_cells(const Notebook& notebook, rst::Reader& reader, std::uint32_t file);
/// The same for nbsphinx. `document` is the reader's.
void read_nbsphinx_cells(const Notebook& notebook, rst::Reader& reader, rst::Document& document,
                         std::uint32_t file);

} // namespace doclint::sphinx
