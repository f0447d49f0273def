#pragma once

#include "doclint/fs/file_system.h"

#include <map>
#include <span>

namespace doclint {

/// Pairs the files that are gone with new ones, from the old path to the new. A pair has the same
/// bytes, or more than half of its text in common, and neither file has a rival as good.
/// Git cannot tell this for a move that is not staged. Throws FileError.
std::map<std::string, std::string> find_moves(const FileSystem& old,
                                              std::span<const std::string> gone,
                                              const FileSystem& today,
                                              std::span<const std::string> added);

} // namespace doclint
