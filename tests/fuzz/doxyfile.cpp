#include "doclint/syntax/doxygen/doxygen.h"

#include <algorithm>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace doclint;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  doxygen::Config config;
  doxygen::parse_doxyfile(
      "/Doxyfile", text, config,
      [](const std::string& /*name*/, doxygen::Config& /*including*/) { return false; });
  for (const auto& [key, setting] : config.settings) {
    const auto is_outside = [&](const Place& place) { return place.offset >= size; };
    if (key.empty() || std::ranges::count(setting.values, "") > 0 ||
        setting.values.size() != setting.value_places.size() || is_outside(setting.place) ||
        std::ranges::any_of(setting.value_places, is_outside)) {
      std::abort();
    }
  }
  // A Doxyfile that defines an alias tends to hold its name, so it serves as a comment too.
  struct : Sink {
    void refer(Link /*link*/) override {}
  } ignored;
  parse_doxygen(MappedText::view(text), ignored, doxygen::syntax_of(config));
  // Settings may also stand in a CMake file.
  doxygen::CMakeReader().read("/CMakeLists.txt", text);
  doxygen::cmake_source_variables(std::vector{std::string(text)});
  return 0;
}
