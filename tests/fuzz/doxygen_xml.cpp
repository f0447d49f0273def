#include "doclint/syntax/doxygen/xml.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace doclint::doxygen;
  const std::string_view xml(reinterpret_cast<const char*>(data), size);
  const XmlCompound compound = read_xml_compound(xml, [](const auto&, std::size_t) {});
  for (const XmlLink& each : compound.links) {
    if (each.link.whole.end > size || each.subject >= compound.subjects.size()) {
      std::abort();
    }
  }
  read_xml_index(xml);
  read_xml_config("/Doxyfile.xml", xml);
  read_tag_file(xml);
  return 0;
}
