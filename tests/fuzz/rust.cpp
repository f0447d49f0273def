#include "renderers/rustdoc/doc_links.h"

#include "doclint/fs/file_system.h"
#include "doclint/syntax/rust/comments.h"
#include "doclint/syntax/rust/outline.h"

#include <cstdlib>

// The input is a crate's root, and also every module and document that it names.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace doclint;
  rust::LoadedFile file{"/demo/lib.rs", {reinterpret_cast<const char*>(data), size}};
  normalize_text(file.text);
  file.outline = rust::parse_outline(file.text);
  const auto require_in_file = [&](Span span) {
    if (span.begin > span.end || span.end > file.text.size()) {
      std::abort();
    }
  };

  for (const Span comment : rust_comment_spans(file.text)) {
    require_in_file(comment);
  }
  const rust::Crate crate({.root = file.path, .edition = size % 2 == 0 ? 2015 : 2021},
                          [&](const std::string& path, rust::SourceUse /*use*/) {
                            const bool exists =
                                path == file.path || path == "/demo/a.rs" || path == "/README.md";
                            return exists ? &file : nullptr;
                          });
  for (const rust::ItemDocs& docs : crate.docs()) {
    for (const rust::DocLink& found : rust::links_in(crate, docs)) {
      require_in_file(found.link.span);
      require_in_file(found.link.whole);
      require_in_file(found.link.companion);
    }
  }
  return 0;
}
