#include "doclint/syntax/python/settings.h"
#include "renderers/sphinx/project.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace doclint;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  PythonSettings settings = read_python_settings(text);
  std::vector<std::string> patterns;
  for (const PythonValue& item : settings.values["exclude_patterns"].items) {
    patterns.push_back(item.text);
  }
  sphinx::Globs(patterns).matches("guide/index.rst");
  return 0;
}
