#pragma once

#include <sys/stat.h>

#include <string>

namespace doclint {

/// Gives an open file the owner, group, ACL, extended attributes and mode of the file at `path`,
/// whose status is `original`. Throws FileError, which names what could not be kept.
void copy_access(const std::string& path, const struct stat& original, int descriptor);

} // namespace doclint
