#pragma once

#include <string>
#include <string_view>

namespace doclint {

/// Creates or replaces a file in one step: readers see the old bytes or the new, never a part.
/// An existing file keeps its mode and owner, and a symlink stays a symlink. A read-only file is
/// refused. Throws FileError and leaves the original whole.
void write_atomically(const std::string& path, std::string_view bytes);

/// `write_atomically`, which also makes missing directories, and feeds a pipe or a device.
void write_output(const std::string& path, std::string_view bytes);

/// Writes everything to an open descriptor. Throws FileError.
void write_all(int descriptor, std::string_view bytes);

} // namespace doclint
