#pragma once

#include "doclint/core/resolution.h"
#include "doclint/fs/file_tree.h"
#include "doclint/syntax/yaml/yaml.h"

namespace doclint::markdown {

/// A generator's configuration or a page's front matter. TOML and JSON are held as YAML's values.
struct SettingsFile {
  std::string path;
  YamlValue root{};
  /// Why it could not be parsed, if so. `root` is then null, with the line of the error.
  std::string error{};

  Place place_of(const YamlValue& value) const { return {.path = path, .line = value.line}; }
};

/// A `.toml` file is read as TOML, and any other as YAML.
SettingsFile read_settings(const Entry& file);
/// `text` is the whole of `page`.
SettingsFile read_front_matter(const std::string& page, std::string_view text);

/// The first entry with this key at any depth, whatever its letter case; else null.
const YamlValue* find_nested(const YamlValue& value, std::string_view key);

/// As `map[key]`, for Hugo, whose keys have no letter case.
const YamlValue& entry_ignoring_case(const YamlValue& map, std::string_view key);
/// Both are false of a setting that is absent.
bool is_true(const YamlValue& value);
bool is_false(const YamlValue& value);

/// The entries of a list of plugins, each with its name as `key` and its options as `items`.
/// The list may be written as `[a, b]`, `[a, {b: options}]` or `{a: options}`.
std::vector<YamlValue> named_entries(const YamlValue& list);

} // namespace doclint::markdown
