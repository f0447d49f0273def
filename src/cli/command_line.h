#pragma once

#include "doclint/config/options.h"
#include "doclint/fs/file_tree.h"

#include <variant>

namespace doclint {

/// Text to print in place of a run, such as the help.
struct Answer {
  std::string text;
};

/// Reads the flags, and lays them over the configuration file. Throws UsageError.
std::variant<Options, Answer> read_command_line(int count, const char* const* arguments,
                                                const FileTree& tree);

} // namespace doclint
