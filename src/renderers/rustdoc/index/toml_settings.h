#pragma once

#include "doclint/fs/toml.h"

// Reading a Cargo.toml, in which any key may be missing or of the wrong type.
namespace doclint::rust {

using Setting = toml::node_view<const toml::node>;

template <class Visit> void for_each_element(Setting setting, const Visit& visit) {
  if (const toml::array* array = setting.as_array()) {
    for (const toml::node& element : *array) {
      visit(Setting(element));
    }
  }
}

template <class Visit> void for_each_entry(Setting setting, const Visit& visit) {
  if (const toml::table* table = setting.as_table()) {
    for (const auto& [key, value] : *table) {
      visit(key.str(), Setting(value));
    }
  }
}

inline std::string text_of(Setting setting, std::string_view fallback = "") {
  return std::string(setting.value_or(fallback));
}

/// Calls `visit` with the name and the value of each dependency of any platform.
template <class Visit> void for_each_dependency(Setting manifest, const Visit& visit) {
  for_each_entry(manifest["dependencies"], visit);
  for_each_entry(manifest["target"], [&](std::string_view /*platform*/, Setting target) {
    for_each_entry(target["dependencies"], visit);
  });
}

} // namespace doclint::rust
