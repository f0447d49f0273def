#include "doclint/syntax/rst/reader.h"
#include "renderers/sphinx/targets.h"
#include "span_check.h"

namespace {

using namespace doclint;

class NoOtherFiles final : public rst::Surroundings {
public:
  explicit NoOtherFiles(Sink& sink) : sink_(sink) {}

  void include(const rst::Include& include) override { sink_.refer(include.path); }
  void embed(const MappedText& text, Dialect dialect, std::uint32_t /*file*/) override {
    sink_.embed(text, dialect);
  }

private:
  Sink& sink_;
};

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  SpanCheck sink(text);
  NoOtherFiles surroundings(sink);
  for (const bool is_myst : {false, true}) {
    rst::Document document;
    rst::Reader reader(document, surroundings);
    if (is_myst) {
      reader.read_myst(MappedText::view(text), 0);
    } else {
      reader.read_rst(MappedText::view(text), 0);
    }
    const rst::Targets targets(document);
    for (const rst::DocumentLink& link : document.links) {
      sink.refer(link);
      targets.resolve(link);
    }
    for (const rst::Definition& definition : document.definitions) {
      sink.define(rst::id_of(definition), definition.span);
    }
  }
  rst::skim_rst(text, rst::SkimDepth::all_names);
  return 0;
}
