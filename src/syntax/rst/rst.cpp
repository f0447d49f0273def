#include "doclint/syntax/rst/rst.h"

#include "doclint/syntax/rst/reader.h"

namespace doclint {
namespace {

/// Passes on to a Sink what the reader cannot keep in its document.
class SinkSurroundings final : public rst::Surroundings {
public:
  explicit SinkSurroundings(Sink& sink) : sink_(sink) {}

  void include(const rst::Include& include) override { sink_.refer(include.path); }
  void embed(const MappedText& text, Dialect dialect, std::uint32_t /*file*/) override {
    sink_.embed(text, dialect);
  }
  void comment(Span span) override { sink_.comment(span); }

private:
  Sink& sink_;
};

} // namespace

void parse_rst(const MappedText& rst, Sink& sink) {
  rst::Document document;
  SinkSurroundings surroundings(sink);
  rst::Reader(document, surroundings).read_rst(rst, 0);
  for (const rst::Definition& definition : document.definitions) {
    if (const std::string id = rst::id_of(definition); !id.empty()) {
      sink.define(id, definition.span);
    }
  }
  for (rst::DocumentLink& link : document.links) {
    if (link.kind != LinkKind::name) {
      sink.refer(std::move(link));
    }
  }
}

} // namespace doclint
