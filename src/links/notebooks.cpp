#include "doclint/links/notebooks.h"

#include "doclint/base/nearest.h"
#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "doclint/syntax/markdown/front_matter.h"

#include <fmt/format.h>

namespace doclint {

std::optional<Notebook> read_input_notebook(const Context& run, const Input& input,
                                            std::string_view json) {
  Notebook notebook = read_notebook(json);
  if (!notebook.fault) {
    return notebook;
  }
  // There are no cells, so the finding points into the file as into any other text.
  CheckedFile file{input.path(), json, Format::markdown};
  file.add_unreadable({notebook.fault->offset, notebook.fault->offset},
                      "cannot be read: " + notebook.fault->cause);
  run.report(file);
  return std::nullopt;
}

Notebook consult_notebook(const FileSystem& files, const std::string& path) {
  Notebook notebook = read_notebook(files.read_text(path));
  if (notebook.fault) {
    throw FileError(notebook.fault->cause);
  }
  return notebook;
}

Resolution resolve_attachment(const Notebook& notebook, const std::string& path, const Link& link) {
  const StringSet& attachments = notebook.cell_at(link.span.begin)->attachments;
  const std::string written = link.target.substr(link.target.find(':') + 1);
  if (attachments.contains(written) || attachments.contains(percent_decode(written))) {
    return holds({path});
  }
  const Suggestion near = nearest_name(written, attachments);
  return dead(
      {.fault = Fault::missing_file,
       .message = fmt::format("this cell has no attachment \"{}\"", written),
       .suggestion = near.empty() ? "" : near.spelled("attachment:" + percent_encode(near))});
}

Resolution unless_written_by_code(const Notebook& notebook, const std::string& path,
                                  const Link& link, Resolution resolution) {
  const UrlParts url = split_url(link.target);
  const std::string name = percent_decode(file_name_of(url.path));
  if (!resolution.has(Fault::missing_file) || !url.is_local() ||
      !notebook.files_in_code.contains(name)) {
    return resolution;
  }
  return softened(Doubt{Reason::build_output, {path, link.span.begin}}, std::move(resolution));
}

bool is_jupytext(std::string_view markdown) {
  const std::string_view front = front_matter(markdown);
  return contains(front, "jupytext:") || contains(front, "kernelspec:");
}

} // namespace doclint
