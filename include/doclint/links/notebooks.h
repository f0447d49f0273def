#pragma once

#include "doclint/core/context.h"
#include "doclint/syntax/notebook/notebook.h"

// What the renderers of Jupyter notebooks share.
namespace doclint {

/// `json` is the input's text. Gives nothing for an ill-formed notebook, which it reports.
std::optional<Notebook> read_input_notebook(const Context& run, const Input& input,
                                            std::string_view json);
/// For a notebook that is only consulted. Throws FileError.
Notebook consult_notebook(const FileSystem& files, const std::string& path);

inline bool is_attachment(const Link& link) { return link.target.starts_with("attachment:"); }
/// An attachment belongs to one cell. `path` is the notebook's.
Resolution resolve_attachment(const Notebook& notebook, const std::string& path, const Link& link);

/// Makes a note of a missing file that the notebook's code names, as running it may write the file.
Resolution unless_written_by_code(const Notebook& notebook, const std::string& path,
                                  const Link& link, Resolution resolution);

/// Whether a Markdown file is a notebook in Jupytext's form.
bool is_jupytext(std::string_view markdown);

} // namespace doclint
