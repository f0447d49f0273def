#pragma once

#include "doclint/config/options.h"
#include "doclint/fs/file_tree.h"

#include <variant>

namespace doclint {

/// Text to print in place of a run, such as the help.
struct Answer {
  std::string text;
};

/// `--lsp`: the flags are read again for each of the editor's folders.
struct Serve {};

/// Reads the flags, and lays them over the configuration file. With a `folder`, it reads them as if
/// started there, and passes over `--lsp`. Throws UsageError.
std::variant<Options, Answer, Serve> read_command_line(int count, const char* const* arguments,
                                                       const FileTree& tree,
                                                       const std::string& folder = {});

} // namespace doclint
