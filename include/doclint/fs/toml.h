#pragma once

#include "doclint/fs/file_system.h"

// TOML 1.1, which Cargo accepts, came after toml++ 3.3.
#define TOML_ENABLE_UNRELEASED_FEATURES 1
#include <toml++/toml.h>

#include <string>

namespace doclint {

/// Dotted keys, inline tables and arrays inside one another.
inline constexpr std::size_t max_toml_depth = 200;

class TomlTooDeep : public toml::parse_error {
public:
  using toml::parse_error::parse_error;
};

/// The only way to parse TOML: `toml::parse` overflows the stack on a deep key.
/// Throws FileError, toml::parse_error, or TomlTooDeep past `max_toml_depth`.
toml::table read_toml(const FileSystem& files, const std::string& path);
toml::table parse_toml(std::string_view text);

} // namespace doclint
