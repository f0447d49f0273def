#include "doclint/syntax/python/outline.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace doclint;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  const auto check = [&](Span span) {
    if (span.begin > span.end || span.end > size) {
      std::abort();
    }
  };
  for (const python::Scope& scope : python::read_outline(text).scopes) {
    for (const auto& [name, bindings] : scope.names) {
      for (const python::Binding& binding : bindings) {
        if (const MappedText doc = python::doc_text(text, binding.doc); doc.size() > 0) {
          check(doc.to_file(0, doc.size()));
        }
      }
    }
  }
  for (const Span comment : python::comment_spans(text)) {
    check(comment);
  }
  check({0, python::end_of_documented_statement(text, size / 2)});
  python::search_path_literals(text);
  python::string_literals(text);
  return 0;
}
