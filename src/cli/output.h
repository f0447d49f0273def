#pragma once

#include "doclint/config/options.h"
#include "doclint/fs/file_tree.h"

namespace doclint {

/// Throws UsageError if standard output does not take it all.
void print(std::string_view text);

/// One line on standard error, with the control characters of documents and file names made
/// harmless.
void print_message(std::string_view message);

/// Byte for byte, except on a terminal, which would obey control characters in a document's text.
void print_patch(std::string_view patch);

/// Writes every report that was asked for. Throws UsageError, after trying them all.
void write_reports(const Results& results, const Options& options, const FileTree& tree);

/// Whether a person is watching this descriptor, on a terminal that knows escape sequences.
bool is_terminal(int descriptor);

} // namespace doclint
