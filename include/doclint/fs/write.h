#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace doclint {

/// Creates or replaces a file in one step: readers see the old bytes or the new, never a part.
/// An existing file keeps its mode, owner, group, ACL and extended attributes, and a symlink stays
/// a symlink. A file is refused if it is read-only, if any of those cannot be kept, or if it no
/// longer holds `expected` at the last moment. Throws FileError and leaves the original whole.
void write_atomically(const std::string& path, std::string_view bytes,
                      std::optional<std::string_view> expected = std::nullopt);

/// The file that a write to `path` replaces or creates: its symlinks are resolved, unless they
/// dangle or loop.
std::string write_target(const std::string& path);

/// Whether both paths lead to one existing file, be it through symlinks or hard links.
bool is_same_file(const std::string& a, const std::string& b);

/// Whether `write_output` would feed this path, as a pipe or a device, rather than replace it.
bool is_stream(const std::string& path);

/// `write_atomically`, which also makes missing directories, and feeds a pipe or a device.
void write_output(const std::string& path, std::string_view bytes);

/// Writes everything to an open descriptor, waiting for a slow reader. Throws FileError.
void write_all(int descriptor, std::string_view bytes);

} // namespace doclint
