#include "embedded.h"

#include "doclint/syntax/html/html.h"
#include "doclint/syntax/markdown/markdown.h"

namespace doclint::sphinx {
namespace {

class EmbeddedSink final : public Sink {
public:
  EmbeddedSink(rst::Document& document, std::uint32_t file, Dialect host)
      : document_(document), file_(file), host_(host) {}

  void embed(const MappedText& text, Dialect dialect) override {
    EmbeddedSink inner(document_, file_, dialect == Dialect::myst ? Dialect::myst : host_);
    inner.is_html_ = dialect == Dialect::html;
    if (inner.is_html_) {
      parse_html(text, host_, inner);
    } else {
      parse_markdown(text, Dialect::myst, inner);
    }
  }
  void refer(Link link) override {
    const rst::Lookup lookup = lookup_of(link);
    document_.links.push_back({std::move(link), lookup, file_});
  }
  void define(std::string_view anchor, Span span) override {
    document_.definitions.push_back({rst::Defines::id, std::string(anchor), {}, span, file_});
  }

private:
  rst::Lookup lookup_of(const Link& link) const {
    if (link.kind == LinkKind::link) {
      return is_html_ ? rst::Lookup::url : rst::Lookup::markdown_link;
    }
    if (link.kind == LinkKind::resource) {
      return is_html_ ? rst::Lookup::url : rst::Lookup::image;
    }
    return link.kind == LinkKind::bare_url ? rst::Lookup::url : rst::Lookup::none;
  }

  rst::Document& document_;
  std::uint32_t file_;
  Dialect host_;
  bool is_html_ = false;
};

} // namespace

void read_embedded(const MappedText& text, Dialect dialect, rst::Document& document,
                   std::uint32_t file, Dialect host) {
  EmbeddedSink(document, file, host).embed(text, dialect);
}

} // namespace doclint::sphinx
