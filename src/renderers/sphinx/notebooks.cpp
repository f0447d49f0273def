#include "notebooks.h"

#include "doclint/base/paths.h"
#include "doclint/base/url.h"
#include "doclint/syntax/html/html.h"
#include "doclint/syntax/markdown/front_matter.h"
#include "doclint/syntax/markdown/page.h"

namespace doclint::sphinx {
namespace {

/// Takes a Markdown cell as pandoc passes it on to docutils.
class PandocSink final : public Sink {
public:
  PandocSink(std::string_view text, const Cell& cell, rst::Document& document, std::uint32_t file)
      : text_(text), cell_(cell), document_(document), file_(file) {}

  void refer(Link link) override {
    rst::Lookup lookup = rst::Lookup::none;
    if (link.kind == LinkKind::link && !is_in_html_) {
      lookup = rst::Lookup::markdown_link;
      if (cell_.is_toctree && split_url(link.target).is_local()) {
        lookup = rst::Lookup::toctree_entry;
        link.target = percent_decode(link.target);
        document_.has_toctree = true;
      }
    } else if (link.kind == LinkKind::resource && (!is_in_html_ || link.role == "img")) {
      lookup = rst::Lookup::image;
    } else if (link.kind != LinkKind::name &&
               (needs_resolution(link.kind) || link.kind == LinkKind::bare_url)) {
      lookup = rst::Lookup::url;
    }
    document_.links.push_back({std::move(link), lookup, file_});
  }

  void define(std::string_view anchor, Span span) override {
    if (is_in_html_ && !keeps_html_) {
      return;
    }
    document_.definitions.push_back({rst::Defines::id, std::string(anchor), {}, span, file_});
    const std::string_view before = trim_right(text_.substr(0, span.begin));
    if (const std::string title = replace_all(replace_all(span.in(text_), "`", ""), "*", "");
        !is_in_html_ && !title.starts_with('<')) {
      const std::size_t marks = before.size() - (before.find_last_not_of('#') + 1);
      document_.definitions.push_back({.kind = rst::Defines::title,
                                       .name = rst::normalize_name(title),
                                       .value = title,
                                       .span = span,
                                       .file = file_,
                                       .level = std::max(static_cast<std::uint32_t>(marks), 1U)});
    }
  }

  /// RST has no inline HTML, so pandoc drops it, and the id of `<a id="x">` with it.
  void embed(const MappedText& html, Dialect /*dialect*/) override {
    const std::string_view start = trim_left(html.text());
    const std::string_view tag = start.substr(0, start.find_first_of(" \n/>"));
    keeps_html_ = !is_one_of(ascii_lower(tag), "<a <b <font <i <span");
    is_in_html_ = true;
    parse_html(html, Dialect::markdown, *this);
    is_in_html_ = false;
  }

private:
  std::string_view text_;
  const Cell& cell_;
  rst::Document& document_;
  std::uint32_t file_;
  bool is_in_html_ = false;
  bool keeps_html_ = false;
};

/// Pandoc reads the Markdown in a `<div>`, where CommonMark needs a blank line first.
std::string without_div_lines(std::string_view cell) {
  std::string text(cell);
  for (const std::string_view whole : split(cell, '\n')) {
    const std::string_view line = trim(whole);
    if (line.starts_with("<div") && line.find('>') + 1 == line.size() && !contains(line, "id=")) {
      text.replace(span_within(cell, line).begin, line.size(), line.size(), ' ');
    }
  }
  return text;
}

} // namespace

Markup markup_of(const Project* project, std::string_view path) {
  const bool uses_nbsphinx =
      project != nullptr && project->config().notebook_reader == NotebookReader::nbsphinx;
  if (is_notebook(path) || path.ends_with(".nblink")) {
    return uses_nbsphinx ? Markup::nbsphinx : Markup::myst;
  }
  if (format_of(path) != Format::markdown) {
    return Markup::rst;
  }
  return uses_nbsphinx && (project->config().nbsphinx_reads_markdown() ||
                           (!project->is_document(path) && is_twin_of_document(*project, path)))
             ? Markup::nbsphinx
             : Markup::myst;
}

bool is_twin_of_document(const Project& project, std::string_view path) {
  const std::string twin =
      std::string(without_extension(path)) + (is_notebook(path) ? ".md" : ".ipynb");
  return project.config().notebook_reader != NotebookReader::none &&
         (is_notebook(path) || extension_of(path) == ".md") && project.is_document(twin);
}

Notebook notebook_of_markdown(std::string_view text) {
  Notebook notebook;
  notebook.text.append(text, 0);
  notebook.cells.push_back({.span = {front_matter(text).size(), text.size()}});
  return notebook;
}

void read_myst_cells(const Notebook& notebook, rst::Reader& reader, std::uint32_t file) {
  std::string text(notebook.text.text());
  std::vector<Span> shown;
  for (const Cell& cell : notebook.cells) {
    if (cell.kind == Cell::Kind::markdown && !cell.is_removed) {
      shown.push_back(cell.span);
    } else {
      text.replace(cell.span.begin, cell.span.size(), cell.span.size(), '\n');
    }
  }
  if (!shown.empty()) {
    reader.read_myst(MappedText::view(text), file, shown);
  }
}

void read_nbsphinx_cells(const Notebook& notebook, rst::Reader& reader, rst::Document& document,
                         std::uint32_t file) {
  const std::string_view text = notebook.text.text();
  for (const Cell& cell : notebook.cells) {
    if (cell.is_hidden) {
      continue;
    }
    if (cell.kind != Cell::Kind::raw_rst) {
      PandocSink sink(text, cell, document, file);
      const std::string markdown = without_div_lines(cell.span.in(text));
      parse_markdown_page(MappedText::view(markdown, cell.span.begin),
                          {.generator = Generator::other, .cell_ids = CellIds::jupyter}, sink);
      continue;
    }
    const std::size_t first = document.definitions.size();
    // nbsphinx ends a cell with a comment, so a label at its end stands before no title.
    MappedText rst;
    rst.append(cell.span.in(text), cell.span.begin);
    rst.append_decoded("\n\n..\n", {cell.span.end, cell.span.end});
    reader.read_rst(rst, file);
    for (std::size_t at = first, end = document.definitions.size(); at < end; ++at) {
      if (rst::Definition id = document.definitions[at]; id.kind == rst::Defines::title) {
        id.kind = rst::Defines::id;
        id.name = replace_all(id.value, " ", "-");
        document.definitions.push_back(std::move(id));
      }
    }
  }
}

} // namespace doclint::sphinx
