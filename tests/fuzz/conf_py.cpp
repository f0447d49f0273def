#include "doclint/syntax/python/settings.h"
#include "renderers/sphinx/project.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace doclint;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  const sphinx::Config config = sphinx::make_config(read_python_settings(text), "/docs/conf.py");
  sphinx::Globs(config.excluded.items).matches("guide/index.rst");
  return 0;
}
