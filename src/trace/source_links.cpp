#include "doclint/trace/sources.h"

#include "doclint/syntax/doxygen/doxygen.h"
#include "doclint/syntax/html/html.h"
#include "doclint/syntax/markdown/markdown.h"
#include "doclint/syntax/rst/embedded_rst.h"
#include "doclint/syntax/rst/rst.h"
#include "doclint/syntax/rust/comments.h"

#include <algorithm>

namespace doclint::trace {
namespace {

Uses uses_of_rst_target(std::string_view text, const Link& link) {
  constexpr std::size_t longest_lead = 400;
  const std::string_view before =
      text.substr(link.span.begin - std::min<std::size_t>(link.span.begin, longest_lead),
                  std::min<std::size_t>(link.span.begin, longest_lead));
  if (contains(before.substr(before.rfind('\n') + 1), ".. |")) {
    return Uses::definition;
  }
  if (before.ends_with('<')) {
    return text.substr(link.span.end).starts_with(">`__") ? Uses::one : Uses::named;
  }
  const std::string_view lead = trim_right(before);
  if (lead.ends_with("__:") || lead.ends_with("__")) {
    return Uses::anonymous;
  }
  const bool is_target = link.kind == LinkKind::link && lead.ends_with(':') &&
                         contains(lead.substr(lead.rfind('\n') + 1), ".. _");
  return is_target ? Uses::definition : Uses::one;
}

class LinkCollector : public Sink {
public:
  explicit LinkCollector(SourceText& file) : file_(file), passage_(0, file.text.size()) {}

  void enter_comment(Span comment, std::string_view member) {
    passage_ = comment;
    member_ = member;
  }

  void refer(Link link) override {
    const bool is_prose =
        link.kind == LinkKind::brackets || (link.kind == LinkKind::name && !link.whole.empty());
    const bool is_link = link.kind == LinkKind::link || link.kind == LinkKind::resource ||
                         link.kind == LinkKind::accidental_link ||
                         link.kind == LinkKind::bare_url || link.kind == LinkKind::corrupt_url;
    if ((is_prose || is_link) && passage_.contains(link.span) && !link.is_unused) {
      file_.links.push_back({&file_, (is_prose ? "[" : "") + link.target, link.span, passage_,
                             uses_of(link), link.role == "include", member_});
    }
  }

  void embed(const MappedText& text, Dialect dialect) override {
    if (dialect == Dialect::html) {
      parse_html(text, dialect, *this);
    }
  }

private:
  Uses uses_of(const Link& link) const {
    if (link.dialect == Dialect::rst) {
      return uses_of_rst_target(file_.text, link);
    }
    const std::string_view before = std::string_view(file_.text).substr(0, link.span.begin);
    return link.form == LinkForm::definition || trim_right(before).ends_with("]:")
               ? Uses::definition
               : Uses::one;
  }

  SourceText& file_;
  Span passage_;
  std::string_view member_;
};

void read_c_comments(std::string_view text, LinkCollector& collector) {
  for (const DocComment& comment : c_doc_comments(text)) {
    const std::size_t code =
        comment.trailing ? text.rfind('\n', comment.span.begin) + 1 : comment.span.end;
    collector.enter_comment(comment.span, declared_name(text.substr(code)));
    parse_doxygen(comment.text, collector);
    for (const EmbeddedRst& block : embedded_rst(comment)) {
      parse_rst(block.text, collector);
    }
  }
}

void read_rust_docs(std::string_view text, LinkCollector& collector) {
  for (const MappedText& docs : rust_doc_texts(text)) {
    const Span span = docs.to_file(0, docs.size());
    const std::size_t next_line = std::min(text.find('\n', span.end - 1), text.size());
    collector.enter_comment(span, declared_name(text.substr(next_line)));
    parse_markdown(docs, Dialect::rustdoc, collector);
  }
}

/// Docstrings and `rst_epilog` hold RST. Their links are found by their looks, as Python is not
/// among the formats that doclint parses.
void read_python_strings(SourceText& file) {
  const std::string_view text = file.text;
  const auto add = [&](std::size_t begin, std::size_t end, Uses uses) {
    const Span span{begin, end};
    file.links.push_back({&file, std::string(span.in(text)), span, {0, text.size()}, uses});
  };
  for (const std::string_view line : split(text, '\n')) {
    const std::size_t start = span_within(text, line).begin;
    std::size_t open = npos;
    for (std::size_t at = 0; (at = line.find_first_of("<>", at)) != npos; ++at) {
      if (open != npos && line.substr(at).starts_with(">`_")) {
        add(start + open + 1, start + at, contains(line, ".. |") ? Uses::everywhere : Uses::named);
      }
      open = line[at] == '<' ? at : npos;
    }
    if (const std::size_t colon = line.find(": ");
        colon != npos && trim(line).starts_with(".. _")) {
      const Span url = span_within(text, trim(line.substr(colon + 1)));
      add(url.begin, url.end, Uses::everywhere);
    }
  }
}

} // namespace

void read_source_links(SourceText& file, SourceKind kind) {
  LinkCollector collector(file);
  const MappedText text = MappedText::view(file.text);
  switch (kind) {
  case SourceKind::rst:
    parse_rst(text, collector);
    break;
  case SourceKind::markdown:
    parse_markdown(text, Dialect::markdown, collector);
    break;
  case SourceKind::rust:
    read_rust_docs(file.text, collector);
    break;
  case SourceKind::c_family:
    read_c_comments(file.text, collector);
    break;
  case SourceKind::python:
    read_python_strings(file);
    break;
  case SourceKind::page_template:
    parse_html(text, Dialect::html, collector);
    for (SourceLink& link : file.links) {
      link.uses = Uses::everywhere;
    }
    break;
  }
  std::ranges::sort(file.links, {}, &SourceLink::span);
  file.links.erase(std::ranges::unique(file.links, {}, &SourceLink::span).begin(),
                   file.links.end());
}

} // namespace doclint::trace
