#pragma once

#include "doclint/fs/file_tree.h"

namespace doclint::trace {

/// If `output` holds one of the space-separated `marks` of a generator, the nearest directory above
/// it that holds one of the generator's `settings_files`; else null.
const Entry* sources_near(const Entry& output, std::string_view marks,
                          std::string_view settings_files);

/// The first of the space-separated paths that `directory` holds; else null.
const Entry* first_of(const Entry& directory, std::string_view paths);

} // namespace doclint::trace
