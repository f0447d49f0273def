#pragma once

#include "doclint/config/options.h"
#include "doclint/fs/file_tree.h"

namespace doclint {

/// The nearest doclint.toml from the working directory up to the top of its git checkout, or to
/// the root outside git; else empty.
std::string find_config_file(const FileTree& tree, const std::string& working_directory);

/// Applies a configuration file, and returns its keys. Throws UsageError, which names the line. It
/// quotes the file only if that lies within the boundary that `options.settings.checkout` sets, or
/// was named outside it.
std::vector<std::string> read_config_file(const FileTree& tree, const std::string& path,
                                          const Vocabulary& vocabulary, Options& options);

/// The JSON Schema of doclint.toml.
std::string config_schema(const Vocabulary& vocabulary);

} // namespace doclint
