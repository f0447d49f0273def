#include "doclint/base/entities.h"
#include "doclint/syntax/doxygen/xml.h"
#include "stream.h"

// The XML files that list things: index.xml, Doxyfile.xml and tag files.
namespace doclint::doxygen {
namespace {

struct IndexReader : XmlHandler {
  explicit IndexReader(std::string_view text) : xml(text) {}

  void start(std::string_view name, const XmlTag& tag) override {
    if (name == "doxygenindex") {
      index.version = tag.value("version");
    } else if (name == "compound") {
      compound = tag.value("refid");
      index.entries.push_back({.id = compound, .compound = compound});
    } else if (name == "member") {
      index.entries.push_back({.id = tag.value("refid"), .compound = compound});
    }
  }
  void end(std::string_view name, Span content, Span /*tag*/) override {
    if (name == "name" && !index.entries.empty()) {
      index.entries.back().name = decode_entities(content.in(xml));
    }
  }

  std::string_view xml;
  std::string compound;
  XmlIndex index;
};

std::string_view without_wrapper(std::string_view text, std::string_view open,
                                 std::string_view close) {
  if (text.size() >= open.size() + close.size() && text.starts_with(open) &&
      text.ends_with(close)) {
    return text.substr(open.size(), text.size() - open.size() - close.size());
  }
  return text;
}

struct ConfigReader : XmlHandler {
  ConfigReader(const std::string& path, std::string_view text) : xml(text), config{.path = path} {}

  void start(std::string_view name, const XmlTag& tag) override {
    if (name == "option") {
      key = tag.value("id");
    }
  }
  void end(std::string_view name, Span content, Span /*tag*/) override {
    const std::string_view value =
        without_wrapper(without_wrapper(content.in(xml), "<![CDATA[", "]]>"), "\"", "\"");
    if (name == "value" && !value.empty()) {
      Setting& setting = config.settings[key];
      setting.values.push_back(replace_all(value, "\\\"", "\""));
      setting.value_places.push_back({config.path, content.begin});
      setting.place = setting.value_places.front();
    }
  }

  std::string_view xml;
  std::string key;
  Config config;
};

struct TagFileReader : XmlHandler {
  explicit TagFileReader(std::string_view text) : xml(text) {}

  void start(std::string_view /*name*/, const XmlTag& /*tag*/) override {}
  void end(std::string_view name, Span content, Span /*tag*/) override {
    if (name == "name" || name == "docanchor" || name == "enumvalue") {
      names.push_back(decode_entities(content.in(xml)));
    }
  }

  std::string_view xml;
  std::vector<std::string> names;
};

} // namespace

std::optional<XmlIndex> read_xml_index(std::string_view xml) {
  IndexReader reader(xml);
  return stream_xml(xml, reader) ? std::nullopt : std::optional(std::move(reader.index));
}

std::optional<Config> read_xml_config(const std::string& path, std::string_view xml) {
  ConfigReader reader(path, xml);
  return stream_xml(xml, reader) ? std::nullopt : std::optional(std::move(reader.config));
}

std::optional<std::vector<std::string>> read_tag_file(std::string_view xml) {
  TagFileReader reader(xml);
  return stream_xml(xml, reader) ? std::nullopt : std::optional(std::move(reader.names));
}

} // namespace doclint::doxygen
