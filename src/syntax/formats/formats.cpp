#include "doclint/syntax/formats/formats.h"

#include "doclint/base/paths.h"
#include "doclint/syntax/c/comments.h"
#include "doclint/syntax/html/page.h"
#include "doclint/syntax/markdown/markdown.h"
#include "doclint/syntax/markdown/mdx.h"
#include "doclint/syntax/notebook/notebook.h"
#include "doclint/syntax/python/outline.h"
#include "doclint/syntax/rst/rst.h"
#include "doclint/syntax/rust/comments.h"

#include <algorithm>

namespace doclint {
namespace {

bool has_doxygen_root(std::string_view start) {
  std::size_t at = start.find('<');
  while (at != npos && contains("?!", char_at(start, at + 1))) {
    at = start.find('<', start.compare(at, 4, "<!--") == 0 ? start.find("-->", at) : at + 1);
  }
  return at != npos &&
         is_one_of(start.substr(at + 1, start.find_first_of(" \t\r\n/>", at) - at - 1),
                   "doxygen doxygenindex");
}

std::string decode_page(std::string_view bytes, std::string_view path) {
  std::string converted;
  HtmlPage page;
  return std::string(scan_html_bytes(bytes, converted, page, {.xhtml = is_xhtml(path)}));
}

std::vector<Span> markup_comments(std::string_view text, std::string_view path) {
  HtmlPage page;
  scan_html(text, page, {.xhtml = is_xhtml(path) || format_of(path) == Format::doxygen_xml});
  return page.comments;
}

class CommentLister : public Sink {
public:
  std::vector<Span> comments;

  void refer(Link /*link*/) override {}
  void comment(Span span) override { comments.push_back(span); }
};

std::vector<Span> document_comments(std::string_view text, std::string_view path) {
  CommentLister lister;
  if (format_of(path) == Format::markdown) {
    // Docusaurus reads `.md` as MDX too.
    if (is_mdx_file(path) || contains(text, "{/* doclint:")) {
      return split_mdx(text).comments;
    }
    parse_markdown(MappedText::view(text), Dialect::markdown, lister);
  } else {
    parse_rst(MappedText::view(text), lister);
  }
  std::ranges::sort(lister.comments);
  return lister.comments;
}

std::string decode_notebook(std::string_view bytes, std::string_view /*path*/) {
  return std::string(read_notebook(bytes).text.text());
}

/// A raw cell may be reStructuredText.
std::vector<Span> notebook_comments(std::string_view text, std::string_view /*path*/) {
  CommentLister lister;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view cell = text.substr(at, text.find(cell_separator, at) - at);
    if (contains(cell, ".. doclint:")) {
      parse_rst(MappedText::view(cell, at), lister);
    } else if (contains(cell, "doclint:")) {
      parse_markdown(MappedText::view(cell, at), Dialect::markdown, lister);
    }
    at += cell.size() + cell_separator.size();
  }
  std::ranges::sort(lister.comments);
  return lister.comments;
}

std::vector<Span> code_comments(std::string_view text, std::string_view path) {
  return format_of(path) == Format::rust ? rust_comment_spans(text) : c_comment_spans(text);
}

/// Each `#` starts a comment anew, as in `# noqa  # doclint: ignore`. The marks are left out.
std::vector<Span> python_comments(std::string_view text, std::string_view /*path*/) {
  std::vector<Span> spans = python::comment_spans(text);
  for (Span& span : spans) {
    if (const std::string_view comment = span.in(text); comment.starts_with('#')) {
      span = {span.begin + comment.rfind('#', comment.find("doclint:")) + 1, span.end};
    }
  }
  return spans;
}

} // namespace

std::optional<Format> format_of_input(std::string_view path) {
  return is_one_of(extension_of(path), ".py .pyi") ? Format::python : format_of(path);
}

const FormatSyntax& format_syntax(Format format) {
  static constexpr FormatSyntax page{.decode = decode_page, .comments = markup_comments};
  static constexpr FormatSyntax xml{.confirms = has_doxygen_root, .comments = markup_comments};
  static constexpr FormatSyntax code{.comments = code_comments};
  static constexpr FormatSyntax document{.comments = document_comments};
  static constexpr FormatSyntax script{.comments = python_comments};
  static constexpr FormatSyntax notebook{.decode = decode_notebook, .comments = notebook_comments};
  if (format == Format::python || format == Format::notebook) {
    return format == Format::python ? script : notebook;
  }
  if (is_built(format)) {
    return format == Format::html ? page : xml;
  }
  return is_code(format) ? code : document;
}

std::string_view without_margin(std::string_view line) {
  return line.substr(std::min(line.find_first_not_of(" \t\r/*!<>-."), line.size()));
}

} // namespace doclint
