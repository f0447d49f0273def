#pragma once

#include "doclint/fs/file_tree.h"

namespace doclint {

/// Whether `directory` is the top of a project's sources, be it a checkout or an unpacked archive.
bool is_source_tree(const Entry& directory);

} // namespace doclint
