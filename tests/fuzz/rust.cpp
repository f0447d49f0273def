#include "doclint/engine/lint.h"
#include "doclint/fs/overlay.h"

#include <cstdlib>

// The input is a crate's root, and also a module and a document that it may name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace doclint;
  const std::string text(reinterpret_cast<const char*>(data), size);
  Overlay files;
  files.put("/demo/Cargo.toml", size % 2 == 0 ? "[package]\nname = 'demo'\n"
                                              : "[package]\nname = 'demo'\nedition = '2021'\n");
  for (const char* path : {"/demo/src/lib.rs", "/demo/src/a.rs", "/demo/README.md"}) {
    files.put(path, text);
  }
  const Settings settings{.working_directory = "/demo", .checkout = "/demo", .jobs = 1};
  Progress progress(false);
  lint(settings, FileTree(files), progress, [](const CheckedFile& file) {
    for (const ResolvedLink& resolved : file.links) {
      for (const Span span : {resolved.link.span, resolved.link.whole, resolved.link.companion}) {
        if (span.begin > span.end || span.end > file.text.size()) {
          std::abort();
        }
      }
    }
  });
  return 0;
}
