#include "doclint/syntax/javascript/value.h"
#include "span_check.h"

namespace {

using namespace doclint;

void check_spans(const JsValue& value, SpanCheck& sink) {
  sink.comment(value.span);
  for (const JsValue& item : value.items) {
    check_spans(item, sink);
  }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  SpanCheck sink(text);
  const JsValue alone = read_js_exports(text);
  check_spans(alone, sink);
  // Each import leads to the script itself.
  check_spans(read_js_exports(text, 0, [&](const std::string& /*module*/) { return &alone; }),
              sink);
  for (const JsImport& name : read_js_imports(text)) {
    sink.comment(span_within(text, name.module));
  }
  return 0;
}
