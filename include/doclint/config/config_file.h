#pragma once

#include "doclint/config/options.h"

namespace doclint {

/// The nearest doclint.toml from the working directory upwards; else empty.
std::string find_config_file(const std::string& working_directory);

/// Applies a configuration file. Throws UsageError, which names the line.
void read_config_file(const std::string& path, const Vocabulary& vocabulary, Options& options);

/// The JSON Schema of doclint.toml.
std::string config_schema(const Vocabulary& vocabulary);

} // namespace doclint
