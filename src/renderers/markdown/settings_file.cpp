#include "settings_file.h"

#include "doclint/base/paths.h"
#include "doclint/base/strings.h"
#include "doclint/fs/toml.h"
#include "doclint/syntax/markdown/front_matter.h"

#include <algorithm>

namespace doclint::markdown {
namespace {

/// Of scalars only strings and booleans keep their text, since no other setting is read.
YamlValue from_toml(const toml::node& node) {
  YamlValue value{.kind = YamlValue::Kind::scalar, .line = node.source().begin.line};
  if (const toml::table* table = node.as_table()) {
    value.kind = YamlValue::Kind::map;
    for (const auto& [key, item] : *table) {
      value.items.push_back(from_toml(item));
      value.items.back().key = key.str();
    }
    std::ranges::stable_sort(value.items, {}, &YamlValue::line);
  } else if (const toml::array* array = node.as_array()) {
    value.kind = YamlValue::Kind::list;
    for (const toml::node& item : *array) {
      value.items.push_back(from_toml(item));
    }
  } else if (const auto* text = node.as_string()) {
    value.text = text->get();
  } else if (const auto* flag = node.as_boolean()) {
    value.text = flag->get() ? "true" : "false";
  }
  return value;
}

template <class Parse> SettingsFile parsed_settings(const std::string& path, const Parse& parse) {
  try {
    return {path, parse()};
  } catch (const YamlError& error) {
    return {path, {.line = error.line}, error.what()};
  } catch (const TomlTooDeep& error) {
    return {path, {.line = error.source().begin.line}, std::string(error.description())};
  } catch (const toml::parse_error& error) {
    // toml++'s description quotes the file, which may lie outside the checkout.
    return {path, {.line = error.source().begin.line}, "it is not valid TOML"};
  } catch (const FileError& error) {
    return {path, {.line = 1}, error.what()};
  }
}

} // namespace

SettingsFile read_settings(const Entry& file) {
  const std::string path = file.path();
  return parsed_settings(path, [&] {
    return extension_of(path) == ".toml" ? from_toml(read_toml(file.files(), path))
                                         : parse_yaml(file.files().read_text(path));
  });
}

SettingsFile read_front_matter(const std::string& page, std::string_view text) {
  const std::string_view block = front_matter(text);
  if (block.empty()) {
    return {page};
  }
  // The opening fence leaves its newline, so that lines count as in the page.
  const std::string_view body = block.substr(0, block.rfind('\n') + 1).substr(block.find('\n'));
  return parsed_settings(page, [&] {
    if (block.starts_with("---")) {
      return parse_yaml(body);
    }
    return from_toml(parse_toml(body));
  });
}

const YamlValue* find_nested(const YamlValue& value, std::string_view key) {
  for (const YamlValue& item : value.items) {
    if (const YamlValue* entry =
            equals_ignoring_case(item.key, key) ? &item : find_nested(item, key)) {
      return entry;
    }
  }
  return nullptr;
}

const YamlValue& entry_ignoring_case(const YamlValue& map, std::string_view key) {
  const auto entry = std::ranges::find_if(
      map.items, [&](const YamlValue& item) { return equals_ignoring_case(item.key, key); });
  return entry != map.items.end() ? *entry : map[key];
}

bool is_true(const YamlValue& value) { return is_one_of(ascii_lower(value.text), "on true yes"); }
bool is_false(const YamlValue& value) { return is_one_of(ascii_lower(value.text), "false no off"); }

std::vector<YamlValue> named_entries(const YamlValue& list) {
  if (list.kind == YamlValue::Kind::scalar) {
    return {YamlValue{.key = list.text, .line = list.line}};
  }
  if (list.kind == YamlValue::Kind::map) {
    return list.items;
  }
  std::vector<YamlValue> entries;
  for (const YamlValue& item : list.items) {
    std::ranges::move(named_entries(item), std::back_inserter(entries));
  }
  return entries;
}

} // namespace doclint::markdown
