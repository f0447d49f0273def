#include "scanner.h"

#include "doclint/base/entities.h"
#include "doclint/syntax/html/html.h"

#include <algorithm>

namespace doclint::doxygen {
namespace {

bool is_element(std::string_view name) {
  return is_one_of(name, "a img code tt kbd pre b i u s em strong small sub sup p br hr div span "
                         "table caption tr td th ul ol li dl dt dd h1 h2 h3 h4 h5 h6 center "
                         "blockquote details summary");
}

/// Passes on the links in an `\htmlonly` block, and keeps its ids.
class RawHtmlSink : public Sink {
public:
  RawHtmlSink(Sink& links, std::vector<Declaration>& ids) : links_(links), ids_(ids) {}

  void refer(Link link) override {
    if (link.kind != LinkKind::bare_url && link.kind != LinkKind::brackets) {
      link.role = "htmlonly";
      links_.refer(std::move(link));
    }
  }
  void define(std::string_view anchor, Span span) override {
    ids_.push_back({DeclarationKind::html_id, std::string(anchor), span});
  }

private:
  Sink& links_;
  std::vector<Declaration>& ids_;
};

} // namespace

void Scanner::raw_html(Span html) {
  RawHtmlSink sink(sink_, declarations_);
  parse_html(comment_.slice(html.begin, html.end), Dialect::doxygen, sink);
}

std::size_t Scanner::tag(std::size_t at) {
  if (text_.substr(at).starts_with("<!--")) {
    return markup(at, std::min(text_.find("-->", at), text_.size()));
  }
  const bool closes = byte(at + 1) == '/';
  const Span name = run_of(at + (closes ? 2 : 1));
  const std::string element = ascii_lower(name.in(text_));
  if (!is_element(element)) {
    return at + 1;
  }
  const auto skip_space = [&](std::size_t from) {
    return std::min(text_.find_first_not_of(" \t\n", from), text_.size());
  };
  std::vector<std::pair<std::string, Span>> attributes;
  std::size_t end = skip_space(name.end);
  while (is_alpha(byte(end))) {
    const Span key = run_of(end, "-:");
    end = skip_space(key.end);
    if (byte(end) != '=') {
      continue;
    }
    const std::size_t open = skip_space(end + 1);
    const bool is_quoted = byte(open) == '"' || byte(open) == '\'';
    const std::size_t close =
        is_quoted ? text_.find(text_[open], open + 1) : text_.find_first_of(" \t\n<>", open);
    const Span value(open + (is_quoted ? 1 : 0), std::min(close, text_.size()));
    attributes.emplace_back(ascii_lower(key.in(text_)), value);
    // A quote that is missing shows as a value that runs on past the end of its tag.
    const std::size_t angle = value.in(text_).find('>');
    if (is_quoted && is_one_of(attributes.back().first, "href src") &&
        (close == npos || value.in(text_).find_first_of(" \n<", angle) != npos)) {
      return unclosed_url(at, value.begin);
    }
    end = skip_space(value.end + (is_quoted ? 1 : 0));
  }
  const bool is_empty = byte(end) == '/';
  if (byte(end + (is_empty ? 1 : 0)) != '>') {
    return at + 1;
  }
  end = markup(at, end + (is_empty ? 2 : 1));
  for (const auto& [key, value] : attributes) {
    attribute(element, key, value);
  }
  if (element == "a") {
    const auto is_href = [](const auto& pair) { return pair.first == "href"; };
    in_link_ = !is_empty && std::ranges::any_of(attributes, is_href);
  } else if (is_one_of(element, "code tt kbd pre")) {
    in_code_ = !closes;
    in_pre_ = element == "pre" ? !closes : in_pre_;
  }
  return end;
}

void Scanner::attribute(std::string_view element, std::string_view name, Span value) {
  const std::string_view written = value.in(text_);
  const bool is_link = element == "a" && name == "href";
  if (name == "id" || (element == "a" && name == "name")) {
    const bool is_label = element == "a" || element == "caption";
    declare(is_label ? DeclarationKind::label : DeclarationKind::html_id, written, value);
  } else if (is_link && (written.starts_with("\\ref ") || written.starts_with("@ref "))) {
    refer(LinkKind::name, "ref", code_name(skip_blanks(value.begin + 4), ".-/+"));
  } else if ((is_link || (element == "img" && name == "src")) && !value.empty()) {
    Link link = make_link(is_link ? LinkKind::link : LinkKind::resource, element, value);
    link.target = decode_entities(written);
    sink_.refer(std::move(link));
  }
}

std::size_t Scanner::unclosed_url(std::size_t at, std::size_t value) {
  const std::size_t end = std::min(text_.find_first_of(" \t\n<", value), text_.size());
  markup(at, end);
  Link corrupt = make_link(LinkKind::corrupt_url, "a", {value, end});
  corrupt.advice = "the quote that opens this URL is not closed";
  sink_.refer(std::move(corrupt));
  return end;
}

} // namespace doclint::doxygen
